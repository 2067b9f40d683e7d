"""What a report says, apart from how each format shows it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.base.wording import count
from cccl_conform.gate.findings import Finding, by_cause, by_family, by_reason, by_title
from cccl_conform.gate.verdict import Status, Verdict, why_unresolved
from cccl_conform.model.kinds import Code, Mode, NotRun, Weakness, Word
from cccl_conform.model.outcomes import Outcome
from cccl_conform.model.results import Results
from cccl_conform.model.setups import Setup
from cccl_conform.reports import shortening

Run = tuple[str, Verdict]  # with its label

TALLIES = {
    "passed": (Code.PASS, Code.XPASS),
    "emulated": (Code.EMULATED,),
    "failed": (Code.FAIL, Code.TIMEOUT),
    "known to fail": (Code.XFAIL,),
    "compiled only": (Code.COMPILED,),
    "not applicable": (Code.UNSUPPORTED,),
    "unresolved": (Code.UNRESOLVED,),
}
_WEAKNESSES = {Weakness.ANY_ERROR: "on any compiler error", Weakness.NO_CHECK: "with no assert executed"}
_MOST_LABELS = 8


class Tone(Word):
    """Also a class in page.css."""

    NEUTRAL = "neutral"
    BAD = "bad"
    KNOWN = "known"
    GOOD = "good"


@dataclass(frozen=True)
class Section:
    heading: str
    findings: list[Finding]
    tone: Tone = Tone.NEUTRAL
    in_all_runs: bool = False  # its findings list one run's results, but hold for the others too
    shorten: Callable[[list[Finding]], list[Finding]] | None = None  # to a few lines, where there is little room

    @property
    def is_bad(self) -> bool:
        return self.tone is Tone.BAD


@dataclass(frozen=True)
class Report:
    status: Status
    headline: str
    runs: Sequence[Run]
    sections: Sequence[Section]  # none is empty
    doubts: Sequence[str]
    is_comparison: bool = False

    @property
    def caveats(self) -> list[str]:
        """What a reader must know before trusting the answer, though it does not change it."""
        outcomes = [each for _, run in self.runs for each in run.results.outcomes if not each.reference]
        caveats = []
        if undecided := sum(each.not_run is NotRun.UNDECIDED for each in outcomes):
            caveats.append(f"{count(undecided, 'result')} undecided: the emitted code could not be followed")
        if weak := Counter(each.weak for each in outcomes if each.weak):
            kinds = [f"{number} {_WEAKNESSES[kind]}" for kind, number in sorted(weak.items())]
            caveats.append(f"weak passes, as libcu++'s rules allow: {', and '.join(kinds)}")
        riding = sum(failure.with_first for each in outcomes for failure in each.failures)
        if riding and not self.is_comparison:
            caveats.append(
                f"{count(riding, 'failure')} excused only by following a known one, as expectations of format 1 allow; "
                "`run --write-expectations FILE` makes the file exact"
            )
        return caveats

    @staticmethod
    def of(runs: Sequence[Run], doubts: Sequence[str] = ()) -> Report:
        def gathered(findings_of: Callable[[Verdict], list[Finding]]) -> list[Outcome]:
            members = (each for _, verdict in runs for finding in findings_of(verdict) for each in finding.outcomes)
            return list({id(outcome): outcome for outcome in members}.values())

        new, known = by_cause(gathered(lambda v: v.new)), by_cause(gathered(lambda v: v.known))
        not_run = gathered(lambda v: v.not_run)
        absent = by_family([outcome for outcome in not_run if outcome.not_run is NotRun.ABSENT])
        others = [outcome for outcome in not_run if outcome.not_run is not NotRun.ABSENT]
        fixed, reference = by_reason(gathered(lambda v: v.fixed)), _reference([o for _, v in runs for o in v.reference])
        sections = [
            Section("New failures", new, Tone.BAD),
            Section("Could not be judged", by_title(gathered(lambda v: v.unresolved), why_unresolved), Tone.BAD),
            Section("Known defects", known, Tone.KNOWN, shorten=shortening.most_harmful),
            Section("Known defects that are now fixed", fixed, Tone.GOOD, shorten=shortening.first_few),
            Section("Absent from the checkout, which does not owe them", absent, shorten=shortening.first_few),
            Section("Not run", by_title(others, why_not_run), shorten=shortening.without_the_inapplicable),
            Section("Our reference, which does not count", reference, shorten=_reference_in_one_line),
        ]
        status = Status.of_all([*(verdict.status for _, verdict in runs), *[Status.COULD_NOT_JUDGE] * bool(doubts)])
        own = [f"{label}: {doubt}" if len(runs) > 1 else doubt for label, verdict in runs for doubt in verdict.doubts]
        report = Report(status, _headline(status, runs, new, known), runs, [], [*doubts, *own])
        return replace(report, sections=[report._with_labels(section) for section in sections if section.findings])

    def column_of(self, outcome: Outcome) -> int:
        """The index of the run that gave it."""
        return self._columns[id(outcome)]

    def setup_of(self, outcome: Outcome) -> Setup:
        return self.runs[self.column_of(outcome)][1].results.setup

    @cached_property
    def _columns(self) -> dict[int, int]:
        return {id(each): index for index, (_, run) in enumerate(self.runs) for each in run.results.outcomes}

    def _with_labels(self, section: Section) -> Section:
        if len(self.runs) == 1 or section.tone is Tone.NEUTRAL:
            return section
        return replace(section, findings=[replace(each, notes=(self._seen_in(each),)) for each in section.findings])

    def _seen_in(self, finding: Finding) -> str:
        labels = [self.runs[index][0] for index in sorted(set(map(self.column_of, finding.outcomes)))]
        more = len(labels) - _MOST_LABELS
        return "in " + "; ".join(labels[:_MOST_LABELS]) + (f" and {more} more" if more > 0 else "")


def tallies(counts: Counter[Code]) -> dict[str, int]:
    return {name: sum(counts[code] for code in codes) for name, codes in TALLIES.items()}


def tally_line(counts: Counter[Code]) -> str:
    return ", ".join(f"{number} {name}" for name, number in tallies(counts).items() if number) or "no results"


def extent(finding: Finding) -> str:
    modes = sorted({outcome.mode for outcome in finding.outcomes})
    return f"{count(len(finding.tests), 'test')}; {', '.join(modes)}"


def standing(finding: Finding) -> str:
    """Its grounds and its harm, as far as it has them."""
    parts = [f"grounds: {finding.grounds.label}"] if finding.grounds else []
    if finding.undocumented_tests:
        parts[0] += f", except for {finding.undocumented_tests} of its tests"
    if finding.harm:
        parts.append(f"harm: {finding.harm.label}")
    return "; ".join(parts)


def evidence(finding: Finding) -> dict[str, str]:
    """The example's facts, by label."""
    outcome, failure = finding.outcomes[0], finding.failure
    facts = {"example": outcome.name, "claim": outcome.claim}
    if failure:
        facts |= {
            "built for": ", ".join(filter(None, [failure.target, failure.build])),
            "ran on": failure.ran_on,
            "needs": failure.condition,
            "failure": failure.summary,
            "at": failure.where.removeprefix(f"{SUITE_ROOT}/"),
            "expected": failure.expected,
            failure.seen_label: failure.seen,
            "from": failure.origin,
            "cause": failure.explanation,
            "note": outcome.reason if outcome.code is not Code.XFAIL else "",
        }
    return {label: value for label, value in {**facts, "reproduce": outcome.reproduce}.items() if value}


def provenance(verdict: Verdict) -> dict[str, str]:
    results, setup = verdict.results, verdict.results.setup
    return {
        "implementation": f"{setup.label} ({setup.root})",
        **({"tree": setup.tree.label} if setup.tree else {}),
        **{mode: str(compiler) for mode, compiler in setup.compilers.items()},
        **{mode: f"not run, because {reason}" for mode, reason in setup.lacking_modes.items()},
        "GPU": setup.gpu or "none",
        "parameters": " ".join(f"{name}={value}" for name, value in setup.settings.items() if name != "impl"),
        "tests": " ".join(results.paths),
        "suite revision": results.suite,
    }


def why_not_run(outcome: Outcome) -> str:
    if outcome.not_run is NotRun.UNDECIDED:
        return f"undecided: {outcome.reason.removeprefix('not decided: ')}"
    if outcome.code is Code.COMPILED:
        return f"compiled only: {outcome.reason.removeprefix('not run: ')}"
    if outcome.not_run is NotRun.NO_TARGET:
        return "none of this run's targets applies"
    return outcome.reason or "unsupported"


def _reference(outcomes: list[Outcome]) -> list[Finding]:
    words = {code: name for name, codes in TALLIES.items() for code in codes}
    return by_title(outcomes, lambda outcome: f"cuda::offset_iterator: {words[outcome.code]}")


def _reference_in_one_line(findings: list[Finding]) -> list[Finding]:
    outcomes = [outcome for finding in findings for outcome in finding.outcomes]
    return [Finding(f"cuda::offset_iterator: {tally_line(Counter(each.code for each in outcomes))}", outcomes)]


def _headline(status: Status, runs: Sequence[Run], new: list[Finding], known: list[Finding]) -> str:
    if status is Status.DOES_NOT_CONFORM:
        words = f"does not conform: {count(len(new), 'new finding')}"
    elif status is Status.CONFORMS:
        words = "conforms" + (f", apart from {count(len(known), 'known defect')}" if known else "")
    else:
        words = "could not be judged"
    if not runs:
        return f"The implementation {words}"
    if len(runs) != 1:
        return f"The set of {count(len(runs), 'run')} {words}"
    label, verdict = runs[0]
    if status is Status.CONFORMS and verdict.results.changed_since and verdict.counts.keys() <= {Code.UNSUPPORTED}:
        return f"{label}: no test was run, since no change after {verdict.results.changed_since} can reach one"
    return f"{label}{_scope(verdict.results)} {words}"


def _scope(results: Results) -> str:
    """So that the verdict on a part is not quoted as one on the whole."""
    paths = [path.removeprefix("test/") for path in results.paths]
    tests = ", ".join(paths) if 0 < len(paths) < 4 else "selected tests" if paths else "a bundle's tests"
    limits = [] if paths == ["test"] else [tests]
    if results.changed_since:
        limits.append(f"partial: only what the changes since {results.changed_since} can reach")
    if 0 < len(results.setup.compilers) < len(Mode):
        limits.append(f"{' and '.join(results.setup.compilers)} mode only")
    return f" ({'; '.join(limits)})" if limits else ""
