"""The headers that all tests share: what identifies them, whether they have changed, and which must never be read."""

from __future__ import annotations

import functools
import os
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cccl_conform.base import digests
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import PACKAGE, REFERENCE, SUPPORT
from cccl_conform.implementations.layouts import CCCL_COMPONENTS, Implementation


class InputChanged(ConformError):
    def __init__(self, path: str) -> None:
        super().__init__(f"{path} changed during the run, so no one state of the files was judged")


class _Stamp(NamedTuple):
    identity: tuple[int, ...]
    change_time: int
    links: int

    @staticmethod
    def of(path: str) -> _Stamp:
        try:
            status = os.stat(path)
        except OSError:
            return _Stamp((), 0, 0)
        return _Stamp((status.st_ino, status.st_size, status.st_mtime_ns), status.st_ctime_ns, status.st_nlink)

    def is_still(self, now: _Stamp) -> bool:
        """The change time shows an edit that was undone, but making a hard link elsewhere alters it too."""
        return self.identity == now.identity and (self.change_time == now.change_time or self.links != now.links)


@dataclass
class SharedInputs:
    trees: list[Path]
    digests: dict[str, str]  # of each file in them
    by_name: dict[str, list[str]]  # those files, by their last name
    own: tuple[str, ...]  # the directories from which CCCL's headers may come
    _started: int
    _stamps: dict[str, _Stamp]  # of each file and directory in the trees
    _components: dict[str, bool] = field(default_factory=dict)

    @staticmethod
    def survey(implementation: Implementation) -> SharedInputs:
        started = time.time_ns()
        headers = [tree for directory in implementation.include_dirs for tree in _header_trees(directory)]
        trees = [*headers, SUPPORT / "harness", SUPPORT / "demangle.h"]
        files = list(digests.files_under(trees))
        directories = {os.path.dirname(file) for file in files} - set(map(str, implementation.include_dirs))
        stamps = {path: _Stamp.of(path) for path in (*files, *sorted(directories - {str(SUPPORT)}), *map(str, trees))}
        by_name: dict[str, list[str]] = {}
        for file in files:
            by_name.setdefault(os.path.basename(file), []).append(file)
        own = tuple(f"{os.path.realpath(tree)}/" for tree in (*headers, REFERENCE))
        return SharedInputs(trees, {file: digests.of_file(file) for file in files}, by_name, own, started, stamps)

    @property
    def digest(self) -> str:
        """Of all the trees, and of the code that judges them."""
        return digests.of_values(self.digests, package_digest())

    @functools.cached_property
    def library_trees(self) -> list[Path]:
        """Those of the implementation."""
        return [tree for tree in self.trees if not tree.is_relative_to(SUPPORT)]

    def is_implementation(self, path: str) -> bool:
        """Its include directory may be the toolkit's or the system's, and hold other headers too."""
        return any(path.startswith(f"{tree}/") for tree in self.library_trees)

    def is_include_directory(self, path: str) -> bool:
        return any(str(tree.parent) == path for tree in self.trees)

    def require_unchanged(self, others: Iterable[str] = ()) -> None:
        """`others` are files outside the trees that a compiler has read."""
        for path, stamp in self._stamps.items():
            if not stamp.is_still(_Stamp.of(path)):
                raise InputChanged(path)
        for path in others:
            _, size, modified, _ = digests.stamp(path)
            if size < 0 or self._started < modified <= time.time_ns():
                raise InputChanged(path)

    def holds(self, file: str) -> bool:
        return file in self._stamps

    def foreign_header(self, read: Iterable[str]) -> str | None:
        """A header of some other copy of CCCL, such as one on the host compiler's default path."""
        for header in read:
            if (
                not self.holds(header)
                and self._in_component(os.path.dirname(header))
                and not os.path.realpath(header).startswith(self.own)
            ):
                return header
        return None

    def _in_component(self, directory: str) -> bool:
        if directory not in self._components:
            parent, name = os.path.split(directory)
            here = name in CCCL_COMPONENTS and os.path.exists(f"{directory}/{CCCL_COMPONENTS[name]}")
            self._components[directory] = here or (parent != directory and self._in_component(parent))
        return self._components[directory]


@functools.cache
def package_digest() -> str:
    """Verdicts that need no run are cached, so the code that reaches them is an input too."""
    return digests.of_values([(str(m.relative_to(PACKAGE)), digests.of_file(m)) for m in sorted(PACKAGE.rglob("*.py"))])


def _header_trees(directory: Path) -> list[Path]:
    """What belongs to the library in an include directory, which may be shared with others or hold tests."""
    if (directory / "stdio.h").exists() or (directory / "cuda_runtime.h").exists():
        return [directory / name for name in CCCL_COMPONENTS]
    not_headers = ("test", "testing", "examples", "benchmarks", "build", "docs")
    return sorted(entry for entry in directory.iterdir() if entry.name not in not_headers and entry.name[0] != ".")
