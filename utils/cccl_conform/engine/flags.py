"""The options that shape a test's code, in the words of each compiler."""

from __future__ import annotations

import re

from cccl_conform.engine.planning import Variant
from cccl_conform.engine.session import Session
from cccl_conform.testfiles.sources import Source

_DEBUG = {"gcc": ["-O0"], "clang": ["-O0"], "nvcc": ["-G"], "nvrtc": ["-G"], "clang-cuda": ["-O0"]}
_OPTIMISED = {"gcc": ["-O2"], "clang": ["-O2"], "nvcc": [], "nvrtc": [], "clang-cuda": ["-O3"]}
_NODISCARD = {"nvcc": "--diag-error=2809,2810", "nvrtc": "--diag-error=2809,2810"}
_LINE_INFO = {"nvcc": ["-lineinfo"], "nvrtc": ["-lineinfo"]}
_LINE_INFO["clang-cuda"] = ["-gline-directives-only", "-fdebug-compilation-dir=."]  # keeps paths absolute
# At `max` the optimiser inlines nothing, which costs ptxas more than it saves.
_DRAFT = ["-Ofc=mid"]
_PTXAS_DRAFT = "-Ofc=max"
# Otherwise ptxas compiles a function again for each kernel that calls it. The option is undocumented, so a refusal is
# followed by a build without it.
SHARE_FUNCTIONS = "--cloning=no"
# Only for a relocatable object does ptxas generate code for probes, which nothing calls. None is run, so none is tuned.
_CODE_FOR_PROBES = ["-c", "-O0"]


def for_compiler(session: Session, source: Source, variant: Variant) -> list[str]:
    """All but the include path."""
    kind = session.toolchain.compilers[variant.mode].kind
    own_iterator = int(session.implementation.has_own_offset_iterator)
    flags = [f"-std=c++{session.settings.std}", f"-DTEST_HAS_OWN_OFFSET_ITERATOR={own_iterator}"]
    flags += _DRAFT if variant.draft else (_DEBUG if variant.build == "debug" else _OPTIMISED)[kind]
    if variant.build == "assertions":
        flags.append("-DCCCL_ENABLE_ASSERTIONS")
    if source.kind == "fail":
        flags += [_NODISCARD.get(kind, "-Werror=unused-result"), *_LINE_INFO.get(kind, [])]
    if source.directives.whole_program:
        flags += ["-DTEST_WHOLE_PROGRAM", *[f"-Xptxas={_PTXAS_DRAFT}"] * variant.draft]
    if variant.mode == "host":
        flags.append("-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CPP")
    elif kind == "clang-cuda":
        flags.append(f"--cuda-gpu-arch={variant.target}")
    elif source.directives.whole_program:
        flags.append(one_target(f"-arch={variant.target}"))
    else:
        flags += [f"-arch={variant.target}", *["--device-int128"] * (kind == "nvrtc")]
    return [*flags, *source.directives.flags]


def for_ptxas(source: Source, variant: Variant, *, runs: bool) -> list[str]:
    if not runs:
        return _CODE_FOR_PROBES
    return [SHARE_FUNCTIONS] * (not source.directives.launch.registers) + [_PTXAS_DRAFT] * variant.draft


def one_target(flag: str) -> str:
    """For an object or a program, nvcc's -arch=sm_90a also compiles everything for compute_90."""
    return re.sub(r"^-arch=sm_(\w+)$", r"-gencode=arch=compute_\1,code=sm_\1", flag)
