"""What changed between two runs, and whether the upgrade is safe. Known defects excuse nothing here."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, replace
from enum import Enum, auto

from cccl_conform.gate.findings import Finding, by_cause, by_family, by_title
from cccl_conform.gate.likeness import Likeness
from cccl_conform.gate.verdict import Status, gaps, is_unresolved
from cccl_conform.model.kinds import Code, NotRun
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.results import Results
from cccl_conform.testfiles.directives import Kind

_REJECTIONS = (Kind.FAIL.value, Kind.RUNFAIL.value)
_NOT_MADE = "checks that were not made in both runs"


class Change(Enum):
    SAME = auto()  # decided in both, and right in both
    BROKE = auto()
    FIXED = auto()
    ADDED = auto()
    ADDED_FAILING = auto()
    REMOVED = auto()
    RETIRED = auto()  # its loss breaks no working code
    STILL_FAILING = auto()
    NOT_RUN = auto()  # compiled only
    ABSENT = auto()  # neither has it
    UNKNOWN = auto()


_DECIDED_IN_BOTH = (Change.SAME, Change.BROKE, Change.FIXED, Change.REMOVED, Change.STILL_FAILING)


@dataclass(frozen=True)
class Comparison:
    findings: dict[Change, list[Finding]]
    doubts: list[str]

    @staticmethod
    def of(old: Results, new: Results) -> Comparison:
        before, after = ({outcome.name: outcome for outcome in run.outcomes} for run in (old, new))
        likeness = Likeness.of(old.setup, new.setup)
        changed: dict[Change, list[Outcome]] = defaultdict(list)
        for name in sorted(before.keys() | after.keys()):
            change = _classify(before.get(name), after.get(name), likeness)
            from_old = name not in after or change in (Change.FIXED, Change.REMOVED, Change.RETIRED)
            changed[change].append(before[name] if from_old else after[name])

        # New forms that share a cause with a regression belong to that finding.
        failing = by_cause(
            [*changed[Change.BROKE], *changed[Change.ADDED_FAILING]],
            lambda outcome: _fresh_failures(before[outcome.name], outcome, likeness),
            is_minor=lambda outcome: _lacks(before[outcome.name]),
        )
        broke = [finding for finding in failing if not _lacks(before[finding.outcomes[0].name])]
        findings = {
            Change.BROKE: [replace(finding, notes=_history(finding, before)) for finding in broke],
            Change.ADDED_FAILING: [finding for finding in failing if _lacks(before[finding.outcomes[0].name])],
            **{change: by_cause(changed[change]) for change in (Change.FIXED, Change.STILL_FAILING)},
            **{change: by_family(changed[change]) for change in (Change.ADDED, Change.RETIRED)},
            Change.REMOVED: by_family(changed[Change.REMOVED], "removed or changed in "),
            Change.NOT_RUN: by_title(changed[Change.NOT_RUN], _why_not_compared),
        }
        return Comparison(findings, _doubts(old, new, changed))

    @property
    def status(self) -> Status:
        if self.findings[Change.BROKE] or self.findings[Change.REMOVED]:
            return Status.DOES_NOT_CONFORM
        return Status.COULD_NOT_JUDGE if self.doubts else Status.CONFORMS


def _classify(old: Outcome | None, new: Outcome | None, likeness: Likeness) -> Change:
    if not new:
        return Change.ABSENT if old and _lacks(old) else Change.UNKNOWN
    if not old:
        return Change.UNKNOWN if _fails(new) else Change.ABSENT
    if _lacks(old) and _lacks(new):
        return Change.ABSENT
    if any(is_unresolved(each) and not each.reference for each in (old, new)):
        return Change.UNKNOWN
    if _lacks(old):
        if not _fails(new):
            return Change.ADDED if _not_offered(old) else Change.ABSENT
        return Change.ADDED_FAILING if _not_offered(old) else Change.UNKNOWN
    if _lacks(new):
        if not _not_offered(new):
            return Change.UNKNOWN
        return Change.RETIRED if _fails(old) or old.path.endswith(_REJECTIONS) else Change.REMOVED
    return _classify_offered(old, new, likeness)


def _classify_offered(old: Outcome, new: Outcome, likeness: Likeness) -> Change:
    if _fails(new):
        fresh = _fresh_failures(old, new, likeness)
        if _fails(old) and not fresh:
            return Change.STILL_FAILING
        unseen = _could_hide(old, fresh)
        if unseen and old.code is Code.COMPILED and new.code is Code.XFAIL and new.emulated:
            return Change.NOT_RUN  # as results from before the emulator have it
        return Change.UNKNOWN if unseen or not _share_a_target(old, new) else Change.BROKE
    if _fails(old):
        unseen = _could_hide(new, old.failures)
        return Change.NOT_RUN if unseen or not _share_a_target(old, new) else Change.FIXED
    return Change.NOT_RUN if Code.COMPILED in (old.code, new.code) else Change.SAME


def _fails(outcome: Outcome) -> bool:
    return outcome.code in (Code.FAIL, Code.TIMEOUT, Code.XFAIL) and not outcome.reference


def _lacks(outcome: Outcome) -> bool:
    return outcome.reference or outcome.code is Code.UNSUPPORTED


def _not_offered(outcome: Outcome) -> bool:
    return outcome.reference or outcome.not_run in (NotRun.NOT_OWED, NotRun.ABSENT)


def _share_a_target(old: Outcome, new: Outcome) -> bool:
    return old.targets == new.targets or not set(old.targets).isdisjoint(new.targets)


def _fresh_failures(old: Outcome, new: Outcome, likeness: Likeness) -> list[Failure]:
    return new.failures if _lacks(old) else likeness.fresh_failures(old, new)


def _could_hide(outcome: Outcome, failures: list[Failure]) -> bool:
    """Whether checks that it left unmade are those in which the other run failed."""
    if outcome.not_run is NotRun.UNDECIDED:
        return not any(failure.kind.quotes_the_compiler for failure in failures)
    if not all(failure.kind.can_need_a_run for failure in failures):
        return False
    # A GPU and the emulator each see faults that the other cannot.
    ran_elsewhere = outcome.ran and all(failure.emulated != outcome.emulated for failure in failures)
    return outcome.code is Code.COMPILED or (ran_elsewhere and bool(failures))


def _why_not_compared(new: Outcome) -> str:
    return f"only compiled before, and a known defect now: {new.reason}" if _fails(new) else _NOT_MADE


def _history(finding: Finding, before: dict[str, Outcome]) -> tuple[str, ...]:
    offered = [before[outcome.name] for outcome in finding.outcomes if not _lacks(before[outcome.name])]
    notes = ["it failed before too, but in another way"] if all(map(_fails, offered)) else []
    if added := len(finding.tests) - len({outcome.path for outcome in offered}):
        notes.append(f"{added} of these tests did not apply before")
    return tuple(notes)


def _doubts(old: Results, new: Results, changed: dict[Change, list[Outcome]]) -> list[str]:
    doubts = [f"in the {age} run, {gap}" for age, run in (("old", old), ("new", new)) for gap in gaps(run)]
    if unknown := changed[Change.UNKNOWN]:
        doubts.append(
            f"{len(unknown)} of the results cannot be compared, such as {unknown[0].name}; "
            "both runs need the same tests, modes, targets and GPU, and the same value of emulate"
        )
    if not doubts and not any(changed[each] for each in _DECIDED_IN_BOTH):
        doubts.append("no test was decided in both runs")
    return doubts
