"""Shows that an edit of an integer function changes nothing, by compiling all of its callers with and without it."""

from __future__ import annotations

import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cccl_conform.backends.compilers.jobs import Goal, Job
from cccl_conform.base import digests, pool
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.session import Session
from cccl_conform.implementations.facilities import INTEGER_FACILITIES
from cccl_conform.implementations.header_text import Header, read_header
from cccl_conform.model.kinds import Build, Departure, Mode
from cccl_conform.model.targets import Target
from cccl_conform.tools.mutation import copies, integer_calls
from cccl_conform.tools.mutation.mutant import Edit, Mutant

# These change what a body computes. The others change a signature, which code does not show.
_OF_VALUES = ("off-by-one", "sign", "width", "overflow", "operand", "swap", "result", "branch")
# So that the branches for constant evaluation become code. That of C++20 cannot be made to.
_AS_IF_CONSTANT = "#define __builtin_is_constant_evaluated() true\n"
# Undefined behaviour becomes code too, since a constant expression would reject it.
_TO_ASSEMBLY = ("-S", "-O2", "-fsanitize=undefined", "-fsanitize-undefined-trap-on-error")
_MACROS = {Departure.NDEBUG: "NDEBUG", Departure.DEBUG: "__CUDACC_DEBUG__", Departure.RDC: "__CUDACC_RDC__"}
_NAMED_TARGET = re.compile(r"(?<=_SM_)\d+|(?<=__CUDA_ARCH__ [<>=]= )\d+(?=0\b)|(?<=__CUDA_ARCH__ [<>] )\d+(?=0\b)")
# The names of temporary files, nvcc's empty container of device code, and labels that count declarations.
_ACCIDENTS = re.compile(r"^\s*\.file\b.*|^\.quad 0x.*|\d*_INTERNAL_\w+|\.L(?:FS?[BE]|LSDA[A-Z]*)\d+", re.MULTILINE)


def unchanged_functions(session: Session, mutants: Sequence[Mutant], workers: int) -> dict[str, str]:
    """By id, the evidence for each mutant that is equivalent."""
    # Those of one header go to one worker, which then builds the original once.
    by_header: dict[str, list[Mutant]] = {}
    for mutant in mutants:
        if mutant.facility in INTEGER_FACILITIES and _slip(mutant).kind in _OF_VALUES:
            by_header.setdefault(mutant.header, []).append(mutant)
    same = pool.spread(lambda: _Comparer(session), _Comparer.unchanged, list(by_header.values()), workers)
    return dict.fromkeys(same, "the same code for every type, in every mode")


def _slip(mutant: Mutant) -> Edit:
    return mutant.edit.slip or mutant.edit


class _Comparer:
    """One per worker."""

    def __init__(self, session: Session) -> None:
        self._session, self._compilers = session, Compilers(session)
        self._directory = Path(tempfile.mkdtemp(dir=session.directory))
        self._root = copies.copy_headers(session.implementation, self._directory / "include")
        self._originals: dict[tuple[Mode, Job], str] = {}

    def close(self) -> None:
        self._compilers.close()
        shutil.rmtree(self._directory, ignore_errors=True)

    def unchanged(self, mutants: Sequence[Mutant]) -> list[str]:
        return [mutant.id for mutant in mutants if self._is_unchanged(mutant)]

    def _is_unchanged(self, mutant: Mutant) -> bool:
        builds = list(self._builds(mutant))
        for build in builds:
            if build not in self._originals:
                self._originals[build] = self._digest(*build)
            with copies.applied(self._root, [replace(mutant, edit=_slip(mutant))]):
                if not self._originals[build] or self._digest(*build) != self._originals[build]:
                    return False
        return bool(builds)

    def _digest(self, mode: Mode, job: Job) -> str:
        """Of the code. Empty if there is none."""
        compiled = self._compilers.run(mode, job)
        code = compiled.binary.decode(errors="replace") if job.goal is Goal.OBJECT else compiled.ptx
        return digests.of_values(_ACCIDENTS.sub("", code)) if compiled.ok and code else ""

    def _builds(self, mutant: Mutant) -> Iterator[tuple[Mode, Job]]:
        """All have assertions, so that operands outside the domain do not count."""
        header = read_header(self._root, mutant.header)
        functions = sorted({each.name for each in header.definitions if not each.name.startswith("__")})
        if not integer_calls.are_known(functions):
            return
        departure = mutant.exposure.departure if mutant.exposure else None
        macro = f"#define {_MACROS[departure]} 1\n" if departure in _MACROS else ""
        std = 20 if departure is Departure.CXX20 else self._session.settings.std
        include = f"#include <{mutant.public_header}>\n"
        on_host = include + integer_calls.callers(functions, "")
        on_device = include + integer_calls.callers(functions, "__device__ __attribute__((used))")
        runs_on_host = not mutant.exposure or Mode.HOST in mutant.exposure.modes
        for prefix, standard in ((macro, std), (macro + _AS_IF_CONSTANT, 17)):
            job = Job(prefix + on_host, Goal.OBJECT, standard, build=Build.ASSERTIONS, include_dirs=(self._root,))
            for mode, compiler in self._session.toolchain.compilers.items():
                targets = _distinct_targets(header, compiler.targets)
                for target in targets:
                    yield mode, replace(job, text=prefix + on_device, goal=Goal.PTX, target=target)
                if runs_on_host and mode is Mode.HOST:
                    yield mode, replace(job, flags=_TO_ASSEMBLY)
                elif runs_on_host and mode is Mode.DEVICE:
                    flags = tuple(f"-Xcompiler={flag}" for flag in _TO_ASSEMBLY)
                    yield mode, replace(job, target=targets[0], flags=flags)


def _distinct_targets(header: Header, targets: Sequence[Target]) -> list[Target]:
    """The first, and those on either side of each that the header names."""
    plain = sorted(each for each in targets if not each.suffix)
    chosen = set(plain[:1])
    for number in map(int, _NAMED_TARGET.findall(header.with_directives)):
        chosen.update([each for each in plain if each.number >= number][:1])
        chosen.update([each for each in plain if each.number > number][:1])
    return sorted(chosen)
