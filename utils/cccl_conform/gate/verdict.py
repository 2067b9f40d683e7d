"""The one answer of a run. It is worked out from the results alone, and never read from a file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from cccl_conform.gate.findings import Finding, by_cause, by_reason, by_title
from cccl_conform.model.kinds import Code
from cccl_conform.model.outcomes import Outcome
from cccl_conform.model.results import Results

_DECIDED = (Code.PASS, Code.EMULATED, Code.XPASS, Code.XFAIL, Code.FAIL, Code.TIMEOUT)


class Status(IntEnum):
    """Also the exit status."""

    CONFORMS = 0
    DOES_NOT_CONFORM = 1
    COULD_NOT_JUDGE = 2

    @property
    def words(self) -> str:
        return self.name.lower().replace("_", " ")

    @staticmethod
    def of_all(statuses: Iterable[Status]) -> Status:
        """A failure is certain whatever else is unknown, and no runs at all conform to nothing."""
        found = set(statuses)
        return Status.DOES_NOT_CONFORM if Status.DOES_NOT_CONFORM in found else max(found or {Status.COULD_NOT_JUDGE})


@dataclass(frozen=True)
class Verdict:
    results: Results
    counts: Counter[Code]  # of the results that count, which those of our reference do not
    new: list[Finding]
    known: list[Finding]
    fixed: list[Finding]
    unresolved: list[Finding]
    not_run: list[Finding]  # COMPILED and UNSUPPORTED, by reason
    reference: list[Outcome]
    doubts: list[str]  # each keeps the run from conforming

    @staticmethod
    def of(results: Results) -> Verdict:
        counted = [outcome for outcome in results.outcomes if not outcome.reference]

        def having(*codes: Code) -> list[Outcome]:
            return [outcome for outcome in counted if outcome.code in codes and not is_unresolved(outcome)]

        counts = Counter(map(counted_as, counted))
        return Verdict(
            results=results,
            counts=counts,
            new=by_cause(having(Code.FAIL, Code.TIMEOUT)),
            known=by_cause(having(Code.XFAIL)),
            fixed=by_reason(having(Code.XPASS)),
            unresolved=by_title(filter(is_unresolved, counted), why_unresolved),
            not_run=by_reason(having(Code.COMPILED, Code.UNSUPPORTED)),
            reference=[outcome for outcome in results.outcomes if outcome.reference],
            doubts=gaps(results) or _nothing_decided(results, counts),
        )

    @property
    def status(self) -> Status:
        return Status.DOES_NOT_CONFORM if self.new else Status.COULD_NOT_JUDGE if self.doubts else Status.CONFORMS

    def to_json(self) -> dict[str, Any]:
        findings = {"new": self.new, "known": self.known, "fixed": self.fixed}
        codes = Counter(outcome.code for outcome in self.results.outcomes if not outcome.reference)
        return {
            "status": self.status.words,
            "counts": {code.value: codes[code] for code in Code},
            "doubts": self.doubts,
            **{name: [finding.to_json() for finding in group] for name, group in findings.items()},
        }


def is_unresolved(outcome: Outcome) -> bool:
    """A time-out is held against the implementation only if a test was seen to loop."""
    loops = outcome.ran and bool(outcome.failures)
    return outcome.code is Code.UNRESOLVED or (outcome.code is Code.TIMEOUT and not loops)


def counted_as(outcome: Outcome) -> Code:
    if outcome.code is Code.XPASS and outcome.emulated:
        return Code.EMULATED
    return Code.UNRESOLVED if is_unresolved(outcome) else outcome.code


def why_unresolved(outcome: Outcome) -> str:
    if outcome.code is Code.TIMEOUT and outcome.failures:
        return f"{outcome.failures[0].summary}; try a larger --timeout"
    return outcome.reason or outcome.code.value


def gaps(results: Results) -> list[str]:
    """How the results fall short of exactly one answer for each that is owed."""
    given = Counter(outcome.name for outcome in results.outcomes)
    owed = set(results.owed)
    troubles = {
        "missing": owed - given.keys(),
        "repeated": {name for name, count in given.items() if count > 1},
        "not owed": given.keys() - owed,
        "unresolved": {each.name for each in results.outcomes if is_unresolved(each) and not each.reference},
    }
    return [
        f"{len(names)} of {len(owed)} results {'is' if len(names) == 1 else 'are'} {trouble}, such as {min(names)}"
        for trouble, names in troubles.items()
        if names
    ]


def _nothing_decided(results: Results, counts: Counter[Code]) -> list[str]:
    if any(counts[code] for code in _DECIDED):
        return []
    if results.changed_since and counts.keys() <= {Code.UNSUPPORTED}:
        return []  # nothing that could be judged has changed
    if not results.owed:
        return ["no test was selected, or none applies to these modes"]
    if counts[Code.COMPILED]:
        return ["the tests compiled, but none was run or decided"]
    return ["none of the tests applies to it" if counts else "only our reference was judged, not the implementation"]
