"""Shows that an edit of an integer function changes nothing, from all of its callers, compiled with and without it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cccl_conform.backends.compilers.jobs import Goal, Job
from cccl_conform.base import pool
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.session import Session
from cccl_conform.implementations.header_text import Header, read_header
from cccl_conform.model.kinds import Build, Departure, Mode
from cccl_conform.model.targets import Target
from cccl_conform.ptx.proof.solving import Solver
from cccl_conform.tools.mutation import copies
from cccl_conform.tools.mutation.equivalence import calls
from cccl_conform.tools.mutation.equivalence.programs import DeviceProgram, HostProgram, Program
from cccl_conform.tools.mutation.equivalence.results import Prover
from cccl_conform.tools.mutation.mutant import Mutant

# These change what a body computes. The others change a signature, which code does not show.
_OF_VALUES = ("off-by-one", "sign", "width", "overflow", "operand", "swap", "result", "branch", "assertion")
# So that the branches for constant evaluation become code. That of C++20 cannot be made to.
_AS_IF_CONSTANT = "#define __builtin_is_constant_evaluated() true\n"
# Undefined behaviour becomes code too, since a constant expression would reject it.
_TRAPPING = ("-fsanitize=undefined", "-fno-sanitize=alignment", "-fsanitize-undefined-trap-on-error")
# At -O2, a function may come in several pieces, or be merged with another.
_TO_ASSEMBLY = ("-S", "-O1", "-fPIE", "-fno-stack-protector", *_TRAPPING)
_MACROS = {Departure.NDEBUG: "NDEBUG", Departure.DEBUG: "__CUDACC_DEBUG__", Departure.RDC: "__CUDACC_RDC__"}
_NAMED_TARGET = re.compile(r"(?<=_SM_)\d+|(?<=__CUDA_ARCH__ [<>=]= )\d+(?=0\b)|(?<=__CUDA_ARCH__ [<>] )\d+(?=0\b)")


def unchanged_functions(session: Session, mutants: Sequence[Mutant], workers: int) -> dict[str, str]:
    """By id, the evidence for each mutant that is equivalent."""
    candidates = [each for each in mutants if each.slip.kind in _OF_VALUES and calls.are_known(each.names)]
    same = pool.spread(lambda: _Comparer(session), _Comparer.unchanged, candidates, workers)
    return dict.fromkeys(same, "the same results for every type and operand, in every mode")


class _Comparer:
    """One per worker."""

    def __init__(self, session: Session) -> None:
        self._session, self._compilers, self._scratch = session, Compilers(session), copies.Scratch(session)
        self._root = self._scratch.root

    def close(self) -> None:
        self._compilers.close()
        self._scratch.close()

    def unchanged(self, mutant: Mutant) -> list[str]:
        builds, prover = list(self._builds(mutant)), Prover(Solver(self._session.cache.remember))
        return [mutant.id] if builds and all(prover.agree(*self._both(mutant, *each)) for each in builds) else []

    def _both(self, mutant: Mutant, mode: Mode, job: Job) -> tuple[Program, Program]:
        old = self._compile(mode, job)
        with copies.applied(self._root, [replace(mutant, edit=mutant.slip)]):
            return old, self._compile(mode, job)

    def _compile(self, mode: Mode, job: Job) -> Program:
        """What does not compile has no callers."""
        compiled = self._compilers.run(mode, job)
        if job.goal is Goal.OBJECT:
            return HostProgram(compiled.binary.decode(errors="replace") if compiled.ok else "")
        return DeviceProgram(compiled.ptx if compiled.ok else "")

    def _builds(self, mutant: Mutant) -> Iterator[tuple[Mode, Job]]:
        """All have assertions, so that no result counts outside the domain."""
        header = read_header(self._root, mutant.header)
        functions = sorted({each.name for each in header.definitions if not each.name.startswith("__")})
        if not calls.are_known(functions):
            return
        departure = mutant.exposure.departure if mutant.exposure else None
        macro = f"#define {_MACROS[departure]} 1\n" if departure in _MACROS else ""
        std = 20 if departure is Departure.CXX20 else self._session.settings.std
        include = f"#include <{mutant.public_header}>\n"
        on_host = include + calls.callers(functions, on_device=False)
        on_device = include + calls.callers(functions, on_device=True)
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
