"""Lists the results that are owed: one for each test file in each mode that applies to it."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.engine import digests
from cccl_conform.engine.session import Session
from cccl_conform.engine.sources import Source
from cccl_conform.errors import ConformError, MalformedTest
from cccl_conform.locations import SUITE_ROOT

_NOT_TESTS = (".h", ".inc", ".md", "~", "lit.cfg.py", "lit.local.cfg", ".pyc")


@dataclass(frozen=True)
class Case:
    path: str  # from the suite's root; absolute for a file outside it
    mode: str
    source: Source | None
    malformed: str = ""  # why there is no source

    @property
    def name(self) -> str:
        return f"{self.path}/{self.mode}"

    def __hash__(self) -> int:
        return hash(self.name)


def cases_of(session: Session, file: Path, name: str) -> list[Case]:
    if file.name.startswith(".") or file.name.endswith(_NOT_TESTS):
        return []
    try:
        source = session.reader.read(file)
    except MalformedTest as error:
        return [Case(name, mode, None, str(error)) for mode in session.modes]
    return [Case(name, mode, source) for mode in session.modes if mode in source.directives.modes]


def discover(session: Session, paths: Iterable[Path]) -> list[Case]:
    roots = [os.path.realpath(path) for path in paths]
    for root in roots:
        if not os.path.exists(root):
            raise ConformError(f"{root}: no such test or directory")
    files = sorted(set(digests.files_under(roots)))
    return [case for file in files for case in cases_of(session, Path(file), file.removeprefix(f"{SUITE_ROOT}/"))]
