"""Which parts of a header the compilers of a run get to see. A mistake in a branch for another one cannot be judged."""

from __future__ import annotations

import bisect
import contextlib
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from cccl_conform.backends.compilers.jobs import Goal, Job
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.session import Session
from cccl_conform.implementations.facilities import INTEGER_FACILITIES, ITERATOR_FACILITIES
from cccl_conform.implementations.header_text import read_header
from cccl_conform.tools.mutation import copies
from cccl_conform.tools.mutation.mutant import Edit, Mutant

_CONDITIONAL = re.compile(r"^[ \t]*#[ \t]*(?:if|el|endif)(?:[^\n]*\\\n)*[^\n]*\n", re.MULTILINE)
_WITH_BRANCHES = (*INTEGER_FACILITIES, *ITERATOR_FACILITIES)
_MARK = "CCCL_CONFORM_REACHED_"


def in_compiled_code(session: Session, root: Path, mutants: Sequence[Mutant]) -> list[Mutant]:
    """Leaves out those of functions and iterators that the preprocessor drops in every mode. `root` is a copy."""
    asked = {each.header: each for each in mutants if each.facility in _WITH_BRANCHES}
    if not asked:
        return list(mutants)
    starts = {
        path: [each.end() for each in _CONDITIONAL.finditer(read_header(root, path).with_directives)] for path in asked
    }
    regions = [(path, start) for path in asked for start in starts[path]]
    marks = [
        replace(asked[path], edit=Edit("", start, start, f"#define {_MARK}{number}\n"))
        for number, (path, start) in enumerate(regions)
    ]
    with copies.applied(root, marks):
        reached = {regions[number] for number in _defined_marks(session, root, asked.values(), len(regions))}

    def is_compiled(mutant: Mutant) -> bool:
        # What is added at a header's end stands before its last #endif.
        before = bisect.bisect_right(starts[mutant.header], mutant.slip.start)
        return before == 0 or (mutant.header, starts[mutant.header][before - 1]) in reached

    return [each for each in mutants if each.header not in asked or is_compiled(each)]


def _defined_marks(session: Session, root: Path, mutants: Iterable[Mutant], count: int) -> set[int]:
    unit = "".join(f"#include <{path}>\n" for path in dict.fromkeys(each.public_header for each in mutants))
    unit += "".join(f'#ifdef {_MARK}{each}\nstatic_assert(false, "{_MARK}{each}");\n#endif\n' for each in range(count))
    found = set()
    with contextlib.closing(Compilers(session)) as compilers:
        for mode, compiler in session.toolchain.compilers.items():
            job = Job(unit, Goal.PARSE, session.settings.std, max(compiler.targets, default=None), expects_errors=True)
            log = compilers.run(mode, replace(job, include_dirs=(root,))).log
            found |= {int(number) for number in re.findall(rf"{_MARK}(\d+)", log)}
    return found
