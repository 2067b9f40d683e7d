"""A checkout's directory of lit tests, and what its build gives to each of them."""

from __future__ import annotations

import functools
import os
import re
from dataclasses import dataclass
from pathlib import Path

PREFIX = "libcu++/"  # of a test's name, which is then the same in every checkout
_IN_CHECKOUT = "libcudacxx/test/libcudacxx"
_MACRO = re.compile(r'"\s*(-D\w+(?:=\w+)?)\s*"')
_ADDED_FLAGS = re.compile(r"LIBCUDACXX_TEST_COMPILER_FLAGS([^)]*)\)")


@dataclass(frozen=True)
class TestTree:
    __test__ = False  # for pytest

    root: str = ""  # empty for loose files, which then have no support headers
    macros: tuple[str, ...] = ("-DCCCL_ENABLE_ASSERTIONS",)
    nvrtc_has_int128: bool = True

    @property
    def support(self) -> str:
        return os.path.join(os.path.dirname(self.root), "support") if self.root else ""

    def support_header(self, name: str) -> str:
        """Empty if it has none of that name."""
        path = os.path.join(self.support, name)
        return path if self.root and os.path.isfile(path) else ""

    def name_of(self, path: str) -> str:
        """A file outside it keeps its path."""
        is_inside = self.root and path.startswith(f"{self.root}/")
        return PREFIX + path.removeprefix(f"{self.root}/") if is_inside else path


@functools.cache
def tree_above(directory: str) -> TestTree | None:
    if tree := _tree_at(Path(directory)):
        return tree
    parent = os.path.dirname(directory)
    return None if parent == directory else tree_above(parent)


def tree_beside(headers: Path) -> TestTree:
    """That of the checkout to which an include directory belongs, for loose files to borrow."""
    return _tree_at(headers.resolve().parent.parent / _IN_CHECKOUT) or TestTree()


def _tree_at(root: Path) -> TestTree | None:
    if not ((root / "lit.cfg").is_file() and (root.parent / "support" / "test_macros.h").is_file()):
        return None
    build = root / "CMakeLists.txt"
    flags = " ".join(_ADDED_FLAGS.findall(build.read_text(errors="replace"))) if build.is_file() else ""
    if not flags:
        return TestTree(str(root))
    return TestTree(str(root), tuple(dict.fromkeys(_MACRO.findall(flags))), "device-int128" in flags)
