"""What a compilation rests on: the files that it read, and whatever could be found in their place."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Collection, Iterable
from pathlib import Path

from cccl_conform.base import digests
from cccl_conform.base.cache import Cache
from cccl_conform.engine.inputs import SharedInputs

_ASKED_FOR = re.compile(rb'_(?:include|INCLUDE)\s*\(\s*[<"]([^>"\n]+)')  # __has_include, or a macro for it


class Dependencies:
    """One per worker. A record is kept in the cache, and is shared by the compilations that read the same files."""

    def __init__(self, cache: Cache, inputs: SharedInputs) -> None:
        self._cache = cache
        self._inputs = inputs
        self._asked_by = functools.cache(_asked_by)
        self._exists = functools.cache(os.path.exists)
        self._digest_of = functools.cache(lambda path: inputs.digests.get(path) or digests.of_file(path))
        self._current: dict[str, bool] = {}

    def record(self, read: Collection[str], search_path: Iterable[Path], in_key: Collection[str] = ()) -> str:
        """Its key. The files `in_key` are those that the caller keeps track of itself."""
        directories = list(map(str, search_path))
        # No compiler lists a file that it looked for in vain.
        sought = {
            os.path.join(directory, name)
            for file in {*read, *in_key}
            for name in self._asked_by(file)
            for directory in (os.path.dirname(file), *directories)
        }
        sought.update(self._earlier_places(read, directories))
        files = [(file, self._inputs.digests.get(file) or digests.of_file(file)) for file in read if file not in in_key]
        record = {
            "files": files,
            "names": (names := sorted({os.path.basename(file) for file in read})),
            "namesakes": self._namesakes(names),
            "sought": [(place, self._exists(place)) for place in sorted(sought)],
        }
        key = digests.of_values(record)
        self._cache.write_json(key, record)
        return key

    def are_current(self, key: str) -> bool:
        if key not in self._current:
            record = self._cache.read_json(key)
            self._current[key] = (
                record is not None
                and all(self._digest_of(file) == digest for file, digest in record["files"])
                and self._namesakes(record["names"]) == record["namesakes"]
                and all(self._exists(place) == existed for place, existed in record["sought"])
            )
        return self._current[key]

    def _namesakes(self, names: Iterable[str]) -> str:
        """A header of the implementation can only be found in place of one with the same last name."""
        return digests.of_values([self._inputs.by_name.get(name) for name in names])

    def _earlier_places(self, read: Iterable[str], directories: list[str]) -> Iterable[str]:
        """Where one of the user's own headers would be shadowed."""
        own = [each for each in directories if not self._inputs.is_include_directory(each)]
        for index, directory in enumerate(own[1:], 1):
            for name in (file[len(directory) + 1 :] for file in read if file.startswith(f"{directory}/")):
                yield from (os.path.join(earlier, name) for earlier in own[:index])


def _asked_by(file: str) -> list[str]:
    try:
        data = Path(file).read_bytes()
    except OSError:  # its digest says so
        return []
    asks = b"has_include" in data or b"HAS_INCLUDE" in data
    return list(map(os.fsdecode, _ASKED_FOR.findall(data))) if asks else []
