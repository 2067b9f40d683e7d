"""The result of one test in one mode."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from cccl_conform.model.kinds import (
    Build,
    Code,
    Departure,
    Executor,
    FailureKind,
    Grounds,
    Harm,
    Mode,
    NotRun,
    Symptom,
    Weakness,
)


@dataclass
class Failure:
    """One way in which a test went wrong, in one build for one target."""

    kind: FailureKind
    summary: str
    expected: str = ""
    seen: str = ""
    where: str = ""  # file:line
    detail: str = ""  # a compiler's log, a probe's PTX, a program's output
    build: Build | None = None
    target: str = ""
    command: str = ""  # the compiler command for this file alone
    known: str = ""  # the reason of the known defect that covers it
    symptom: Symptom | None = None
    gist: str = ""  # the symptom or the mismatch with its subject, such as "rejected call to bfind"
    statement: str = ""  # the line of the test that a compiler rejected
    further: bool = False  # an earlier one came from the same run, probe or compilation
    with_first: bool = False  # it is known only because a file of format 1 covers that one, or another of its defect
    grounds: Grounds | None = None  # of the rule that it breaks, or of the known defect that covers it
    harm: Harm | None = None  # of that defect
    only_with: list[Departure] = field(default_factory=list)  # what a further configuration needs in order to show it
    emulated: bool = False  # it was seen on the emulator
    explanation: str = ""  # the emulator's, of a fault or a deadlock
    origin: str = ""  # file:line of the implementation that emitted a wrong instruction

    @staticmethod
    def from_json(data: dict[str, Any]) -> Failure:
        optional = {"build": Build, "symptom": Symptom, "grounds": Grounds, "harm": Harm}
        words: dict[str, Any] = {key: word(data[key]) if data.get(key) else None for key, word in optional.items()}
        words["only_with"] = list(map(Departure, data.get("only_with", ())))
        return Failure(**{**data, **words, "kind": FailureKind(data["kind"])})

    @property
    def seen_label(self) -> str:
        return "emitted" if self.kind is FailureKind.INSTRUCTION else "seen"

    @property
    def condition(self) -> str:
        return " and ".join(each.label for each in self.only_with)

    @property
    def ran_on(self) -> str:
        return "the emulator" if self.emulated else ""

    def text(self) -> str:
        """What a known defect's `fails_with` is looked for in."""
        text = f"{self.kind}: {self.summary}\nexpected: {self.expected}\nseen: {self.seen}"
        return f"{text}\nstatement: {self.statement}" if self.statement else text


@dataclass
class Outcome:
    path: str  # from the suite's root, such as test/ptx/bfind/values.pass.cpp
    mode: Mode
    code: Code
    claim: str = ""  # the test's first line: requirement ids and what it demands
    reason: str = ""  # why it did not run or could not be judged, or the known defect
    link: str = ""  # the known defect's public link
    failures: list[Failure] = field(default_factory=list)
    targets: list[str] = field(default_factory=list)
    standards: list[int] = field(default_factory=list)  # in which it was built, unless that is just the run's own
    reference: bool = False  # it judged our reference, and does not count for the implementation
    unowed: bool = False  # it was judged because the implementation has its subject, without owing it
    executed: bool = False  # on real hardware
    emulated: bool = False
    swept: int = 0  # the cases that its sweeps tried on the emulator, over all of its builds
    cached: bool = False
    seconds: float = 0.0  # its share of its batch, plus its own run
    reproduce: str = ""
    not_run: NotRun | None = None
    weak: Weakness | None = None

    @property
    def name(self) -> str:
        return f"{self.path}/{self.mode}"

    @property
    def ran(self) -> bool:
        return self.executed or self.emulated

    @property
    def executor(self) -> Executor | None:
        if self.emulated:
            return Executor.EMULATOR
        return Executor.GPU if self.executed and self.mode is not Mode.HOST else None

    def settle(self, code: Code, reason: str = "", not_run: NotRun | None = None) -> None:
        self.code, self.reason, self.not_run = code, reason, not_run

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "failures": [dict(vars(failure)) for failure in self.failures]}

    @staticmethod
    def from_json(data: dict[str, Any]) -> Outcome:
        """For what this package wrote itself. `results` reads files that people may have edited."""
        typed = {
            "mode": Mode(data["mode"]),
            "code": Code(data["code"]),
            "not_run": NotRun(data["not_run"]) if data.get("not_run") else None,
            "weak": Weakness(data["weak"]) if data.get("weak") else None,
            "failures": [Failure.from_json(failure) for failure in data.get("failures", [])],
        }
        return Outcome(**{**data, **typed})

    def describe(self) -> str:
        """The text that goes under the result's line."""
        lines = [self.claim] if self.claim else []
        if self.reference:
            lines.append("judged: our reference cuda::offset_iterator, not the implementation")
        if self.reason:
            lines.append(f"{self.reason} ({self.link})" if self.link else self.reason)
        if self.emulated and not self.failures:
            lines.append("ran on the emulator" + (f", where it swept {self.swept:,} cases" if self.swept else ""))
        alike: dict[tuple[str, str], list[Failure]] = {}
        for failure in self.failures:
            alike.setdefault((failure.text(), failure.where), []).append(failure)
        for group in alike.values():
            failure = group[0]
            variants = dict.fromkeys(filter(None, [*(each.target for each in group), *(each.build for each in group)]))
            lines.append(f"[{', '.join(variants)}] {failure.summary}" if variants else failure.summary)
            fields = {
                "ran on": failure.ran_on,
                "at": failure.where,
                "needs": failure.condition,
                "expected": failure.expected,
                failure.seen_label: failure.seen,
                "from": failure.origin,
                "cause": failure.explanation,
                "grounds": failure.grounds.label if failure.grounds else "",
                "compile": failure.command,
            }
            lines += [f"{label + ':':<10} {value}" for label, value in fields.items() if value]
            lines += [f"  | {line}" for line in failure.detail.splitlines()]
        if self.reproduce:
            lines.append(f"reproduce: {self.reproduce}")
        return "".join(f"  {line}\n" for line in lines)
