"""What nvcc and clang share in device mode: each makes PTX, which the toolkit's ptxas then assembles."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from cccl_conform.backends.compilers import ptxas
from cccl_conform.backends.compilers.compiler import Search, include_flags
from cccl_conform.backends.compilers.jobs import Compilation, Goal, Job
from cccl_conform.backends.compilers.offline import PRODUCT, Invocation, OfflineCompiler, fact_in, output_of
from cccl_conform.backends.toolkit import Toolkit
from cccl_conform.base import digests, processes
from cccl_conform.base.versions import Version
from cccl_conform.model.kinds import Build, Mode
from cccl_conform.model.targets import Target

WITH_HOST_CODE = (Goal.OBJECT, Goal.PROGRAM)
_PTXAS_DEBUG = ["-g", "--dont-merge-basicblocks", "--return-at-end"]


@dataclass(frozen=True, kw_only=True)
class CudaCompiler(OfflineCompiler):
    mode = Mode.DEVICE

    toolkit: Toolkit
    view: Path

    def _libraries(self) -> list[str]:
        return [f"-L{self.view}/lib64"]

    def _environment(self) -> dict[str, str]:
        path = f"{self.view}/bin{os.pathsep}{os.environ.get('PATH', os.defpath)}"
        return {"CICC_PATH": f"{self.view}/nvvm/bin", "PATH": path}

    def _own_headers(self) -> dict[Path, Path]:
        assert self.toolkit.include
        return {self.view / "include": self.toolkit.include}

    def _finish(self, job: Job, compiled: Compilation, invocation: Invocation) -> Compilation:
        if job.goal in WITH_HOST_CODE:
            return super()._finish(job, compiled, invocation)
        compiled.ptx = (invocation.directory / PRODUCT).read_text(errors="replace")
        if job.goal in (Goal.PARSE, Goal.PTX):
            return compiled

        def assemble(options: list[str]) -> Compilation:
            if job.build is Build.DEBUG:
                debug = _PTXAS_DEBUG if "debug" in compiled.ptx[:999] else ["-O0"]
                options = list(dict.fromkeys([*options, *debug]))
            return invocation.run([f"{self.view}/bin/ptxas", f"-arch={job.target}", *options, PRODUCT, "-o", "cubin"])

        result = replace(ptxas.with_options(job, assemble), ptx=compiled.ptx, read=compiled.read)
        if result.ok and job.goal is Goal.KERNELS:
            result.binary = (invocation.directory / "cubin").read_bytes()
        return result


def toolkit_of(search: Search) -> Toolkit:
    return search.toolkit_with("nvcc", "ptxas", "cicc")


Found = TypeVar("Found", bound=CudaCompiler)


def with_toolkit_facts(compiler: Found, search: Search) -> Found:
    """Adds its CUDA version, PTX ISA and targets. It has the toolkit's version unless it has one of its own."""
    kit = compiler.toolkit
    assert kit.nvcc and kit.ptxas and kit.cicc
    nvcc, stamps = kit.nvcc, [digests.stamp(tool) for tool in (kit.nvcc, kit.ptxas, kit.cicc)]
    identity = digests.of_values(compiler.kind, compiler.identity, stamps)

    def ask() -> list[str]:
        names = output_of([nvcc, "--list-gpu-code"])
        job = Job("", Goal.PTX, 17, Target.parse(fact_in(names, r"(sm_\d+)", nvcc)))
        file, ptx = compiler.view / "empty.cu", compiler.view / "empty.ptx"
        file.touch()
        command = [str(ptx) if word == PRODUCT else word for word in compiler._driver(job)]
        command += [*include_flags(list(compiler._own_headers())), *compiler.flags(job), str(file)]
        output_of(command, processes.environment(TMPDIR=str(compiler.view), **compiler._environment()))
        return [output_of([nvcc, "--version"]), names, ptx.read_text()]

    about, names, ptx = search.cache.remember(("device compiler", identity), ask)
    release = fact_in(about, r", V([\d.]+)", nvcc)
    cuda = Version(Version.parse(release)[:2])
    return replace(
        compiler,
        version=compiler.version or release,
        identity=identity,
        cuda=cuda,
        ptx_isa=isa_of(ptx, compiler.command[0]),
        targets=ptxas.targets(map(int, re.findall(r"sm_(\d+)", names)), cuda),
    )


def isa_of(ptx: str, program: str | Path) -> Version:
    return Version.parse(fact_in(ptx, r"\.version (\d+\.\d+)", program))
