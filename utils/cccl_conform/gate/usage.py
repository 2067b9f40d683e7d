"""`compare --sources`: where the user's own sources name what a finding concerns."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.gate import names
from cccl_conform.gate.causes import family
from cccl_conform.gate.findings import Finding
from cccl_conform.implementations import facilities
from cccl_conform.testfiles.sources import SourceReader

_PTX = f"cuda::{facilities.PTX.namespace}::"
_CALL = re.compile(rf"\b{facilities.PTX.namespace}::(\w+)\s*[<(]")
_MOST_PLACES = 3


@dataclass
class Usage:
    places: dict[str, list[str]]  # by full name, each `file:line`
    _reader: SourceReader = field(default_factory=SourceReader)

    @staticmethod
    def scan(roots: Sequence[Path]) -> Usage:
        places: dict[str, list[str]] = defaultdict(list)
        for use in dict.fromkeys(
            names.uses_in(names.read_all(each for root in roots for each in names.source_files(root)))
        ):
            places[use.name].append(f"{use.file}:{use.line}")
        return Usage(dict(places))

    def notes(self, finding: Finding) -> list[str]:
        concerned = sorted({name for path in finding.tests for name in self._names_in(path)} & self.places.keys())
        return [f"your sources name {name.rpartition('::')[2]}: {_few(self.places[name])}" for name in concerned]

    def _names_in(self, test: str) -> set[str]:
        facility, parts = facilities.home_of(test), Path(test).parts
        if facility and facility is not facilities.PTX:
            # The directory says which function or iterator, or for offset_iterator which library.
            library = "thrust" if "thrust" in parts[:3] else "cuda"
            stems = {name for part in parts[2:-1] for name in (part, f"{part}_iterator") if name in facility.names}
            return {f"{library}::{prefix}{stem}" for stem in stems or {facility.name} for prefix in ("", "make_")}
        called: set[str] = set()
        with suppress(ConformError, ValueError):
            source = self._reader.read(SUITE_ROOT / test)
            texts = [source.text, *names.read_all(source.bodies).values()]
            called = {_PTX + name for text in texts for name in _CALL.findall(text)}
        # Its family, where the file is gone or calls through a header.
        stem = _PTX + family(test).rpartition("/")[2]
        return called or {name for name in self.places if name == stem or name.startswith(f"{stem}_")}


def _few(places: list[str]) -> str:
    more = len(places) - _MOST_PLACES
    return ", ".join(places[:_MOST_PLACES]) + (f" and {more} more" if more > 0 else "")
