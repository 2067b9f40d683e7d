"""The warnings that a compiler gives inside the implementation, as failures."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable

from cccl_conform.backends.compilers.diagnostics import Diagnostic
from cccl_conform.model.kinds import FailureKind, Grounds
from cccl_conform.model.outcomes import Failure
from cccl_conform.testfiles.directives import Kind
from cccl_conform.testfiles.sources import Source

_DETAIL_LINES = 8
# The last word of the quoted name, before any arguments.
_DEPRECATED = re.compile(r"""["'\u2018][^"'<(]*\b(\w+)["'\u2019<(].* (?:is|was declared) deprecated""")


def is_forbidden_in(source: Source) -> bool:
    """A template warns only once it is used, so the test of each form answers for its own calls."""
    directives = source.directives
    return directives.configurations and not (directives.usage or source.kind is Kind.FAIL)


def is_about_a_name_in(source: Source, warning: Diagnostic) -> bool:
    """An implementation may deprecate what the test uses, and then warns wherever that is instantiated."""
    deprecated = _DEPRECATED.search(warning.message)
    return bool(deprecated and re.search(rf"\b{deprecated[1]}\b", source.text))


def as_failures(warnings: Iterable[Diagnostic], command: str = "") -> list[Failure]:
    """One for each message in each header."""
    found: dict[tuple[str, str], Failure] = {}
    for warning in warnings:
        path, line = warning.locations[0]
        failure = Failure(
            FailureKind.DIAGNOSTIC,
            f"the compiler warns in {os.path.basename(path)}" if path else "the compiler warns, and names no place",
            expected="no warning",
            seen=warning.message,
            where=f"{path}:{line}" if path else "",
            detail="\n".join(warning.lines[:_DETAIL_LINES]),
            command=command,
            grounds=Grounds.SUITE,  # whichever rules the test itself names
        )
        found.setdefault((path, warning.message), failure)
    return list(found.values())
