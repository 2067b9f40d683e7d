"""nvcc, for device mode."""

from __future__ import annotations

import os
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cccl_conform.backends.compilers import cuda, ptxas
from cccl_conform.backends.compilers.compiler import USUAL_WARNINGS, Compiler, Search, include_flags
from cccl_conform.backends.compilers.jobs import Compilation, Goal, Job
from cccl_conform.backends.compilers.offline import PRODUCT, Invocation, unit_name
from cccl_conform.base.versions import Version
from cccl_conform.model.kinds import Build

NO_ERROR_LIMIT = "-Xcudafe=--error_limit=100000"
ONLY_PARSE = "--fdevice-syntax-only"
_DRAFT = "-Ofc=mid"  # at `max` it inlines nothing, which costs ptxas more than it saves
# It has ptxas check its PTX, and then keeps none that is wrong. We need that PTX, and run ptxas ourselves.
_NO_PTXAS = "-Xptxas=--version"
_BOTH_PASSES = ["-cuda", "--keep"]  # stops before the host compiler, and leaves the PTX behind
_PLAIN_ACTIONS = {Goal.ASSEMBLE: ["-cubin"], Goal.KERNELS: ["-cubin"], Goal.OBJECT: ["-c"], Goal.PROGRAM: ["-w"]}


def has_short_cuts(version: Version) -> bool:
    """Whether nvcc and NVRTC of that CUDA can optimise less, stop after the front end, and keep errors brief."""
    return version >= (13, 0)


def shared_flags(job: Job) -> list[str]:
    """Those that NVRTC spells the same way."""
    flags = []
    if job.draft:
        flags.append(_DRAFT)
    elif job.build is Build.DEBUG:
        flags.append("-G")
    if job.relocatable:
        flags.append("-rdc=true")
    if job.expects_errors:
        flags.append("--diag-error=2809,2810")  # a discarded [[nodiscard]] result
    if job.line_info:
        flags.append("-lineinfo")
    return flags


@dataclass(frozen=True, kw_only=True)
class Nvcc(cuda.CudaCompiler):
    kind = "nvcc"

    host_program: str

    @classmethod
    def find(cls, search: Search) -> Compiler | None:
        toolkit = cuda.toolkit_of(search)
        compiler = cls(
            command=(str(toolkit.nvcc),),
            version="",
            identity=search.cxx.identity,
            toolkit=toolkit,
            view=search.view,
            host_program=_as_one_program(search.cxx.command, search.directory),
        )
        return cuda.with_toolkit_facts(compiler, search)

    @property
    def builds_drafts(self) -> bool:
        return has_short_cuts(self.cuda)

    @property
    def links_device_code(self) -> bool:
        return True

    @property
    def ptx_checker(self) -> Path | None:
        return self.toolkit.ptxas if has_short_cuts(self.cuda) else None

    @classmethod
    def _own_flags(cls, job: Job) -> list[str]:
        flags = shared_flags(job)
        if job.warns:
            flags += [f"-Xcompiler={flag}" for flag in USUAL_WARNINGS]
        if job.goal not in cuda.WITH_HOST_CODE and not job.host_pass:
            return [*flags, f"-arch={job.target}"]
        # Here -arch=sm_90a would also compile everything for compute_90.
        virtual = str(job.target).replace("sm_", "compute_")
        assembles = job.goal in cuda.WITH_HOST_CODE and not job.no_assembly
        flags.append(f"-gencode=arch={virtual},code={job.target if assembles else virtual}")
        return [*flags, f"-Xptxas={ptxas.DRAFT}"] if job.draft or (assembles and job.quick_assembly) else flags

    @classmethod
    def plain_command(cls, job: Job, file: str, program: Sequence[str] = ()) -> list[str]:
        action = _PLAIN_ACTIONS.get(job.goal, ["-ptx", "-o", "-"])
        language = [] if file.endswith(".cu") or job.as_cpp else ["-x", "cu"]
        return [*(program or ["nvcc"]), *language, *action, *cls.flags(job), *include_flags(job.include_dirs), file]

    def _driver(self, job: Job) -> list[str]:
        # Its profile would add the bundled CCCL to the search path.
        command = [*self.command, "--dont-use-profile", "-ldir", f"{self.view}/nvvm/libdevice"]
        command += ["-ccbin", self.host_program, "-Wno-deprecated-gpu-targets", "-o", PRODUCT]
        command += [NO_ERROR_LIMIT, "-ftemplate-backtrace-limit=0"]
        to_ptx = [*(_BOTH_PASSES if job.host_pass else ["-ptx"]), _NO_PTXAS]
        command += {Goal.OBJECT: ["-c"], Goal.PROGRAM: []}.get(job.goal, to_ptx)
        if job.goal is Goal.PARSE and has_short_cuts(self.cuda):
            command.append(ONLY_PARSE)
        if job.expects_errors:
            command.append("-Xcudafe=--brief_diagnostics")  # it would search the whole unit for each line to echo
        return command

    def _listing_of_headers(self, job: Job) -> list[str]:
        flags = super()._listing_of_headers(job)
        if job.host_pass or job.goal in cuda.WITH_HOST_CODE:
            return flags
        # Given to nvcc itself, they would have it preprocess the host's half too, only to list its headers.
        return [f"-Xcompiler={','.join(flags)}"]

    def _finish(self, job: Job, compiled: Compilation, invocation: Invocation) -> Compilation:
        if job.host_pass and job.goal not in cuda.WITH_HOST_CODE:
            if job.has_host_calls:
                command = [self.host_program, "-fsyntax-only", "-w", f"-std=c++{job.std}", "-xc++-cpp-output", PRODUCT]
                if not (checked := invocation.run(command)).ok:
                    return replace(checked, read=compiled.read)
            (invocation.directory / unit_name(self.mode)).with_suffix(".ptx").replace(invocation.directory / PRODUCT)
        return super()._finish(job, compiled, invocation)


def _as_one_program(command: Sequence[str], directory: Path) -> str:
    """-ccbin takes no arguments, so a command that has some goes into a script."""
    if len(command) == 1:
        return command[0]
    script = directory / "host-compiler" / "c++"
    script.parent.mkdir()
    script.write_bytes(os.fsencode(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n'))
    script.chmod(0o755)
    return str(script)
