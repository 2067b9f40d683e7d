"""What a matrix run leaves in a directory: an ordinary result file for each cell, and an index of them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cccl_conform.base import digests
from cccl_conform.base.documents import Table, read_json
from cccl_conform.base.writing import write_atomically
from cccl_conform.gate.matrix.definition import label_of
from cccl_conform.gate.matrix.shards import Shard
from cccl_conform.gate.verdict import Verdict
from cccl_conform.model.results import Results

FORMAT = 1
SHARD_INDEX = "shard.json"
SUMMARY = "matrix.json"
_SHARD_KIND = "cccl-conform shard"


@dataclass
class CellRecord:
    values: Mapping[str, str]  # by axis
    # Even a shard's results owe the whole cell, so that no part can be mistaken for a run that conforms.
    results: Results | None = None
    error: str = ""  # why it could not be judged, or not to the end
    # Digests of what all shards must agree on, by the words for it.
    basis: Mapping[str, str] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return label_of(self.values)


@dataclass
class ShardRecord:
    matrix: str  # Matrix.identity
    shard: Shard
    cells: list[CellRecord]

    def write(self, directory: Path) -> None:
        """The index comes last, so a shard that has one is whole."""
        cells = [
            {"values": cell.values, "error": cell.error, "basis": cell.basis, "digest": digest}
            for cell, digest in zip(self.cells, write_results(self.cells, directory), strict=True)
        ]
        index = {"format": FORMAT, "kind": _SHARD_KIND, "matrix": self.matrix, "shard": str(self.shard), "cells": cells}
        write_json(directory / SHARD_INDEX, index)

    @staticmethod
    def read(path: Path) -> ShardRecord:
        document = read_json(path)
        if document.data.get("kind") != _SHARD_KIND:
            raise document.error("this is not a shard; `cccl-conform matrix --shard K/N` writes them", "kind")
        document.require_format(FORMAT)
        document.allow_only(["format", "kind", "matrix", "shard", "cells"])
        text = document.get("shard", str)
        with document.blame("shard"):
            shard = Shard.parse(text)
        cells = [_read_cell(entry, index) for index, entry in enumerate(document.tables("cells"))]
        return ShardRecord(document.get("matrix", str), shard, cells)


def results_name(cell_index: int) -> str:
    return f"cell-{cell_index + 1}.json"


def write_results(cells: list[CellRecord], directory: Path) -> list[str]:
    """Returns each file's digest, which is empty for a cell without results."""
    written = []
    for index, cell in enumerate(cells):
        path = directory / results_name(index)
        if cell.results:
            cell.results.write(path, Verdict.of(cell.results).to_json())
        else:
            path.unlink(missing_ok=True)
        written.append(digests.of_file(path) if cell.results else "")
    return written


def write_json(path: Path, data: Mapping[str, Any]) -> None:
    write_atomically(path, json.dumps(data, indent=1) + "\n")


def _read_cell(entry: Table, index: int) -> CellRecord:
    entry.allow_only(["values", "error", "basis", "digest"])
    cell = CellRecord(
        entry.table("values").strings(), error=entry.get("error", str), basis=entry.table("basis").strings()
    )
    if digest := entry.get("digest", str):
        path = entry.path.with_name(results_name(index))
        cell.results = Results.read(path)
        if digests.of_file(path) != digest:
            raise entry.error(f"{path} is not the file that this shard wrote; run the shard again", "digest")
    elif not cell.error:
        raise entry.error("this cell has neither results nor an error")
    return cell
