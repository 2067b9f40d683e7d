"""Divides a cell's batches among shards. Each shard works the division out alone, so it has to be repeatable."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from cccl_conform.base.errors import ConformError
from cccl_conform.engine.planning import Batch

SHARD_LIMIT = 10_000


@dataclass(frozen=True)
class Shard:
    number: int = 1
    count: int = 1

    @staticmethod
    def parse(text: str) -> Shard:
        match = re.fullmatch(r"\s*([0-9]{1,9})\s*/\s*([0-9]{1,9})\s*", text)
        if not match or not 1 <= int(match[1]) <= int(match[2]) <= SHARD_LIMIT:
            raise ConformError(f"the shard {text!r} is not K/N, with K from 1 to N and N at most {SHARD_LIMIT}")
        return Shard(int(match[1]), int(match[2]))

    def __str__(self) -> str:
        return f"{self.number}/{self.count}"

    @property
    def directory_name(self) -> str:
        return f"shard-{self.number}-of-{self.count}"

    def share(self, batches: Sequence[Batch], cell_index: int) -> list[Batch]:
        """Each batch in turn goes to the shard with the least work. Each cell starts at another shard."""
        loads = [0] * self.count
        own = []
        for batch in batches:
            lightest = loads.index(min(loads))
            loads[lightest] += batch.weight
            if (lightest + cell_index) % self.count == self.number - 1:
                own.append(batch)
        return own
