"""Shortens the sections that do not change a verdict, so that the summary of a clean run fits one screen."""

from __future__ import annotations

from cccl_conform.base.wording import count
from cccl_conform.gate.findings import Finding, by_title
from cccl_conform.model.kinds import Code, Harm, NotRun
from cccl_conform.model.outcomes import Outcome

_FEW = 5
_INAPPLICABLE = {
    NotRun.NOT_OWED: "not a part of this version",
    NotRun.NO_TARGET: "none of this run's targets applies",
}


def first_few(findings: list[Finding]) -> list[Finding]:
    if len(findings) <= _FEW + 1:
        return findings
    rest = [outcome for finding in findings[_FEW:] for outcome in finding.outcomes]
    return [*findings[:_FEW], Finding(f"and {count(len(findings) - _FEW, 'other')}", rest)]


def most_harmful(findings: list[Finding]) -> list[Finding]:
    return first_few(sorted(findings, key=lambda finding: [*Harm, None].index(finding.harm)))


def without_the_inapplicable(findings: list[Finding]) -> list[Finding]:
    """What applies and was not decided leads, and is never left out."""
    left_open = [finding for finding in findings if not _is_inapplicable(finding.outcomes[0])]
    others = [outcome for finding in findings if _is_inapplicable(finding.outcomes[0]) for outcome in finding.outcomes]
    return [*left_open, *by_title(others, _kind_of_reason)]


def _is_inapplicable(outcome: Outcome) -> bool:
    return outcome.code is Code.UNSUPPORTED and outcome.not_run in (*_INAPPLICABLE, NotRun.TOOLCHAIN)


def _kind_of_reason(outcome: Outcome) -> str:
    return _INAPPLICABLE.get(outcome.not_run or NotRun.TOOLCHAIN, "ruled out by these compilers, modes or standards")
