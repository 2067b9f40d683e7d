"""What a test of libcu++ says about itself, in its name, its comments and its code."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, replace

from cccl_conform.base.errors import MalformedTest
from cccl_conform.testfiles.directives import Directives, Kind, parse_directives
from cccl_conform.testfiles.launches import Launch
from cccl_conform.testfiles.libcudacxx.trees import TestTree

_KINDS = {".runfail.cpp": Kind.RUNFAIL, ".pass.cpp": Kind.RUN, ".fail.cpp": Kind.FAIL}
_REFUSALS = {
    ".sh.cpp": "a .sh.cpp is a shell script for libcu++'s own harness",
    ".verify.cpp": "libcu++'s own harness does not run a .verify.cpp either",
    ".cu": "a .cu file is a Catch2 test, which CMake builds",
}
SUFFIXES = (*_KINDS, *_REFUSALS)

# As in lit, a keyword counts anywhere in a line, and any other is prose.
_KEYWORD = re.compile(
    r"(REQUIRES:|UNSUPPORTED:|XFAIL:|CONSTEXPR_STEPS:|FORCE_ALL_WARNINGS\.|END\."
    r"|ADDITIONAL_COMPILE_(?:DEFINITIONS|OPTIONS_HOST|OPTIONS_CUDA):)(.*)"
)
_MARK = re.compile(r"expected-(?:error|warning|note|remark|no-diagnostics)")
_DISCARDS = re.compile(r"nodiscard|NODISCARD|ignoring return value")
_CALLS_THE_DRIVER = re.compile(r"<<<|\bcu(?:da)?[A-Z]\w*\s*\(")
_DISPATCHES = re.compile(r"\bNV_(?:IS|PROVIDES)_|__CUDA_ARCH__")
_DEVICE_CODE = re.compile(r"<<<|\b(?:__global__|TEST_DEVICE_FUNC|_CCCL_DEVICE|(?<!__host__ )__device__(?! __host__))\b")
_SETTING = re.compile(r"\bcuda_(thread_count|cluster_size|block_shmem_size)\s*=(?!=)\s*([^;,]*)")


@dataclass(frozen=True)
class Conventions:
    tree: TestTree
    refusal: str = ""  # why it cannot be honoured in any mode
    macros: tuple[str, ...] = ()
    host_options: tuple[str, ...] = ()
    cuda_options: tuple[str, ...] = ()
    constexpr_steps: str = ""
    forces_warnings: bool = False
    has_marks: bool = False  # for clang's -verify
    mentions_nodiscard: bool = False
    needs_driver: bool = False  # where a CUDA compiler builds it, its device code cannot be run without its host code
    is_for_devices: bool = False  # it has kernels or device functions, or asks for a recent GPU
    tells_sides_apart: bool = False  # so perhaps only the host, or only the device, is meant to fail


def kind_of(path: str) -> Kind:
    """A .compile.pass.cpp runs like any other."""
    return next((kind for suffix, kind in _KINDS.items() if path.endswith(suffix)), Kind.RUN)


def read(path: str, text: str, code: str, tree: TestTree) -> tuple[Directives, Conventions]:
    """`code` is that of the test and of the headers beside it, without comments."""
    blank = parse_directives("", Kind.RUN)
    if refusal := next((why for suffix, why in _REFUSALS.items() if path.endswith(suffix)), ""):
        return blank, Conventions(tree, refusal)
    found = _collect(text)
    steps = "".join(found["CONSTEXPR_STEPS:"][:1])
    if steps and not (steps.isascii() and steps.isdigit()):
        raise MalformedTest(f"CONSTEXPR_STEPS: {steps} is not a number")
    launch = _launch(code)
    directives = replace(
        blank,
        requires=tuple(found["REQUIRES:"]),
        unsupported=tuple(found["UNSUPPORTED:"]),
        xfail=tuple(found["XFAIL:"]),
        launch=launch or blank.launch,
    )
    # Its library calls may use the driver, and then the only sign is that NVRTC, which has no host, cannot run it.
    is_for_the_host = "nvrtc" in directives.unsupported and "NV_IS_HOST" in code
    is_for_devices = bool(_DEVICE_CODE.search(code) or {"pre-sm-80", "pre-sm-90"}.intersection(directives.unsupported))
    return directives, Conventions(
        tree,
        macros=tuple(f"-D{each}" for each in found["ADDITIONAL_COMPILE_DEFINITIONS:"]),
        host_options=tuple(found["ADDITIONAL_COMPILE_OPTIONS_HOST:"]),
        cuda_options=tuple(found["ADDITIONAL_COMPILE_OPTIONS_CUDA:"]),
        constexpr_steps=steps,
        forces_warnings="FORCE_ALL_WARNINGS." in found,
        has_marks=bool(_MARK.search(text)),
        mentions_nodiscard=bool(_DISCARDS.search(text)),
        needs_driver=is_for_the_host or not launch or bool(_CALLS_THE_DRIVER.search(code)),
        is_for_devices=is_for_devices,
        tells_sides_apart=is_for_devices or bool(_DISPATCHES.search(code)),
    )


def _collect(text: str) -> defaultdict[str, list[str]]:
    """The items of each keyword. One that ends in a backslash goes on in the next line with that keyword."""
    lines: defaultdict[str, list[str]] = defaultdict(list)
    for keyword, value in _KEYWORD.findall(text):
        if keyword == "END." and not value.strip():
            break
        own = lines[keyword]
        own.append((own.pop()[:-1] if own and own[-1].endswith("\\") else "") + value.strip())
    items = {keyword: [*filter(None, map(str.strip, ",".join(own).split(",")))] for keyword, own in lines.items()}
    return defaultdict(list, items)


def _launch(code: str) -> Launch | None:
    """None if only running its host code can tell."""
    values: dict[str, str] = {}
    for name, value in _SETTING.findall(code):
        if not re.fullmatch(r"[1-9][0-9]{0,5}", value.strip()) or values.setdefault(name, value) != value:
            return None
    blocks = int(values.get("cluster_size", 1))
    shape = f"grid={blocks} block={values.get('thread_count', 1)} shared={values.get('block_shmem_size', 0)}"
    return Launch.parse(f"{shape} cluster={blocks}" if blocks > 1 else shape, [])
