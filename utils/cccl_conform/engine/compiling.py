"""Turns a test and a variant into a job, and gives jobs to the compiler of their mode."""

from __future__ import annotations

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cccl_conform.backends.compilers.compiler import ENABLE_ASSERTIONS, Workspace
from cccl_conform.backends.compilers.jobs import Compilation, Goal, Job, Precompiled
from cccl_conform.backends.compilers.offline import unit_name
from cccl_conform.base.paths import REFERENCE, SUPPORT
from cccl_conform.base.versions import Version
from cccl_conform.engine.libcudacxx.flags import checks_marks, flags_of
from cccl_conform.engine.session import Session
from cccl_conform.engine.variants import Variant
from cccl_conform.implementations.facilities import used_by
from cccl_conform.implementations.public_headers import lack_macros
from cccl_conform.model.kinds import Build, Departure, FailureKind, Mode
from cccl_conform.model.outcomes import Failure
from cccl_conform.testfiles.directives import Kind
from cccl_conform.testfiles.libcudacxx.units import OWN_HEADERS
from cccl_conform.testfiles.sources import Source

PTX_ISA_MACRO = "TEST_PTX_ISA"


@dataclass(frozen=True)
class Recipe:
    """What the jobs of all tests in a run share."""

    std: int
    include_dirs: tuple[Path, ...]
    has_own_offset_iterator: bool
    lack_macros: tuple[str, ...] = ()  # for the public headers that the implementation does not offer
    ptx_isas: Mapping[Mode, Version] = field(default_factory=dict)
    kinds: Mapping[Mode, str] = field(default_factory=dict)  # of compiler; that of the host is there even if unused

    @staticmethod
    def of(session: Session) -> Recipe:
        implementation = session.implementation
        include_dirs = (*implementation.include_dirs, SUPPORT, REFERENCE)
        isas = {mode: each.ptx_isa for mode, each in session.toolchain.compilers.items() if each.ptx_isa}
        lacks = lack_macros(implementation)
        kinds = {mode: each.kind for mode, each in session.toolchain.compilers.items()}
        kinds[Mode.HOST] = session.toolchain.cxx.kind
        return Recipe(session.settings.std, include_dirs, implementation.has_own_offset_iterator, lacks, isas, kinds)

    def job(self, source: Source, variant: Variant, text: str = "") -> Job:
        """`source` is any test of the unit `text`; they agree in everything that matters here."""
        if source.conventions:
            return self._job_for_libcudacxx(source, variant, text)
        directives = source.directives
        flags = [f"-DTEST_HAS_OWN_OFFSET_ITERATOR={int(self.has_own_offset_iterator)}"]
        if directives.whole_program:
            flags.append("-DTEST_WHOLE_PROGRAM")
        if directives.offered_headers:
            flags += [f"-D{macro}" for macro in self.lack_macros]
        if PTX_ISA_MACRO in source.text and (isa := self.ptx_isas.get(variant.mode)):
            flags.append(f"-D{PTX_ISA_MACRO}={isa[0] * 100 + isa[1] * 10}")
        if Departure.NDEBUG in variant.departures:
            flags.append("-DNDEBUG")
        if Departure.ASSERTIONS in variant.departures and variant.build is not Build.ASSERTIONS:
            flags.append(ENABLE_ASSERTIONS)
        # It places an error of ptxas at its marked line, and a fault on the emulator at its source.
        line_info = source.kind is Kind.FAIL or (variant.emulated and variant.build is not Build.DEBUG)
        return Job(
            text=text,
            goal=_goal(source, variant.mode),
            std=20 if Departure.CXX20 in variant.departures else self.std,
            target=variant.target,
            build=variant.build,
            include_dirs=self.include_dirs,
            flags=(*flags, *directives.flags),
            draft=variant.draft,
            # Machine code would cost half of an emulated build, so only one build shows that it can be made.
            quick_assembly=variant.emulated and variant.build is Build.OPTIMISED,
            no_assembly=(directives.proves and not variant.departures)
            or (variant.emulated and variant.build is not Build.OPTIMISED),
            relocatable=Departure.RDC in variant.departures,
            host_pass=Departure.HOST_PASS in variant.departures,
            has_host_calls=Departure.HOST_PASS in variant.departures and _may_call_on_the_host(source),
            expects_errors=source.kind is Kind.FAIL,
            line_info=line_info,
            shares_functions=not directives.launch.registers,
        )

    def _job_for_libcudacxx(self, source: Source, variant: Variant, text: str) -> Job:
        assert source.conventions
        mode, support = variant.mode, source.conventions.tree.support
        library = [each for each in self.include_dirs if each not in (SUPPORT, REFERENCE)]
        first = [] if mode is Mode.NVRTC else [OWN_HEADERS / "first"]
        goal = _goal(source, mode) if source.runs else Goal.OBJECT if mode is Mode.HOST else Goal.KERNELS
        if checks_marks(source, self.kinds[mode]):
            goal = Goal.PARSE
        return Job(
            text=text,
            goal=goal,
            std=self.std,
            target=variant.target,
            include_dirs=(*first, *library, *([Path(support)] if support else [])),
            flags=tuple(flags_of(source, self.kinds[mode], self.kinds[Mode.HOST])),
            name=unit_name(mode),
            tells_all=True,
            quick_assembly=variant.emulated,
        )


def _may_call_on_the_host(source: Source) -> bool:
    facilities = used_by("", source.library_headers)
    return not facilities or any(each.is_for_host for each in facilities)


def _goal(source: Source, mode: Mode) -> Goal:
    if source.directives.whole_program or (source.runs and mode is Mode.HOST):
        return Goal.PROGRAM
    return Goal.KERNELS if source.runs else Goal.ASSEMBLE


def goal_that_shows(failure: Failure, source: Source) -> Goal:
    """For a failure that needs no run."""
    if Departure.HOST_PASS in failure.only_with:
        return Goal.OBJECT
    return Goal.ASSEMBLE if source.kind is Kind.FAIL or failure.kind is FailureKind.ASSEMBLE else Goal.PTX


class Compilers:
    """One per worker."""

    def __init__(self, session: Session) -> None:
        self.recipe = Recipe.of(session)
        self._by_mode = session.toolchain.compilers
        self._workspace = Workspace(session.directory, session.settings.compile_timeout)

    def close(self) -> None:
        self._workspace.close()

    def run(self, mode: Mode, job: Job) -> Compilation:
        return self._by_mode[mode].compile(job, self._workspace)

    def precompile(self, mode: Mode, job: Job, directory: Path) -> Precompiled | None:
        return self._by_mode[mode].precompile(job, self._workspace, directory)

    def compile(self, unit: str, source: Source, variant: Variant, goal: Goal | None = None) -> Compilation:
        """As far as the test needs, unless `goal` says how far."""
        job = self.recipe.job(source, variant, unit)
        return self.run(variant.mode, replace(job, goal=goal, draft=False) if goal else job)

    def plain_command(self, mode: Mode, job: Job, file: str) -> Sequence[str]:
        compiler = self._by_mode[mode]
        return compiler.plain_command(job, file, compiler.command)

    def command_that_shows(self, failure: Failure, source: Source, variant: Variant) -> str:
        """On the test's own file, where that needs nothing from the harness."""
        if source.directives.usage:
            return failure.command  # only the check that found it knows
        if source.conventions or variant.mode is Mode.NVRTC or (source.runs and variant.mode is not Mode.HOST):
            return ""
        job = replace(self.recipe.job(source, variant), goal=goal_that_shows(failure, source))
        return shlex.join(self.plain_command(variant.mode, job, source.path))
