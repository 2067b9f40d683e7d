"""The options that libcu++'s own harness gives to a test, in the words of each compiler."""

from __future__ import annotations

import os

from cccl_conform.testfiles.directives import Kind
from cccl_conform.testfiles.sources import Source

# Without the first, the library's headers would keep their warnings to themselves.
_MACROS = ("-D_CCCL_NO_SYSTEM_HEADER", "-D__STDC_FORMAT_MACROS", "-D__STDC_LIMIT_MACROS", "-D__STDC_CONSTANT_MACROS")
_TOLERATED = ("-Wno-deprecated-declarations", "-Wno-literal-suffix", "-Wno-user-defined-literals", "-Wno-attributes")
_VERIFY = ("-Xclang", "-verify", "-Xclang", "-verify-ignore-unexpected=note", "-Wall", "-Wextra", "-Wno-unused")
_STEP_LIMITS = {"gcc": "-fconstexpr-ops-limit=", "clang": "-fconstexpr-steps="}
_ATOMIC = "-Wl,--push-state,--no-as-needed,-latomic,--pop-state"  # it comes before the unit


def checks_marks(source: Source, compiler: str) -> bool:
    """Only clang can, and here only as a host compiler. It then succeeds if the file is rejected as it is marked."""
    assert source.conventions
    return source.kind is Kind.FAIL and source.conventions.has_marks and compiler == "clang"


def flags_of(source: Source, compiler: str, host_compiler: str) -> list[str]:
    """The last two are kinds of compiler."""
    own = source.conventions
    assert own
    flags = [*_MACROS, *own.tree.macros, *own.macros]
    if not source.cacheable:  # it computes an include, which then cannot be given its directory
        flags.append(f"-I{os.path.dirname(source.path)}")
    if compiler == "nvrtc":
        return [*flags, *(["--device-int128"] if own.tree.nvrtc_has_int128 else [])]

    flags.append("-ftemplate-depth=270")
    family = host_compiler if compiler == "nvcc" else compiler.removesuffix("-cuda")
    for_host = ["-fno-rtti", *(each for each in own.host_options if _is_known_to(family, each))]
    if own.constexpr_steps:
        for_host.append(_STEP_LIMITS[family] + own.constexpr_steps)
    if checks_marks(source, compiler):
        for_host += _VERIFY
    elif source.kind is Kind.FAIL and own.mentions_nodiscard:
        for_host += ["-Werror", "-Wunused"]
    if compiler == "nvcc":
        if source.kind is not Kind.FAIL or own.forces_warnings:
            flags += ["-Werror=all-warnings", *own.cuda_options]
            for_host += _TOLERATED
        return [*flags, "--extended-lambda", "-latomic", *(f"-Xcompiler={each}" for each in for_host)]
    if own.forces_warnings:
        for_host += ["-Wall", "-Wextra", "-Werror"]
    if compiler == "clang-cuda":
        flags += ["-O1", "-Xclang", "-fcuda-allow-variadic-functions"]
    else:
        flags.append("-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CPP")
    is_linked = source.runs and (compiler != "clang-cuda" or source.directives.whole_program)
    return [*flags, *for_host, *([_ATOMIC] if is_linked else [])]


def _is_known_to(family: str, option: str) -> bool:
    """Their harness leaves out what a compiler refuses. Both accept any -Wno-."""
    return family == "gcc" or option != "-fext-numeric-literals"
