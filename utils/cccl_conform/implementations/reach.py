"""How to tell that code reaches a known defect. The facts are in reach.toml."""

from __future__ import annotations

import functools
import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from cccl_conform.base.documents import Table, read_toml
from cccl_conform.base.globs import matches_any
from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.implementations.expectations import Defect
from cccl_conform.model.kinds import Mode
from cccl_conform.model.targets import Target
from cccl_conform.testfiles.sources import SourceReader

_DATA = Path(__file__).with_name("reach.toml")


@dataclass(frozen=True)
class Reach:
    defect: str  # how its reason starts
    library: str
    headers: tuple[str, ...]
    functions: tuple[str, ...]
    signature: str
    depends_on: str
    when: str
    error: str
    named: tuple[str, ...] | None
    words: tuple[str, ...]
    unless: str
    instead: str


@dataclass(frozen=True)
class Known:
    """A known defect of one implementation."""

    entries: tuple[Defect, ...]
    reach: Reach | None

    @staticmethod
    def among(defects: Sequence[Defect]) -> list[Known]:
        by_reason: dict[str, list[Defect]] = defaultdict(list)
        for defect in defects:
            by_reason[defect.reason].append(defect)
        return [
            Known(tuple(entries), next((each for each in reaches() if reason.startswith(each.defect)), None))
            for reason, entries in by_reason.items()
        ]

    @property
    def reason(self) -> str:
        return self.entries[0].reason

    @property
    def only_side(self) -> Mode | None:
        """The host or the device, if the code of the other is sound."""
        modes = {mode for entry in self.entries for mode in entry.modes or Mode}
        return Mode.HOST if modes == {Mode.HOST} else Mode.DEVICE if modes == {Mode.DEVICE, Mode.NVRTC} else None

    @functools.cached_property
    def functions(self) -> tuple[str, ...]:
        """Patterns. By default the wrappers after which its tests are named."""
        listed = (_wrapper_of(test) for entry in self.entries for test in entry.tests)
        return (self.reach.functions if self.reach else ()) or tuple(dict.fromkeys(listed))

    def is_of(self, function: str) -> bool:
        return matches_any(function, self.functions)

    def is_named(self, name: str) -> bool:
        """Whether code that cannot be compiled may reach it by that name."""
        if not self.reach:
            return False
        return self.is_of(name) if self.reach.named is None else name in self.reach.named

    def shows_on(self, target: Target | None, function: str = "") -> bool:
        """With `function`, not where that wrapper is illegal anyway."""
        return any(
            not entry.targets or (target and str(target) in entry.targets and _is_legal(entry, function, target))
            for entry in self.entries
        )


@functools.cache
def reaches() -> list[Reach]:
    document = read_toml(_DATA)
    document.allow_only(["reach"])
    return [_read(entry) for entry in document.tables("reach")]


def _read(entry: Table) -> Reach:
    entry.allow_only([field.name for field in fields(Reach)])
    return Reach(
        defect=entry.get("defect", str),
        library=entry.get("library", str, "cuda"),
        headers=tuple(entry.get_list("headers", str, [])),
        functions=tuple(entry.get_list("functions", str, [])),
        signature=entry.get("signature", str, ""),
        depends_on=entry.get("depends_on", str, ""),
        when=entry.get("when", str, "true"),
        error=entry.get("error", str, ""),
        named=tuple(entry.get_list("named", str)) if "named" in entry.data else None,
        words=tuple(entry.get_list("words", str, [])),
        unless=entry.get("unless", str, ""),
        instead=entry.get("instead", str, ""),
    )


def _wrapper_of(test: str) -> str:
    return os.path.basename(test).partition(".")[0]


def _is_legal(entry: Defect, function: str, target: Target) -> bool:
    tests = (SourceReader().read(SUITE_ROOT / each) for each in entry.tests if _wrapper_of(each) == function)
    return not function or any(target in test.directives.targets for test in tests)
