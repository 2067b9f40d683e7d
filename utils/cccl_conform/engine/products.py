"""Keeps what was built in the cache, under a key of everything that went into it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from cccl_conform.base import digests, disks
from cccl_conform.engine.building import Built
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.dependencies import Dependencies
from cccl_conform.engine.inputs import InputChanged, package_digest
from cccl_conform.engine.libcudacxx import building as libcudacxx
from cccl_conform.engine.session import Session
from cccl_conform.engine.usage import checking
from cccl_conform.engine.variants import Variant
from cccl_conform.model.outcomes import Failure
from cccl_conform.ptx.proof import solving
from cccl_conform.testfiles.sources import Source

_STATES_KEPT = 3  # of a test's headers, so that undoing an edit or going back to a branch builds nothing


class Products:
    """One per worker."""

    def __init__(self, session: Session, compilers: Compilers) -> None:
        self._session = session
        self._compilers = compilers
        self._cache = session.cache
        self._enabled = session.settings.cache is not None
        self._dependencies = Dependencies(session.cache, session.inputs)

    def get(self, sources: Sequence[Source], variant: Variant, *, alone: bool = False) -> list[tuple[Built, bool]]:
        """Each source's product, and whether it came from the cache."""
        if not sources:
            return []
        common = self._common_key(sources[0], variant, alone or self._session.settings.isolate)
        keys = {s.path: digests.of_values(common, s.path, s.text, s.headers) for s in sources if s.cacheable}
        binaries: dict[str, bytes | None] = {"": b""}
        cached = {path: self._load(key, binaries) for path, key in keys.items()} if self._enabled else {}
        missing = [source for source in sources if not cached.get(source.path)]
        build = libcudacxx.build if missing and missing[0].conventions else checking.build
        fresh = build(self._session, self._compilers, variant, missing)
        if missing:
            self._require_steady_inputs(missing, fresh)
        # On a full disk, the list of the files that were read may be cut short.
        if self._enabled and missing and not disks.shortage(self._session.directory):
            self._store(missing, fresh, keys, self._compilers.recipe.job(missing[0], variant).search_path)
        return [(cached.get(source.path) or fresh[source.path], source.path not in fresh) for source in sources]

    def _common_key(self, source: Source, variant: Variant, alone: bool) -> str:
        session = self._session
        compiler, job = session.toolchain.compilers[variant.mode], self._compilers.recipe.job(source, variant)
        return digests.of_values(
            package_digest(),
            compiler.identity,
            job,
            digests.of_trees(path for path in job.paths_in_flags if os.path.isabs(path)),
            "" if all(map(os.path.isabs, job.paths_in_flags)) else os.getcwd(),
            variant,
            alone,
            source.directives.xfail if source.conventions else (),
            solving.version() if source.directives.proves else "",
        )

    def _load(self, key: str, binaries: dict[str, bytes | None]) -> Built | None:
        entries = self._cache.read_json(key) or ()
        entry = next((each for each in entries if self._dependencies.are_current(each.pop("read"))), None)
        if entry is None:
            return None
        if entry["binary"] not in binaries:
            binaries[entry["binary"]] = self._cache.read(entry["binary"])
        binary = binaries[entry["binary"]]
        failures = [Failure.from_json(failure) for failure in entry["failures"]]
        return None if binary is None else Built(**{**entry, "failures": failures, "binary": binary})

    def _require_steady_inputs(self, sources: Sequence[Source], fresh: dict[str, Built]) -> None:
        """A header edited during the run would give a result that is true of neither the old tree nor the new."""
        inputs = self._session.inputs
        lists = {id(built.read): built.read or [] for built in fresh.values()}
        headers = {header for source in sources for header in source.headers}
        others = {file for read in lists.values() for file in read if not inputs.holds(file)}
        # A test's own text was read once, and its headers have digests.
        inputs.require_unchanged(others - {source.path for source in sources} - dict(headers).keys())
        for path, digest in headers:
            if digests.of_file(path) != digest:
                raise InputChanged(path)

    def _store(
        self, sources: Sequence[Source], fresh: dict[str, Built], keys: dict[str, str], search_path: list[Path]
    ) -> None:
        in_key = {path for source in sources for path in (source.path, *dict(source.headers))}
        stored: dict[int, str] = {}  # by identity: the tests of one compilation share their binary and their list
        for path, key in keys.items():
            built = fresh.get(path)
            if not built or built.read is None:
                continue
            if id(built.read) not in stored:
                stored[id(built.read)] = self._dependencies.record(built.read, search_path, in_key)
            if built.binary and id(built.binary) not in stored:
                stored[id(built.binary)] = digests.of_bytes(built.binary)
                self._cache.write(stored[id(built.binary)], built.binary)
            entry = {**vars(built), "read": stored[id(built.read)], "binary": stored.get(id(built.binary), "")}
            entry["failures"] = [asdict(failure) for failure in built.failures]
            self._cache.write_json(key, [entry, *(self._cache.read_json(key) or ())][:_STATES_KEPT])
