"""Groups results, so that seventy forms with one bug are one finding."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace

from cccl_conform.gate import causes
from cccl_conform.model.kinds import Code, FailureKind, Grounds, Harm, Mode
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.testfiles.directives import Kind

_Member = tuple[Outcome, Failure]
# The clearest evidence makes the best example.
_EXAMPLE_KINDS = (FailureKind.INSTRUCTION, FailureKind.VALUE, FailureKind.COMPILE)
_MOST_NAMES = 4


@dataclass(frozen=True)
class Finding:
    title: str
    outcomes: list[Outcome]  # the first is the example
    failure: Failure | None = None  # of the example
    link: str = ""
    known: bool = False
    notes: tuple[str, ...] = ()
    undocumented_tests: int = 0  # those of a documented finding that rest on other grounds

    @property
    def grounds(self) -> Grounds | None:
        """Those of the example, since that is what a reader reports."""
        return self.failure.grounds if self.failure else None

    @property
    def harm(self) -> Harm | None:
        return self.failure.harm if self.failure and self.known else None

    @property
    def tests(self) -> list[str]:
        return sorted({outcome.path for outcome in self.outcomes})

    def to_json(self) -> dict[str, object]:
        names = sorted(outcome.name for outcome in self.outcomes)
        return {
            "title": self.title,
            "link": self.link,
            "grounds": self.grounds,
            "harm": self.harm,
            "notes": list(self.notes),
            "results": names,
        }


def by_cause(
    outcomes: Iterable[Outcome],
    failures_of: Callable[[Outcome], list[Failure]] = lambda outcome: outcome.failures,
    is_minor: Callable[[Outcome], bool] = lambda _: False,
) -> list[Finding]:
    """New causes first, then known defects; the largest first in each. A minor result is the last choice of example."""

    def rank(member: _Member) -> tuple[bool, bool, int, bool, bool, int, str]:
        outcome, failure = member
        clarity = (*_EXAMPLE_KINDS, failure.kind).index(failure.kind)
        has_main = not outcome.path.endswith(Kind.COMPILE.value)  # and so a longer reproducer
        is_nvrtc = outcome.mode is Mode.NVRTC
        return (is_minor(outcome), _undocumented(failure), clarity, has_main, is_nvrtc, len(outcome.path), outcome.name)

    new: list[_Member] = []
    known: dict[str, list[_Member]] = defaultdict(list)
    for outcome in outcomes:
        failures = failures_of(outcome) or [Failure(FailureKind.STATUS, outcome.reason or outcome.code.value)]
        if outcome.code is Code.XFAIL:
            for reason, failure in {each.known or outcome.reason: each for each in reversed(failures)}.items():
                known[reason].append((outcome, failure))
        else:
            new.append((outcome, min(failures, key=lambda each: (bool(each.known), _undocumented(each)))))
    findings = [_finding(sorted(group, key=rank), "") for group in _connected(new)]
    findings += [_finding(sorted(group, key=rank), reason) for reason, group in known.items()]
    return sorted(findings, key=lambda finding: (finding.known, -len(finding.outcomes), finding.title))


def by_reason(outcomes: Iterable[Outcome]) -> list[Finding]:
    return by_title(outcomes, lambda outcome: outcome.reason or outcome.code.value)


def by_title(outcomes: Iterable[Outcome], title_of: Callable[[Outcome], str]) -> list[Finding]:
    groups: dict[str, list[Outcome]] = defaultdict(list)
    for outcome in sorted(outcomes, key=lambda each: each.name):
        groups[title_of(outcome)].append(outcome)
    findings = [Finding(title, group, link=_link(group, title)) for title, group in groups.items()]
    return sorted(findings, key=lambda finding: (-len(finding.outcomes), finding.title))


def by_family(outcomes: list[Outcome], prefix: str = "") -> list[Finding]:
    """A file's name starts with the wrapper or operation that it tests."""
    findings = []
    for finding in by_title(outcomes, lambda outcome: prefix + causes.family(outcome.path)):
        names = sorted({os.path.basename(test).partition(".")[0] for test in finding.tests}, key=lambda n: (len(n), n))
        more = f" and {len(names) - _MOST_NAMES} more" if len(names) > _MOST_NAMES else ""
        findings.append(replace(finding, title=f"{finding.title}: {', '.join(names[:_MOST_NAMES])}{more}"))
    return findings


def _finding(members: list[_Member], known_reason: str) -> Finding:
    outcomes = [outcome for outcome, _ in members]
    title = known_reason or causes.title(members)
    example = members[0][1]
    documented = {outcome.path for outcome, failure in members if not _undocumented(failure)}
    others = 0 if _undocumented(example) else len({outcome.path for outcome in outcomes} - documented)
    return Finding(title, outcomes, example, _link(outcomes, title), bool(known_reason), undocumented_tests=others)


def _undocumented(failure: Failure) -> bool:
    return failure.grounds is not Grounds.DOCUMENTED


def _link(outcomes: list[Outcome], reason: str) -> str:
    return next((outcome.link for outcome in outcomes if outcome.reason == reason), "")


def _connected(members: list[_Member]) -> list[list[_Member]]:
    """Union-find over their clues."""
    leaders = list(range(len(members)))

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    first_with: dict[Hashable, int] = {}
    for index, member in enumerate(members):
        for clue in causes.clues(*member):
            leaders[leader(index)] = leader(first_with.setdefault(clue, index))
    groups: dict[int, list[_Member]] = defaultdict(list)
    for index, member in enumerate(members):
        groups[leader(index)].append(member)
    return list(groups.values())
