"""Lists the results that are owed: one for each test file in each mode that applies to it."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base import digests, pool
from cccl_conform.base.errors import ConformError, MalformedTest
from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.engine.session import Session
from cccl_conform.model.kinds import Mode
from cccl_conform.testfiles.libcudacxx import conventions
from cccl_conform.testfiles.sources import Source, SourceReader

_NOT_TESTS = (".h", ".inc", ".md", "~", "lit.cfg.py", "lit.local.cfg", ".pyc")
_FILES_PER_TASK = 200


@dataclass(frozen=True)
class Case:
    path: str  # from the suite's root; absolute for a file outside it
    mode: Mode
    source: Source | None
    malformed: str = ""  # why there is no source

    @property
    def name(self) -> str:
        return f"{self.path}/{self.mode}"

    def __hash__(self) -> int:
        return hash(self.name)


def cases_of(session: Session, file: str, name: str) -> list[Case]:
    if not _is_test(session, file):
        return []
    try:
        source = session.reader.read(file)
    except MalformedTest as error:
        return [Case(name, mode, None, str(error)) for mode in session.modes]
    return [Case(name, mode, source) for mode in session.modes if mode in source.directives.modes]


def read_ahead(session: Session, files: Iterable[str], workers: int) -> None:
    """Spares `cases_of` the reading, where there is enough of it to be worth other processes."""
    unread = [file for file in files if _is_test(session, file) and file not in session.reader.sources]
    shares = [unread[start : start + _FILES_PER_TASK] for start in range(0, len(unread), _FILES_PER_TASK)]
    with contextlib.suppress(ConformError):  # a worker died, and `cases_of` will do its part
        for source in pool.spread(session.reader.fresh().fresh, _read_sound, shares, workers):
            session.reader.sources[source.path] = source


def _read_sound(reader: SourceReader, files: list[str]) -> list[Source]:
    sources = []
    for file in files:
        with contextlib.suppress(MalformedTest):  # `cases_of` will meet it again
            sources.append(reader.read(file))
    return sources


def _is_test(session: Session, file: str) -> bool:
    has_its_suffix = (
        file.endswith(conventions.SUFFIXES) if session.reader.tree_of(file) else not file.endswith(_NOT_TESTS)
    )
    return has_its_suffix and not os.path.basename(file).startswith(".")


def discover(session: Session, paths: Iterable[Path], workers: int = 1) -> list[Case]:
    roots = [os.path.realpath(path) for path in paths]
    for root in roots:
        if not os.path.exists(root):
            raise ConformError(f"{root}: no such test or directory")
    files = sorted(set(digests.files_under(roots)))
    read_ahead(session, files, workers)
    named: dict[str, str] = {}
    for file in files:
        tree = session.reader.tree_of(file)
        name = tree.name_of(file) if tree else file.removeprefix(f"{SUITE_ROOT}/")
        if named.setdefault(name, file) != file:
            raise ConformError(f"{named[name]} and {file} are both {name}; name the tests of one checkout")
    return [case for name, file in named.items() for case in cases_of(session, file, name)]
