"""The result of one test in one mode."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from enum import Enum
from typing import Any


class Code(str, Enum):
    PASS = "PASS"
    COMPILED = "COMPILED"  # built without error, but its run-time checks were not executed
    UNSUPPORTED = "UNSUPPORTED"
    XFAIL = "XFAIL"
    XPASS = "XPASS"
    FAIL = "FAIL"
    TIMEOUT = "TIMEOUT"
    UNRESOLVED = "UNRESOLVED"  # the test or the machine is at fault, so nothing is known of the implementation


@dataclass
class Failure:
    """One way in which a test went wrong, in one build for one target."""

    # compile, assemble, instruction, value, accepted, diagnostic, status, crash, stop, no-check or timeout
    kind: str
    summary: str
    expected: str = ""
    seen: str = ""
    where: str = ""  # file:line
    detail: str = ""  # a compiler's log, a probe's PTX, a program's output
    build: str = ""
    target: str = ""
    command: str = ""  # the compiler command for this file alone
    known: str = ""  # the reason of the known defect that covers it

    def text(self) -> str:
        """What a known defect's `fails_with` is looked for in."""
        return f"{self.kind}: {self.summary}\nexpected: {self.expected}\nseen: {self.seen}"


@dataclass
class Outcome:
    path: str  # from the suite's root, such as test/ptx/bfind/values.pass.cpp
    mode: str
    code: Code
    claim: str = ""  # the test's first line: requirement ids and what it demands
    reason: str = ""  # why it did not run or could not be judged, or the known defect
    link: str = ""  # the known defect's public link
    failures: list[Failure] = field(default_factory=list)
    targets: list[str] = field(default_factory=list)
    reference: bool = False  # it judged our reference, and does not count for the implementation
    executed: bool = False
    cached: bool = False
    seconds: float = 0.0  # its share of its batch, plus its own run
    reproduce: str = ""

    @property
    def name(self) -> str:
        return f"{self.path}/{self.mode}"

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "code": self.code.value, "failures": [asdict(failure) for failure in self.failures]}

    @staticmethod
    def from_json(data: dict[str, Any]) -> Outcome:
        failures = [Failure(**failure) for failure in data.get("failures", [])]
        return Outcome(**{**data, "code": Code(data["code"]), "failures": failures})

    def describe(self) -> str:
        """The text that goes under the result's line."""
        lines = [self.claim] if self.claim else []
        if self.reference:
            lines.append("judged: our reference cuda::offset_iterator, not the implementation")
        if self.reason:
            lines.append(f"{self.reason} ({self.link})" if self.link else self.reason)
        alike: dict[tuple[str, str], list[Failure]] = {}
        for failure in self.failures:
            alike.setdefault((failure.text(), failure.where), []).append(failure)
        for group in alike.values():
            failure = group[0]
            variants = dict.fromkeys(filter(None, [*(each.target for each in group), *(each.build for each in group)]))
            lines.append(f"[{', '.join(variants)}] {failure.summary}" if variants else failure.summary)
            fields = {
                "at": failure.where,
                "expected": failure.expected,
                "emitted" if failure.kind == "instruction" else "seen": failure.seen,
                "compile": failure.command,
            }
            lines += [f"{label + ':':<10} {value}" for label, value in fields.items() if value]
            lines += [f"  | {line}" for line in failure.detail.splitlines()]
        if self.reproduce:
            lines.append(f"reproduce: {self.reproduce}")
        return "".join(f"  {line}\n" for line in lines)
