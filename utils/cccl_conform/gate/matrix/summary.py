"""The verdict on a whole matrix, its figures for each value of each axis, and what its failures have in common."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from cccl_conform.gate.findings import Finding, by_cause
from cccl_conform.gate.matrix.records import CellRecord, results_name
from cccl_conform.gate.verdict import Status, Verdict, counted_as, is_unresolved
from cccl_conform.model.kinds import Code
from cccl_conform.model.outcomes import Outcome
from cccl_conform.model.results import Results
from cccl_conform.model.setups import Setup

FORMAT = 2
_MODE = "mode"  # every matrix has this axis, whether or not its file does


@dataclass(frozen=True)
class Figures:
    results: int
    passed: int
    emulated: int
    failed: int
    known: int
    not_decided: int  # only compiled, unsupported or unresolved
    pass_rate: float | None  # the passed and emulated, of those that were decided
    total_seconds: float
    average_seconds: float
    longest_seconds: float
    cache_hits: int

    @staticmethod
    def of(outcomes: Sequence[Outcome]) -> Figures:
        counts = Counter(map(counted_as, outcomes))
        passed, failed = counts[Code.PASS] + counts[Code.XPASS], sum(map(is_failure, outcomes))
        held = passed + counts[Code.EMULATED]
        decided = held + failed + counts[Code.XFAIL]
        seconds = [outcome.seconds for outcome in outcomes if outcome.code is not Code.UNSUPPORTED]
        return Figures(
            results=len(outcomes),
            passed=passed,
            emulated=counts[Code.EMULATED],
            failed=failed,
            known=counts[Code.XFAIL],
            not_decided=len(outcomes) - decided,
            pass_rate=held / decided if decided else None,
            total_seconds=sum(seconds),
            average_seconds=sum(seconds) / max(len(seconds), 1),
            longest_seconds=max(seconds, default=0.0),
            cache_hits=sum(outcome.cached for outcome in outcomes),
        )


class Summary:
    def __init__(self, cells: Sequence[CellRecord], lost: Sequence[str] = ()) -> None:
        self.cells = cells
        self.lost = lost
        self.verdicts = [(cell.label, _verdict(cell)) for cell in cells]
        self.status = Status.of_all(
            [*(each.status for _, each in self.verdicts), *[Status.COULD_NOT_JUDGE] * bool(lost)]
        )

        self._by_value: dict[str, dict[str, list[Outcome]]] = defaultdict(dict)
        self._places: dict[int, Mapping[str, str]] = {}  # by the id of an outcome
        failures = []
        for cell in cells:
            for axis, value in cell.values.items():
                self._by_value[axis].setdefault(value, [])
            for outcome in counted(cell):
                place = self._places[id(outcome)] = {_MODE: outcome.mode, **cell.values}
                for axis, value in place.items():
                    self._by_value[axis].setdefault(value, []).append(outcome)
                failures += [outcome] * is_failure(outcome)
        self.findings: list[Finding] = by_cause(failures)
        self.shared = self.shared_by(failures)

    def figures(self) -> dict[str, dict[str, Figures]]:
        return {
            axis: {value: Figures.of(outcomes) for value, outcomes in values.items()}
            for axis, values in self._by_value.items()
        }

    def shared_by(self, failures: Sequence[Outcome]) -> dict[str, str]:
        """The axis values that these all have, where one of the same tests was decided otherwise under another."""
        places = [self._places[id(outcome)] for outcome in failures]
        paths = {outcome.path for outcome in failures}
        shared = {}
        for axis, value in places[0].items() if places else ():
            others = (outcomes for name, outcomes in self._by_value[axis].items() if name != value)
            if all(place[axis] == value for place in places) and any(_holds_in(each, paths) for each in others):
                shared[axis] = value
        return shared

    def to_json(self) -> dict[str, Any]:
        cells = [
            {
                "values": cell.values,
                "status": verdict.status.words,
                "doubts": verdict.doubts,
                "file": results_name(index) if cell.results else None,
            }
            for index, (cell, (_, verdict)) in enumerate(zip(self.cells, self.verdicts, strict=True))
        ]
        return {
            "format": FORMAT,
            "kind": "cccl-conform matrix",
            "status": self.status.words,
            "lost": list(self.lost),
            "failures_share": self.shared,
            "findings": [
                {
                    "title": each.title,
                    "grounds": each.grounds,
                    "tests": each.tests,
                    "share": self.shared_by(each.outcomes),
                }
                for each in self.findings
            ],
            "axes": {
                axis: {value: asdict(figures) for value, figures in values.items()}
                for axis, values in self.figures().items()
            },
            "cells": cells,
        }


def is_failure(outcome: Outcome) -> bool:
    return outcome.code in (Code.FAIL, Code.TIMEOUT) and not is_unresolved(outcome)


def counted(cell: CellRecord) -> list[Outcome]:
    """Results on our reference say nothing of the implementation."""
    return [outcome for outcome in cell.results.outcomes if not outcome.reference] if cell.results else []


def _verdict(cell: CellRecord) -> Verdict:
    """A cell that never started has one too, or the reports would leave it out."""
    verdict = Verdict.of(cell.results or Results(Setup("unknown", ""), []))
    return replace(verdict, doubts=[*filter(None, [cell.error]), *(verdict.doubts if cell.results else ())])


def _holds_in(outcomes: Iterable[Outcome], paths: set[str]) -> bool:
    holding = (Code.PASS, Code.EMULATED, Code.XPASS, Code.XFAIL)
    return any(outcome.path in paths and outcome.code in holding for outcome in outcomes)
