"""Content digests of values, files and trees."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path


def of_bytes(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def of_values(*values: object) -> str:
    return of_bytes(repr(values).encode(errors="backslashreplace"))


def of_file(path: str | Path) -> str:
    try:
        with open(path, "rb") as file:
            return of_bytes(file.read())
    except OSError:
        return "unreadable"


def stamp(path: str | Path) -> tuple[str, int, int, int]:
    """Changes whenever the file does. For programs and libraries, which are too large to read on every run."""
    try:
        status = os.stat(path)
    except OSError:
        return (str(path), -1, 0, 0)
    return (str(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def files_under(roots: Iterable[str | Path]) -> Iterator[str]:
    seen: set[str] = set()
    for root in roots:
        if os.path.isfile(root):
            yield str(root)
        for directory, subdirectories, names in os.walk(root, followlinks=True):
            real = os.path.realpath(directory)
            if real in seen:
                subdirectories.clear()
                continue
            seen.add(real)
            subdirectories[:] = sorted(name for name in subdirectories if name not in ("__pycache__", ".git"))
            yield from (os.path.join(directory, name) for name in sorted(names))


def of_trees(roots: Iterable[str | Path]) -> str:
    return of_values([(path, of_file(path)) for path in files_under(roots)])
