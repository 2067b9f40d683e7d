"""A content-addressed store that several runs may share. A damaged entry is a miss."""

from __future__ import annotations

import contextlib
import json
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cccl_conform.base import digests
from cccl_conform.base.errors import ConformError

_LAYOUT = "builds-1"
_BLOCK = 4096
_REFRESH_SECONDS = 600


class Cache:
    def __init__(self, directory: Path) -> None:
        self.root = directory / _LAYOUT
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.root).close()
        except OSError as error:
            raise ConformError(f"cannot use the cache {directory}: {error.strerror}; try cache=none") from None

    def _path(self, key: str) -> str:
        return f"{self.root}/{key[:2]}/{key[2:]}"

    def read(self, key: str) -> bytes | None:
        try:
            with open(self._path(key), "rb") as file:
                checksum, _, data = file.read().partition(b"\n")
                # The modification time orders entries for trimming.
                if time.time() - os.fstat(file.fileno()).st_mtime > _REFRESH_SECONDS:
                    with contextlib.suppress(OSError):
                        os.utime(file.fileno())
        except OSError:
            return None
        return data if checksum == digests.of_bytes(key.encode() + data).encode() else None

    def write(self, key: str, data: bytes) -> None:
        """Best effort: a full disk costs speed, not a verdict."""
        path = self._path(key)
        partial = f"{path}.{os.urandom(6).hex()}"
        with contextlib.suppress(OSError):
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(partial, "wb") as file:
                file.write(digests.of_bytes(key.encode() + data).encode() + b"\n" + data)
            os.replace(partial, path)
            with open(self.root / "growth", "ab") as growth:
                growth.write(b"%d\n" % (len(data) + _BLOCK))

    def read_json(self, key: str) -> Any:
        data = self.read(key)
        return None if data is None else json.loads(data)

    def write_json(self, key: str, value: object) -> None:
        self.write(key, json.dumps(value).encode())

    def remember(self, identity: object, compute: Callable[[], Any]) -> Any:
        key = digests.of_values(identity)
        value = self.read_json(key)
        if value is None:
            value = compute()
            self.write_json(key, value)
        return value

    def trim(self, limit: int) -> None:
        """Drops the least recently used entries. A tally of what was written spares most runs the scan."""
        growth = self.root / "growth"
        with contextlib.suppress(OSError):
            if sum(int(size) for size in growth.read_bytes().split() if size.isdigit()) <= limit:
                return
            entries = [digests.stamp(path) for path in digests.files_under([self.root]) if path != str(growth)]
            kept = total = 0
            for path, size, _, _ in sorted(entries, key=lambda entry: -entry[2]):
                total += size + _BLOCK
                if total <= limit * 0.8:
                    kept = total
                else:
                    Path(path).unlink(missing_ok=True)
            growth.write_bytes(b"%d\n" % kept)
