"""The parameters of a run, as lit's `--param` or as flags."""

from __future__ import annotations

import difflib
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import user_cache
from cccl_conform.model.targets import Target

MODES = ("host", "device", "nvrtc")

PARAMETERS = {
    "impl": "a CCCL checkout, install prefix or include directory (default: the toolkit's own copy)",
    "modes": "any of host,device,nvrtc (default: all that the toolchain allows)",
    "std": "the C++ standard, 17 or 20 (default: 17)",
    "arch": "auto, all, or targets such as sm_90a,sm_100f (default: auto)",
    "gpu": "auto, required or off (default: auto)",
    "expectations": "a file of known defects, or none (default: the shipped list)",
    "cache": "a directory, or none (default: the user's cache directory)",
    "cache_limit": "the size that the cache is trimmed to, such as 500M or 2G (default: 2G)",
    "isolate": "1 builds every test in a compiler invocation of its own",
    "cxx": "the host compiler (default: CXX, then g++ or clang++ on PATH)",
    "cuda": "the CUDA toolkit's root (default: CUDA_HOME, then nvcc on PATH)",
    "cuda_cxx": "a clang++ to use in place of nvcc in device mode",
    "nvrtc": "the NVRTC library (default: the toolkit's)",
    "runner": "a prebuilt runner (default: built on first use)",
    "seed": "the seed of sampled inputs (default: 1)",
    "timeout": "seconds that one compilation or one run may take (default: 300 and 60)",
    "profile": "a file to which the cost of each batch is appended, as a line of JSON",
}


def as_flags(params: Mapping[str, str]) -> list[str]:
    """The same parameters for the command line."""
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in params.items() if name != "isolate"]
    return flags + ["--isolate"] * (params.get("isolate") == "1")


@dataclass(frozen=True)
class Settings:
    params: Mapping[str, str]  # as given, for reproducing a result
    impl: Path | None
    modes: tuple[str, ...]  # empty: all that the toolchain allows
    std: int
    arch: str | tuple[Target, ...]
    gpu: str
    expectations: str
    cache: Path | None
    cache_limit: int
    isolate: bool
    cxx: str
    cuda: Path | None
    cuda_cxx: str
    nvrtc: Path | None
    runner: Path | None
    seed: int
    compile_timeout: int
    run_timeout: int
    profile: Path | None

    @staticmethod
    def from_params(params: Mapping[str, str]) -> Settings:
        for name, value in params.items():
            if name not in PARAMETERS:
                close = difflib.get_close_matches(name, PARAMETERS, 1)
                hint = f"did you mean {close[0]!r}?" if close else f"the parameters are {', '.join(PARAMETERS)}"
                raise ConformError(f"unknown parameter {name!r}; {hint}")
            if not value.strip():
                # An unset shell variable must not quietly judge the default implementation.
                raise ConformError(f"parameter {name} has no value")
        get = params.get
        modes = {_choice("modes", mode, MODES) for mode in _words("modes", get("modes"))}
        arch = get("arch", "auto").strip()
        timeout = _number("timeout", params["timeout"], 1, 10**6) if "timeout" in params else None
        return Settings(
            params=dict(params),
            impl=_path(get("impl")),
            modes=tuple(mode for mode in MODES if mode in modes),
            std=int(_choice("std", get("std", "17").removeprefix("c++"), ("17", "20"))),
            arch=arch if arch in ("auto", "all") else _targets(arch),
            gpu=_choice("gpu", get("gpu", "auto"), ("auto", "required", "off")),
            expectations=get("expectations", ""),
            cache=None if get("cache") == "none" else _path(get("cache")) or user_cache(),
            cache_limit=_size(get("cache_limit", "2G")),
            isolate=_choice("isolate", get("isolate", "0"), ("0", "1")) == "1",
            cxx=get("cxx", ""),
            cuda=_path(get("cuda")),
            cuda_cxx=get("cuda_cxx", ""),
            nvrtc=_path(get("nvrtc")),
            runner=_path(get("runner")),
            seed=_number("seed", get("seed", "1"), 0, 2**64 - 1),
            compile_timeout=timeout or 300,
            run_timeout=timeout or 60,
            profile=_path(get("profile")),
        )


def _path(text: str | None) -> Path | None:
    return Path(os.path.abspath(os.path.expanduser(text))) if text else None


def _words(name: str, text: str | None) -> list[str]:
    words = (text or "").replace(",", " ").split()
    if text and not words:
        raise ConformError(f"parameter {name} has no value")
    return words


def _targets(text: str) -> tuple[Target, ...]:
    try:
        return tuple(sorted({Target.parse(word) for word in _words("arch", text)}))
    except ConformError as error:
        raise ConformError(f"arch={text}: {error}; auto and all also work") from None


def _choice(name: str, value: str, choices: Sequence[str]) -> str:
    if value.strip() not in choices:
        raise ConformError(f"{name}={value}: expected one of {', '.join(choices)}")
    return value.strip()


def _number(name: str, value: str, least: int, most: int) -> int:
    if not re.fullmatch(r"\s*[0-9]{1,20}\s*", value) or not least <= int(value) <= most:
        raise ConformError(f"{name}={value}: expected a whole number from {least} to {most}")
    return int(value)


def _size(value: str) -> int:
    match = re.fullmatch(r"([0-9]{1,15})\s*([KMG]?)(?:I?B)?", value.strip().upper())
    if not match:
        raise ConformError(f"cache_limit={value}: expected a size such as 500M or 2G")
    return int(match[1]) << {"": 0, "K": 10, "M": 20, "G": 30}[match[2]]
