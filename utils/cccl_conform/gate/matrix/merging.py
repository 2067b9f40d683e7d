"""Joins shards into the record of a whole matrix."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.gate.matrix.records import SHARD_INDEX, CellRecord, ShardRecord


def merge(paths: Sequence[Path]) -> tuple[list[CellRecord], list[str]]:
    """The cells, and a line for each shard that is lost."""
    found = {index: ShardRecord.read(index) for index in _find_indexes(paths)}
    _check_one_run(found)
    shards = sorted(found.values(), key=lambda record: record.shard.number)
    count, present = shards[0].shard.count, {record.shard.number for record in shards}
    lost = [f"shard {number}/{count} is lost" for number in range(1, count + 1) if number not in present]
    cells = [
        _merge_cell({str(record.shard): record.cells[index] for record in shards})
        for index in range(len(shards[0].cells))
    ]
    return cells, lost


def _find_indexes(paths: Sequence[Path]) -> list[Path]:
    indexes: dict[str, Path] = {}
    for path in paths:
        if not path.exists():
            raise ConformError(f"{path} does not exist")
        for index in sorted(path.rglob(SHARD_INDEX)) if path.is_dir() else [path]:
            indexes.setdefault(os.path.realpath(index), index)
    if not indexes:
        raise ConformError(f"no shard has finished: there is no {SHARD_INDEX} in {', '.join(map(str, paths))}")
    return list(indexes.values())


def _check_one_run(found: dict[Path, ShardRecord]) -> None:
    first_path, first = next(iter(found.items()))
    seen: dict[int, Path] = {}
    for path, record in found.items():
        if record.matrix != first.matrix or [c.values for c in record.cells] != [c.values for c in first.cells]:
            raise ConformError(f"{first_path} and {path} come from different matrices")
        if record.shard.count != first.shard.count:
            raise ConformError(f"{first_path} is shard {first.shard}, but {path} is {record.shard}: not one division")
        if (other := seen.setdefault(record.shard.number, path)) != path:
            raise ConformError(f"shard {record.shard} is repeated: {other} and {path}")


def _merge_cell(parts: dict[str, CellRecord]) -> CellRecord:
    errors = {part.error: shard for shard, part in reversed(parts.items()) if part.error}
    merged = CellRecord(next(iter(parts.values())).values)
    merged.error = "; ".join(f"in shard {shard}, {error}" for error, shard in errors.items())
    first_shard = ""
    for shard, part in parts.items():
        if not part.results:
            continue
        if not merged.results:
            first_shard, merged.basis = shard, part.basis
            merged.results = replace(part.results, outcomes=[], seconds=0.0)
        if differing := [
            name for name in {**merged.basis, **part.basis} if merged.basis.get(name) != part.basis.get(name)
        ]:
            raise ConformError(f"for {part.label}, shards {first_shard} and {shard} differ in their {differing[0]}")
        merged.results.outcomes += part.results.outcomes
        merged.results.seconds += part.results.seconds
    return merged
