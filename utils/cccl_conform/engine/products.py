"""Keeps what was built in the cache, under a key of everything that went into it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import asdict

from cccl_conform.base import digests
from cccl_conform.engine.building import Builder, Built
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.planning import Variant
from cccl_conform.engine.session import Session
from cccl_conform.model.outcomes import Failure
from cccl_conform.testfiles.sources import Source

_PATH_FLAGS = ("-I", "-isystem", "-iquote", "-include", "--include-path=", "--pre-include=")


class Products:
    """One per worker."""

    def __init__(self, session: Session, compilers: Compilers) -> None:
        self._session = session
        self._compilers = compilers
        self._cache = session.cache
        self._enabled = session.settings.cache is not None
        self._current: dict[str, bool] = {}  # by key, whether a list of files still has its digests
        self._trees = tuple(str(tree) for tree in session.inputs.trees)

    def get(self, sources: Sequence[Source], variant: Variant, *, alone: bool = False) -> list[tuple[Built, bool]]:
        """Each source's product, and whether it came from the cache."""
        common = self._common_key(sources[0], variant, alone or self._session.settings.isolate)
        keys = {s.path: digests.of_values(common, s.path, s.text, s.headers) for s in sources if s.cacheable}
        binaries: dict[str, bytes | None] = {"": b""}
        cached = {path: self._load(key, binaries) for path, key in keys.items()} if self._enabled else {}
        missing = [source for source in sources if not cached.get(source.path)]
        fresh = Builder(self._session, self._compilers, variant).build(missing)
        if self._enabled and missing and self._inputs_unchanged(missing):
            self._store(missing, fresh, keys)
        return [(cached.get(source.path) or fresh[source.path], source.path not in fresh) for source in sources]

    def _common_key(self, source: Source, variant: Variant, alone: bool) -> str:
        session = self._session
        compiler, job = session.toolchain.compilers[variant.mode], self._compilers.recipe.job(source, variant)
        extra = source.directives.flags
        named = [flag.removeprefix(prefix) for flag in extra for prefix in _PATH_FLAGS if flag.startswith(prefix)]
        named += [flag for flag in extra if not flag.startswith("-")]
        return digests.of_values(
            session.inputs.digest,
            "" if compiler.lists_inputs else session.inputs.toolkit_digest,
            compiler.identity,
            job,
            digests.of_trees(path for path in named if os.path.isabs(path)),
            variant,
            alone,
        )

    def _load(self, key: str, binaries: dict[str, bytes | None]) -> Built | None:
        entry = self._cache.read_json(key)
        if entry is None or not self._is_current(entry.pop("read")):
            return None
        if entry["binary"] not in binaries:
            binaries[entry["binary"]] = self._cache.read(entry["binary"])
        binary = binaries[entry["binary"]]
        failures = [Failure.from_json(failure) for failure in entry["failures"]]
        return None if binary is None else Built(**{**entry, "failures": failures, "binary": binary})

    def _is_current(self, key: str) -> bool:
        if key not in self._current:
            files = self._cache.read_json(key)
            self._current[key] = files is not None and all(digests.of_file(path) == digest for path, digest in files)
        return self._current[key]

    def _inputs_unchanged(self, sources: Sequence[Source]) -> bool:
        """A header edited during the run would put a new result under an old key."""
        headers = {header for source in sources for header in source.headers}
        return self._session.inputs.unchanged() and all(digests.of_file(path) == digest for path, digest in headers)

    def _store(self, sources: Sequence[Source], fresh: dict[str, Built], keys: dict[str, str]) -> None:
        in_key = {path for source in sources for path in (source.path, *dict(source.headers))}
        stored: dict[int, str] = {}  # by identity: the tests of one compilation share their binary and their list
        for path, key in keys.items():
            built = fresh.get(path)
            if not built or built.read is None:
                continue
            if id(built.read) not in stored:
                others = [file for file in built.read if file not in in_key and not self._in_trees(file)]
                files = [(file, digests.of_file(file)) for file in others]
                stored[id(built.read)] = digests.of_values(files)
                self._cache.write_json(stored[id(built.read)], files)
            if built.binary and id(built.binary) not in stored:
                stored[id(built.binary)] = digests.of_bytes(built.binary)
                self._cache.write(stored[id(built.binary)], built.binary)
            entry = {**vars(built), "read": stored[id(built.read)], "binary": stored.get(id(built.binary), "")}
            self._cache.write_json(key, {**entry, "failures": [asdict(failure) for failure in built.failures]})

    def _in_trees(self, file: str) -> bool:
        return file.startswith(self._trees) and any(file == tree or file.startswith(f"{tree}/") for tree in self._trees)
