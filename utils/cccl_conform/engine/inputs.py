"""The headers that all tests share: what identifies them for the cache, and which must never be read."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from cccl_conform.backends.toolchain import Toolchain
from cccl_conform.base import digests
from cccl_conform.base.paths import PACKAGE, REFERENCE, SUPPORT
from cccl_conform.implementations.layouts import CCCL_COMPONENTS, Implementation


@dataclass
class SharedInputs:
    trees: list[Path]  # hashed whole, because a header that appears matters as much as one that changes
    digest: str
    stamps: list[tuple[str, int, int]]  # of each file and directory in the trees
    toolkit_digest: str  # for NVRTC, which does not say what it read
    own: tuple[str, ...]  # the directories from which CCCL's headers may come
    _components: dict[str, bool] = field(default_factory=dict)

    @staticmethod
    def survey(implementation: Implementation, toolchain: Toolchain) -> SharedInputs:
        headers = [tree for directory in implementation.include_dirs for tree in _header_trees(directory)]
        trees = [*headers, SUPPORT / "harness", SUPPORT / "demangle.h"]
        files = list(digests.files_under(trees))
        directories = {os.path.dirname(file) for file in files} | set(map(str, trees))
        stamps = list(map(digests.write_stamp, (*files, *sorted(directories))))
        toolkit = None if all(each.lists_inputs for each in toolchain.compilers.values()) else toolchain.toolkit
        toolkit_headers = digests.files_under(toolkit.headers_without_cccl() if toolkit else [])
        toolkit_digest = digests.of_values([digests.stamp(header) for header in toolkit_headers])
        own = tuple(f"{os.path.realpath(tree)}/" for tree in (*headers, REFERENCE))
        digest = digests.of_values(digests.of_trees(trees), _package_digest())
        return SharedInputs(trees, digest, stamps, toolkit_digest, own)

    def unchanged(self) -> bool:
        return all(digests.write_stamp(stamp[0]) == stamp for stamp in self.stamps)

    def foreign_header(self, read: Iterable[str]) -> str | None:
        """A header of some other copy of CCCL, such as one on the host compiler's default path."""
        roots = tuple(f"{tree}/" for tree in self.trees)
        for header in read:
            if (
                not header.startswith(roots)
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
def _package_digest() -> str:
    """Verdicts that need no run are cached, so the code that reaches them is an input too."""
    return digests.of_values([(str(m.relative_to(PACKAGE)), digests.of_file(m)) for m in sorted(PACKAGE.rglob("*.py"))])


def _header_trees(directory: Path) -> list[Path]:
    """What belongs to the library in an include directory, which may be shared with others or hold tests."""
    if (directory / "stdio.h").exists() or (directory / "cuda_runtime.h").exists():
        return [directory / name for name in CCCL_COMPONENTS]
    not_headers = ("test", "testing", "examples", "benchmarks", "build", "docs")
    return sorted(entry for entry in directory.iterdir() if entry.name not in not_headers and entry.name[0] != ".")
