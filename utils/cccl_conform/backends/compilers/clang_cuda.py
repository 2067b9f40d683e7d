"""clang as the CUDA compiler of device mode."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cccl_conform.backends.compilers import cuda, host_cxx
from cccl_conform.backends.compilers.compiler import USUAL_WARNINGS, Compiler, Search, Workspace, include_flags
from cccl_conform.backends.compilers.jobs import Compilation, Goal, Job
from cccl_conform.backends.compilers.offline import PRODUCT, Invocation, output_of
from cccl_conform.backends.toolkit import EMPTIED_HEADER
from cccl_conform.base.errors import ConformError
from cccl_conform.model.kinds import Build

_RUNTIME = ["-lcudart_static", "-ldl", "-lrt", "-pthread"]
_PLAIN_ACTIONS = {
    Goal.ASSEMBLE: ["--cuda-device-only", "-c"],
    Goal.KERNELS: ["--cuda-device-only", "-c"],
    Goal.OBJECT: ["-c"],
    Goal.PROGRAM: ["-w"],
}


def toolkit_flags(view: Path) -> list[str]:
    # Left to itself clang searches the toolkit last, after any other CUDA in /usr/local/include.
    return [f"--cuda-path={view}", f"-isystem{view}/include", "-Wno-unknown-cuda-version"]


@dataclass(frozen=True, kw_only=True)
class ClangCuda(cuda.CudaCompiler):
    kind = "clang-cuda"

    @classmethod
    def find(cls, search: Search) -> Compiler | None:
        named = search.settings.cuda_cxx
        if not named:
            return None
        toolkit, clang = cuda.toolkit_of(search), host_cxx.identify(named, "cuda_cxx")
        if not isinstance(clang, host_cxx.Clang):
            raise ConformError(f"cuda_cxx={named} is not clang; nvcc is chosen with cuda=ROOT")
        facts = cls(
            command=clang.command, version=clang.version, identity=clang.identity, toolkit=toolkit, view=search.view
        )
        compiler = cuda.with_toolkit_facts(facts, search)
        known = output_of([*clang.command, "--target=nvptx64", "--print-supported-cpus"]).split()
        return replace(compiler, targets=tuple(target for target in compiler.targets if str(target) in known))

    @classmethod
    def _own_flags(cls, job: Job) -> list[str]:
        flags = ["-O0" if job.build is Build.DEBUG else "-O3", f"--cuda-gpu-arch={job.target}"]
        if job.relocatable:
            flags.append("-fgpu-rdc")
        if job.warns:
            flags += USUAL_WARNINGS
        if job.expects_errors:
            flags.append("-Werror=unused-result")
        if job.line_info:
            flags += ["-gline-directives-only", "-fdebug-compilation-dir=."]  # the second keeps paths absolute
        return flags

    @classmethod
    def plain_command(cls, job: Job, file: str, program: Sequence[str] = ()) -> list[str]:
        action = _PLAIN_ACTIONS.get(job.goal, ["--cuda-device-only", "-S", "-o", "-"])
        command = [*(program or ["clang++"]), "-xcuda", *action, *cls.flags(job), *include_flags(job.include_dirs)]
        return [*command, file, *(["-L/usr/local/cuda/lib64", *_RUNTIME] if job.goal is Goal.PROGRAM else [])]

    def _driver(self, job: Job) -> list[str]:
        actions = {Goal.OBJECT: ["--no-offload-new-driver", "-c"], Goal.PROGRAM: ["--no-offload-new-driver"]}
        to_ptx = ["--cuda-host-only", "-fsyntax-only"] if job.host_pass else ["--cuda-device-only", "-S"]
        action = actions.get(job.goal, to_ptx)
        return [*self.command, *toolkit_flags(self.view), *action, "-o", PRODUCT, *host_cxx.Clang.terse]

    def _compile(self, job: Job, workspace: Workspace) -> Compilation:
        if not job.host_pass or job.goal in cuda.WITH_HOST_CODE:
            return self._compile_one_pass(job, workspace)
        host = self._compile_one_pass(job, workspace)
        if not host.ok:
            return host
        device = self._compile_one_pass(replace(job, host_pass=False), workspace)
        return replace(device, read=host.read and device.read and sorted({*host.read, *device.read}))

    def _compile_one_pass(self, job: Job, workspace: Workspace) -> Compilation:
        compiled = super()._compile(job, workspace)
        # It read our empty one, and the toolkit may have none.
        compiled.read = compiled.read and [path for path in compiled.read if Path(path).name != EMPTIED_HEADER]
        return compiled

    def _finish(self, job: Job, compiled: Compilation, invocation: Invocation) -> Compilation:
        if job.host_pass and job.goal not in cuda.WITH_HOST_CODE:
            return compiled
        return super()._finish(job, compiled, invocation)

    def _libraries(self) -> list[str]:
        return [*super()._libraries(), *_RUNTIME]
