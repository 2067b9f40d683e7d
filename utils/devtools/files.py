"""The files that the C++ linters read, and the tests that a quick check gives to nvcc."""

from __future__ import annotations

import re
from pathlib import Path

from cccl_conform.model.kinds import Mode
from cccl_conform.testfiles.directives import SUFFIXES, kind_of, parse_directives
from devtools.environment import ROOT

_DIRECTORIES = ("examples", "support", "test", "utils")
_SUFFIXES = (".cpp", ".cu", ".cuh", ".h", ".inc")
_SHARED_BODY = re.compile(r"common/\w+\.inc")  # it is C++ only inside a test


def all_cpp_files() -> list[Path]:
    return sorted(path for name in _DIRECTORIES for path in (ROOT / name).rglob("*") if path.suffix in _SUFFIXES)


def cpp_files() -> list[Path]:
    """All hand-written C++. Of the generated tests, the first of each kind in each directory, and of each body."""
    files: list[Path] = []
    sample: dict[object, Path] = {}
    for path in all_cpp_files():
        if _is_generated(path):
            sample.setdefault((path.parent, path.name.endswith(".fail.cpp")), path)
            for body in _SHARED_BODY.findall(path.read_text()):
                sample.setdefault(body, path)
        else:
            files.append(path)
    return [*files, *dict.fromkeys(sample.values())]


def device_tests() -> list[Path]:
    """All but the generated ones that NVRTC judges too, of which it keeps the sample."""
    kept = set(cpp_files())
    tests = (path for path in sorted((ROOT / "test").rglob("*.cpp")) if path.name.endswith(SUFFIXES))
    return [path for path in tests if path in kept or not _has_nvrtc_mode(path)]


def _has_nvrtc_mode(test: Path) -> bool:
    return Mode.NVRTC in parse_directives(test.read_text(), kind_of(test.name)).modes


def _is_generated(path: Path) -> bool:
    with path.open("rb") as file:
        return file.readline().startswith(b"// Generated ")
