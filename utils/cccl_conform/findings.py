"""Groups failures by cause, so that seventy forms with one bug are one finding."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from cccl_conform.outcome import Failure, Outcome


@dataclass(frozen=True)
class Finding:
    title: str
    outcomes: list[Outcome]  # the first is the example
    failure: Failure | None = None  # of the example
    link: str = ""

    @property
    def tests(self) -> list[str]:
        return sorted({outcome.path for outcome in self.outcomes})


def by_cause(outcomes: Iterable[Outcome]) -> list[Finding]:
    groups: dict[Hashable, list[Outcome]] = defaultdict(list)
    for outcome in sorted(outcomes, key=lambda each: each.name):
        groups[outcome.reason or "".join(failure.summary for failure in outcome.failures[:1])].append(outcome)
    return [Finding(str(key), group, next(iter(group[0].failures), None)) for key, group in groups.items()]


def by_reason(outcomes: Iterable[Outcome]) -> list[Finding]:
    groups: dict[str, list[Outcome]] = defaultdict(list)
    for outcome in sorted(outcomes, key=lambda each: each.name):
        groups[outcome.reason].append(outcome)
    return [Finding(reason, group, link=group[0].link) for reason, group in groups.items()]
