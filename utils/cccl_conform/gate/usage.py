"""Finds where the user's own sources name the wrappers that a finding concerns. It reads words, not C++."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cccl_conform.base import lexer
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.gate.causes import family
from cccl_conform.gate.findings import Finding
from cccl_conform.implementations import facilities
from cccl_conform.testfiles.sources import SourceReader

SIZE_LIMIT = 16 << 20
# Python and Jinja files hold the kernels of libraries that compile at run time.
_SUFFIX = re.compile(r"\.(?:c|cc|cpp|cxx|c\+\+|cu|h|hh|hpp|hxx|cuh|inl|inc|ipp|tpp|hip|py|jinja2?|j2)(?:\.in)?$", re.I)
_NAME = re.compile(r"\b(?:(\w+)\s*::\s*)?(\w+)\b(?!\s*::)")
_NAMESPACES = [each.namespace for each in facilities.FACILITIES if each.namespace]
_ANY_NAMESPACE = f"(?:{'|'.join(_NAMESPACES)})"
_OPENS_NAMESPACE = re.compile(rf"\bnamespace\s+[\w:]*{_ANY_NAMESPACE}\s*[;{{]")
_ALIAS = re.compile(rf"\bnamespace\s+(\w+)\s*=[\w:\s]*{_ANY_NAMESPACE}\s*;")
_OPENS_CUDA = re.compile(r"\busing\s+namespace\s+(?:::)?cuda\s*;")
_NAMES = [name for each in facilities.FACILITIES for name in each.names]
_ANY_NAME = "|".join(_NAMES)
_CALL = re.compile(rf"\b{_ANY_NAMESPACE}::(\w+)\s*[<(]|\b({_ANY_NAME})\s*[<({{]")
_MOST_PLACES = 3


@dataclass
class Usage:
    places: dict[str, list[str]]  # by name, each `file:line`
    _reader: SourceReader = field(default_factory=SourceReader)

    @staticmethod
    def scan(roots: Sequence[Path]) -> Usage:
        texts = {path: _code(path) for root in roots for path in _source_files(root)}
        qualifiers = {*_NAMESPACES, *(alias for text in texts.values() for alias in _ALIAS.findall(text))}
        opened = any(_OPENS_NAMESPACE.search(text) for text in texts.values())
        in_cuda = ("cuda", "") if any(_OPENS_CUDA.search(text) for text in texts.values()) else ("cuda",)
        places: dict[str, list[str]] = {}
        for path, text in texts.items():
            for number, line in enumerate(text.split("\n"), 1):
                for qualifier, name in dict.fromkeys(_NAME.findall(line)):
                    # `ld` or `exit` is a wrapper only where it can be reached; `tcgen05_mma` is one anywhere.
                    is_reached = qualifier in qualifiers or (opened and not qualifier)
                    if "_" in name or (qualifier in in_cuda if name in _NAMES else is_reached):
                        places.setdefault(name, []).append(f"{path}:{number}")
        return Usage(places)

    def notes(self, finding: Finding) -> list[str]:
        names = {name for path in finding.tests for name in self._names_in(path)}
        return [f"your sources name {name}: {_few(self.places[name])}" for name in sorted(names & self.places.keys())]

    def _names_in(self, test: str) -> set[str]:
        """What the test calls; its family where the file is gone, or calls through a header."""
        names: set[str] = set()
        with suppress(ConformError, ValueError):
            source = self._reader.read(SUITE_ROOT / test)
            for text in [source.text, *(_code(Path(body)) for body in source.bodies)]:
                names |= {"".join(groups) for groups in _CALL.findall(text)}
        facility = facilities.home_of(test)
        if facility and not facility.namespace:
            names = names or {facility.name}
            return names | {f"make_{name}" for name in names} | {name.removeprefix("make_") for name in names}
        stem = family(test).rpartition("/")[2]
        return names or {name for name in self.places if name == stem or name.startswith(f"{stem}_")}


def _source_files(root: Path) -> Iterator[Path]:
    if root.is_file():
        yield root
        return
    if not root.is_dir():
        raise ConformError(f"the sources {root} do not exist")
    found = list(_walk(root))
    if not found:
        raise ConformError(f"{root} holds no C++, CUDA or Python file")
    yield from found


def _walk(root: Path) -> Iterable[Path]:
    def refuse(error: OSError) -> None:
        raise ConformError(f"cannot read {error.filename}: {error.strerror}")

    for directory, subdirectories, names in os.walk(root, onerror=refuse):
        # A vendored CCCL names every wrapper.
        subdirectories[:] = sorted(n for n in subdirectories if not n.startswith(".") and not _is_cccl(directory, n))
        files = (Path(directory, name) for name in sorted(names) if _SUFFIX.search(name))
        yield from (file for file in files if file.is_file())


def _is_cccl(directory: str, name: str) -> bool:
    marks = ("libcudacxx/include/cuda/std", "std/__cccl", "version.cuh", "iterator/counting_iterator.h")
    return any(Path(directory, name, mark).exists() for mark in marks)


def _code(path: Path) -> str:
    if path.stat().st_size > SIZE_LIMIT:
        raise ConformError(f"{path}:1: the file is larger than the limit of {SIZE_LIMIT >> 20} MiB")
    data = path.read_bytes()
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    if path.suffix == ".py":  # where // divides
        return text
    return lexer.without_comments(text)


def _few(places: list[str]) -> str:
    more = len(places) - _MOST_PLACES
    return ", ".join(places[:_MOST_PLACES]) + (f" and {more} more" if more > 0 else "")
