"""Writes files so that a reader never sees half of one."""

from __future__ import annotations

import os
import stat
from contextlib import suppress
from pathlib import Path

from cccl_conform.base.errors import ConformError


def check_writable(path: Path) -> None:
    """Fails now, rather than after a long run, where `write_atomically` would."""
    if os.path.isdir(path):
        raise ConformError(f"cannot write {path}: it is a directory")
    if _is_stream(path):
        return
    nearest = next(parent for parent in Path(os.path.realpath(path)).parents if os.path.exists(parent))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise ConformError(f"cannot write {path}: {nearest} is not a writable directory")


def write_atomically(path: Path, text: str | bytes) -> None:
    """A reader sees the old file or the whole new one. Links and permissions are kept, and directories made."""
    content = text if isinstance(text, bytes) else text.encode(errors="backslashreplace")
    try:
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.write(content)
        else:
            _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        raise ConformError(f"cannot write {path}: {error.strerror}") from None


def empty(path: Path) -> None:
    """If it is a file. This works on a full disk too, and keeps links and permissions."""
    if _is_stream(path):
        return
    with suppress(FileNotFoundError, NotADirectoryError):
        try:
            os.truncate(path, 0)
        except PermissionError:
            path.unlink()


def _is_stream(path: Path) -> bool:
    """Such as a pipe or /dev/stdout, which must not be replaced even if it leads to a file."""
    return str(path).startswith(("/dev/std", "/dev/fd/")) or (os.path.exists(path) and not os.path.isfile(path))


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
