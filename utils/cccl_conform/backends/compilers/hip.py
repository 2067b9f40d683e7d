"""clang as a HIP compiler, for the device mode of AMD's ports. It needs HIP's headers, and no GPU or device library."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cccl_conform.backends.compilers import host_cxx
from cccl_conform.backends.compilers.compiler import USUAL_WARNINGS, Compiler, Search, Workspace, include_flags
from cccl_conform.backends.compilers.jobs import Compilation, Goal, Job
from cccl_conform.backends.compilers.offline import PRODUCT, Invocation, OfflineCompiler, output_of
from cccl_conform.base import digests, processes
from cccl_conform.base.errors import ConformError
from cccl_conform.model.kinds import Build, Mode
from cccl_conform.model.targets import Target

_TRIPLE = "--target=amdgcn-amd-amdhsa"
_LANGUAGE = ("-xhip", "-nogpulib", "-D__HIP_PLATFORM_AMD__", "-include", "hip/hip_runtime.h")
# HIP 5's half-precision header calls two functions that clang's own headers no longer declare.
_FOR_OLD_HEADERS = ("-D__llvm_amdgcn_rcp_f16(x)=(1/(x))", "-D__llvm_amdgcn_rcp_2f16(x)=(1/_Float16_2(x))")
_OLDEST = Target.parse("gfx900")
_FIRST_WITH_NARROW_WAVES = Target.parse("gfx1010")


@dataclass(frozen=True, kw_only=True)
class Hip(OfflineCompiler):
    kind = "hip"
    mode = Mode.DEVICE

    @classmethod
    def find(cls, search: Search) -> Compiler | None:
        named = search.settings.hip_cxx
        if not named:
            return None
        if search.settings.cuda_cxx:
            raise ConformError("hip_cxx and cuda_cxx each name the compiler of device mode; give one of them")
        clang = host_cxx.identify(named, "hip_cxx")
        if not isinstance(clang, host_cxx.Clang):
            raise ConformError(f"hip_cxx={named} is not clang")
        listed = re.findall(r"gfx[0-9a-f]+(?=\s)", output_of([*clang.command, _TRIPLE, "--print-supported-cpus"]))
        targets = tuple(sorted(each for each in map(Target.parse, listed) if each >= _OLDEST))
        if not targets:
            raise ConformError(f"hip_cxx={named} has no AMD GPU among its targets")
        trial = [*_LANGUAGE, *cls.flags(Job("", Goal.PARSE, search.settings.std, targets[0]))]
        trial += ["-include", "hip/hip_fp16.h", "--offload-device-only", "-fsyntax-only", os.devnull]
        command = clang.command
        if processes.run([*command, *trial]).status != 0:
            command += _FOR_OLD_HEADERS
            try:
                output_of([*command, *trial])
            except ConformError as error:
                advice = "it needs clang 15 or later and HIP's headers, which Debian has in libamdhip64-dev"
                raise ConformError(f"hip_cxx={named} cannot compile HIP; {advice}. {error}") from None
        identity = digests.of_values(cls.kind, clang.identity, command)
        return cls(command=command, version=clang.version, identity=identity, targets=targets)

    @property
    def emits_ptx(self) -> bool:
        return False

    @classmethod
    def _own_flags(cls, job: Job) -> list[str]:
        assert job.target
        # HIP's older headers need this macro, which clang no longer defines.
        waves = f"-D__AMDGCN_WAVEFRONT_SIZE={64 if job.target < _FIRST_WITH_NARROW_WAVES else 32}"
        flags = ["-O0" if job.build is Build.DEBUG else "-O3", f"--offload-arch={job.target}", waves]
        if job.relocatable:
            flags.append("-fgpu-rdc")
        if job.warns:
            flags += USUAL_WARNINGS
        return [*flags, "-Werror=unused-result"] if job.expects_errors else flags

    @classmethod
    def plain_command(cls, job: Job, file: str, program: Sequence[str] = ()) -> list[str]:
        action = ["-fsyntax-only"] if job.host_pass else ["--offload-device-only", "-S", "-emit-llvm", "-o", "-"]
        return [*(program or ["clang++"]), *_LANGUAGE, *action, *cls.flags(job), *include_flags(job.include_dirs), file]

    def _driver(self, job: Job) -> list[str]:
        to_ir = ["--offload-device-only", "-S", "-emit-llvm", "-o", PRODUCT]
        action = ["--offload-host-only", "-fsyntax-only"] if job.host_pass else to_ir
        return [*self.command, *_LANGUAGE, *action, *host_cxx.Clang.terse]

    def _compile(self, job: Job, workspace: Workspace) -> Compilation:
        first = super()._compile(job, workspace)
        if not job.host_pass or not first.ok:
            return first
        device = super()._compile(replace(job, host_pass=False), workspace)
        return replace(device, read=first.read and device.read and sorted({*first.read, *device.read}))

    def _finish(self, job: Job, compiled: Compilation, invocation: Invocation) -> Compilation:
        if job.host_pass:
            return compiled
        if job.goal not in (Goal.PARSE, Goal.PTX):
            options = [_TRIPLE, f"-mcpu={job.target}", "-nogpulib", "-O0", "-Wno-unused-command-line-argument"]
            generated = invocation.run([*self.command, *options, "-S", "-xir", PRODUCT, "-o", "assembly"])
            if not generated.ok:
                return replace(generated, read=compiled.read)
            compiled.binary = (invocation.directory / "assembly").read_bytes() if job.goal is Goal.KERNELS else b""
        compiled.ir = (invocation.directory / PRODUCT).read_text(errors="replace")
        return compiled
