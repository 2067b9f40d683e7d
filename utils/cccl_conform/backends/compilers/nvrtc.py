"""NVRTC, which the runner loads and calls."""

from __future__ import annotations

import contextlib
import functools
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cccl_conform.backends.compilers import cuda, diagnostics, nvcc, ptxas
from cccl_conform.backends.compilers.compiler import Compiler, Search, Workspace, include_flags
from cccl_conform.backends.compilers.jobs import Compilation, Goal, Job, Precompiled
from cccl_conform.backends.runner import Runner, RunnerError, RunnerTimeout
from cccl_conform.backends.toolkit import Toolkit, nvrtc_in
from cccl_conform.base import digests
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import Version
from cccl_conform.model.kinds import Mode

_SUCCESS, _INVALID_OPTION, _COMPILATION_ERROR = 0, 5, 6
# Both are undocumented. Without the first, a batch with over 100 errors is halved.
# Without the second, nothing is cached.
_LIST_INCLUDES = "-Xcudafe=--trace_includes"
_FRONT_END_OPTIONS = (nvcc.NO_ERROR_LIMIT, _LIST_INCLUDES)
_COMPILATIONS_PER_PROCESS = 25  # its memory grows


@dataclass(frozen=True, kw_only=True)
class Nvrtc(Compiler):
    kind = "nvrtc"
    mode = Mode.NVRTC

    toolkit: Toolkit
    view: Path
    runner: Path

    @classmethod
    def find(cls, search: Search) -> Compiler | None:
        named = search.settings.nvrtc
        toolkit = search.toolkit_with() if named else search.toolkit_with("nvrtc")
        library = nvrtc_in(named or toolkit.root)
        identity = digests.of_values([digests.stamp(part) for part in (library, *library.parent.glob("libnvrtc-*"))])
        ask = functools.partial(_ask_about, library, search.runner)
        (major, minor, *numbers), ptx = search.cache.remember(("nvrtc", identity), ask)
        version = Version((major, minor))
        # Its errors in headers of another CUDA would be blamed on the implementation.
        headers = toolkit.headers_version
        if headers and not (major, 0) <= headers <= version:
            raise ConformError(
                f"NVRTC {version} does not go with the CUDA {headers} headers of {toolkit.root}; "
                "name its own toolkit with cuda=ROOT"
            )
        return cls(
            command=(str(library),),
            version=str(version),
            identity=identity,
            cuda=version,
            ptx_isa=cuda.isa_of(ptx, library),
            targets=ptxas.targets(numbers, version),
            toolkit=toolkit,
            view=search.view,
            runner=search.runner,
        )

    @property
    def builds_drafts(self) -> bool:
        return nvcc.has_short_cuts(self.cuda)

    @property
    def precompiles(self) -> bool:
        return self.cuda >= (12, 8)

    @property
    def ptx_checker(self) -> Path | None:
        return self.toolkit.ptxas if nvcc.has_short_cuts(self.cuda) else None

    @classmethod
    def _own_flags(cls, job: Job) -> list[str]:
        target = [f"-arch={job.target.virtual if job.no_assembly else job.target}"] if job.target else []
        return [*nvcc.shared_flags(job), *target, *([] if job.name else ["--device-int128"])]

    @classmethod
    def plain_command(cls, job: Job, file: str, program: Sequence[str] = ()) -> list[str]:
        """It is a library, so nvcc stands in for it."""
        return nvcc.Nvcc.plain_command(job, file)

    def precompile(self, job: Job, workspace: Workspace, directory: Path) -> Precompiled | None:
        """Only the process that has made the file can use it."""
        file = directory / "head.pch"
        making = replace(
            job, text=f"{job.text}using cccl_conform_end = int;\n", flags=(*job.flags, f"--create-pch={file}")
        )
        made = self._compile(making, workspace)
        return Precompiled(job.text, file, tuple(made.read)) if made.ok and made.read and file.exists() else None

    def _compile(self, job: Job, workspace: Workspace) -> Compilation:
        return ptxas.with_options(job, functools.partial(self._call, job, workspace))

    def _call(self, job: Job, workspace: Workspace, for_ptxas: list[str]) -> Compilation:
        wanted = _FRONT_END_OPTIONS if job.tells_all or not job.name else ()
        extras = [each for each in wanted if each not in workspace.refused_options]
        options = [*self._options(job), *(f"--ptxas-options={option}" for option in for_ptxas), *extras]
        runner = workspace.runner(self.runner)
        if job.precompiled:
            options.append(f"--use-pch={job.precompiled.file}")
        elif runner.requests >= _COMPILATIONS_PER_PROCESS:
            runner.close()
        try:
            out = runner.compile(self.command[0], job.name or "unit.cu", job.text, options, workspace.timeout)
        except RunnerTimeout:
            return Compilation(timed_out=True)
        except RunnerError as error:
            return Compilation(died=str(error))
        if extras and out.status == _INVALID_OPTION and "-Xcudafe" in out.log:
            workspace.refused_options.update(extras)
            return self._call(job, workspace, for_ptxas)
        log = self._real_names(out.log)
        if out.status != _SUCCESS and (out.status != _COMPILATION_ERROR or diagnostics.death(log)):
            return Compilation(log=log, died=f"NVRTC status {out.status}: {' '.join(log.split())[:200]}")
        binary = out.cubin if job.goal is Goal.KERNELS else b""
        # It prints each header on an indented line, its built-in ones too.
        names = dict.fromkeys(line.lstrip() for line in self._real_names(runner.output).splitlines())
        read = [os.path.abspath(name) for name in names if os.path.isfile(name)] if names else None
        return Compilation(out.status == _SUCCESS, log=log, ptx=out.ptx, binary=binary, read=read)

    def _real_names(self, text: str) -> str:
        return text.replace(f"{self.view}/include", str(self.toolkit.include))

    def _options(self, job: Job) -> list[str]:
        # The implementation comes before any directory of the job's flags, so that its headers are the ones found.
        options = [*include_flags([*job.include_dirs, self.view / "include"]), *self.flags(job)]
        if self.cuda >= (12, 9):
            options.append("--no-cache")  # its own cache would start the driver
        if nvcc.has_short_cuts(self.cuda):
            if job.goal is Goal.PARSE:
                options.append(nvcc.ONLY_PARSE)
            if job.expects_errors:
                options.append("--brief-diagnostics=true")
        return options


def _ask_about(library: Path, runner_program: Path) -> tuple[list[int], str]:
    """Its version and then its targets, and the PTX of an empty file."""
    with contextlib.closing(Runner(runner_program)) as runner:
        try:
            numbers = [int(field) for field in runner.ask("describe-nvrtc", library)]
            compiled = runner.compile(str(library), "empty.cu", "", [f"-arch=compute_{numbers[-1]}"])
            if compiled.status != _SUCCESS:
                raise RunnerError(" ".join(compiled.log.split()))
        except RunnerError as error:
            raise ConformError(f"cannot use {library} as NVRTC: {error}") from None
    return numbers, compiled.ptx
