"""Finds the tests that a name or a pattern stands for."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from cccl_conform.base.documents import suggest
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import SUITE_ROOT


def paths_of(names: Sequence[str], suite_root: Path = SUITE_ROOT) -> list[Path]:
    """The suite's tests come before the current directory's, so `ceil_div` means the same everywhere."""
    return [path for paths in selection(names, suite_root).values() for path in paths]


def selection(names: Sequence[str], suite_root: Path = SUITE_ROOT) -> dict[str, list[Path]]:
    """The same, each under a name that will find it again from another directory."""
    found = {}
    for name in names or ["test"]:
        paths = _find_tests(name, suite_root)
        stable = os.path.realpath(paths[0]) if len(paths) == 1 else f"test/{name.removeprefix('test/')}"
        found[stable.removeprefix(f"{suite_root}/")] = paths
    return found


def _find_tests(name: str, suite_root: Path) -> list[Path]:
    tests = suite_root / "test"
    if not name.strip():
        raise ConformError("a test's path is empty")
    if not name.startswith((".", "/", "~")):
        inside = os.path.normpath(f"{name}/".removeprefix("test/"))
        if (tests / inside).exists():
            return [tests / inside]
        if "**" not in inside and (matches := sorted(tests.glob(inside))):
            return matches
    own = Path(os.path.expanduser(name))
    if own.exists():
        return [tests if own.resolve() == suite_root else own]
    directories = [str(path.relative_to(tests)) for pattern in ("*", "*/*") for path in tests.glob(pattern)]
    hint = suggest(name.removeprefix("test/"), directories)
    tops = ", ".join(sorted(path.name for path in tests.iterdir() if path.is_dir()))
    raise ConformError(f"{name}: no such test or directory; {hint if hint.endswith('?') else f'the suite has {tops}'}")
