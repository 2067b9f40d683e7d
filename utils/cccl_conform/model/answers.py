"""What a check on emitted code can answer. "Undecided" is never counted with the other two."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from cccl_conform.model.outcomes import Failure


@dataclass(frozen=True)
class Holds:
    pass


@dataclass(frozen=True)
class Refuted:
    failures: tuple[Failure, ...]


@dataclass(frozen=True)
class Undecided:
    reason: str


Answer = Holds | Refuted | Undecided


def all_of(answers: Iterable[Answer]) -> Answer:
    """A failure is certain whatever else is undecided."""
    given = list(answers)
    if failures := tuple(each for answer in given if isinstance(answer, Refuted) for each in answer.failures):
        return Refuted(failures)
    return next((answer for answer in given if isinstance(answer, Undecided)), Holds())
