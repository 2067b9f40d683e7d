"""What the rest of the package knows of a compiler."""

from __future__ import annotations

import functools
import shlex
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar

from cccl_conform.backends.compilers import diagnostics, ptxas
from cccl_conform.backends.compilers.jobs import Compilation, Goal, Job, Precompiled
from cccl_conform.backends.runner import Runner, build_runner
from cccl_conform.backends.toolkit import Toolkit
from cccl_conform.base.cache import Cache
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import NO_VERSION, Version
from cccl_conform.model.kinds import Build, Mode
from cccl_conform.model.settings import Settings
from cccl_conform.model.setups import CompilerName
from cccl_conform.model.targets import Target

ENABLE_ASSERTIONS = "-DCCCL_ENABLE_ASSERTIONS"
USUAL_WARNINGS = ("-Wall", "-Wextra")


class Lacking(ConformError):
    """This machine has no compiler for a mode. The other modes can still run."""


@dataclass
class Search:
    """What a compiler may look at to find itself."""

    settings: Settings
    cache: Cache
    directory: Path  # temporary; it lasts as long as the run
    cxx: Compiler
    toolkit: Toolkit | None

    @property
    def view(self) -> Path:
        """The toolkit without its CCCL."""
        return self.directory / "cuda"

    @functools.cached_property
    def runner(self) -> Path:
        return self.settings.runner or build_runner(self.cxx.command, self.cxx.identity, self.cache, self.directory)

    def toolkit_with(self, *parts: str) -> Toolkit:
        """`parts` are attributes of the toolkit. Tests of 16-bit floating-point operands need its headers too."""
        if not self.toolkit:
            raise Lacking("no CUDA toolkit was found (set cuda or CUDA_HOME, or put nvcc on PATH)")
        labels = {"nvrtc": "NVRTC library", "include": "cuda_runtime.h"}
        if missing := [labels.get(part, part) for part in (*parts, "include") if not getattr(self.toolkit, part)]:
            raise Lacking(f"the toolkit {self.toolkit.root} has no {', '.join(missing)}")
        return self.toolkit


@dataclass
class Workspace:
    """What one worker keeps from one compilation to the next."""

    directory: Path
    timeout: int
    refused_options: set[str] = field(default_factory=set)  # undocumented ones, which need not be tried again
    _runner: Runner | None = None

    def runner(self, program: Path) -> Runner:
        self._runner = self._runner or Runner(program, huge_pages=True)
        return self._runner

    def close(self) -> None:
        if self._runner:
            self._runner.close()


@dataclass(frozen=True, kw_only=True)
class Compiler(ABC):
    kind: ClassVar[str]  # its name in reports, in known defects, and as a feature of tests
    mode: ClassVar[Mode]

    command: tuple[str, ...]
    version: str
    identity: str  # changes when the compiler does
    cuda: Version = NO_VERSION
    ptx_isa: Version = NO_VERSION
    targets: tuple[Target, ...] = ()

    @property
    def name(self) -> CompilerName:
        return CompilerName(self.kind, self.version, shlex.join(self.command))

    def __str__(self) -> str:
        return str(self.name)

    @property
    def emits_ptx(self) -> bool:
        """Without PTX, device code cannot be emulated, proved or checked for its instructions."""
        return self.mode is not Mode.HOST

    @property
    def builds_drafts(self) -> bool:
        return False

    @property
    def precompiles(self) -> bool:
        return False

    @property
    def links_device_code(self) -> bool:
        """Whether it can make a program of relocatable device code."""
        return False

    @property
    def ptx_checker(self) -> Path | None:
        """A ptxas that can check this compiler's PTX without making machine code."""
        return None

    @classmethod
    @abstractmethod
    def find(cls, search: Search) -> Compiler | None:
        """None if the run asks for another compiler of this mode. Raises Lacking if it is not installed."""

    @classmethod
    def flags(cls, job: Job) -> list[str]:
        """The options that shape the code: all but the goal and the include path."""
        assertions = [ENABLE_ASSERTIONS] if job.build is Build.ASSERTIONS else []
        return [f"-std=c++{job.std}", *cls._own_flags(job), *assertions, *job.flags]

    @classmethod
    @abstractmethod
    def _own_flags(cls, job: Job) -> list[str]:
        """For the job's build, target and wishes."""

    @classmethod
    @abstractmethod
    def plain_command(cls, job: Job, file: str, program: Sequence[str] = ()) -> list[str]:
        """What a person would type to do the job on a file, on any machine. `program` replaces the usual name."""

    def precompile(self, job: Job, workspace: Workspace, directory: Path) -> Precompiled | None:
        """For later jobs with the same options, in the same workspace. None if it could not be done."""
        return None

    def compile(self, job: Job, workspace: Workspace) -> Compilation:
        result = self._compile_cheaply(job, workspace)
        if job.precompiled and result.read is not None:
            result.read = list(dict.fromkeys([*job.precompiled.read, *result.read]))
        return result

    def _compile_cheaply(self, job: Job, workspace: Workspace) -> Compilation:
        assembles_less = job.quick_assembly or (job.no_assembly and job.goal in (Goal.OBJECT, Goal.PROGRAM))
        if job.draft or (assembles_less and self.builds_drafts):
            # An error after the front end may be the draft's own, so the full build has the last word on it.
            result = self._compile(job, workspace)
            if result.ok or result.timed_out or diagnostics.stopped_in_front_end(result.log):
                return result
        elif job.no_assembly and job.goal in (Goal.ASSEMBLE, Goal.KERNELS) and self.ptx_checker:
            result = self._compile(replace(job, goal=Goal.PTX), workspace)
            if not result.ok or ptxas.accepts(self.ptx_checker, result.ptx, job, workspace.directory):
                return result
        return self._compile(replace(job, draft=False, quick_assembly=False, no_assembly=False), workspace)

    @abstractmethod
    def _compile(self, job: Job, workspace: Workspace) -> Compilation: ...

    def errors(self, log: str) -> list[diagnostics.Diagnostic]:
        """Those of its front end."""
        return diagnostics.parse_errors(log)

    def warnings(self, log: str) -> list[diagnostics.Diagnostic]:
        return diagnostics.parse_warnings(log)


def include_flags(directories: Sequence[Path]) -> list[str]:
    return [f"-I{directory}" for directory in directories]
