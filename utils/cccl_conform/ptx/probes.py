"""Finds the probes of a test and their directives. See docs/contributing/ptx-checks.md."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from cccl_conform.base import lexer
from cccl_conform.base.errors import MalformedTest
from cccl_conform.ptx.events import ENDS_THREAD
from cccl_conform.ptx.patterns import Pattern, parse_pattern
from cccl_conform.ptx.signature import Signature, parse_signature

DIRECTIVES = frozenset({"EMITS", "EMITS_IN_LOOP", "OR_EMITS", "ORDERS", "READS", "UNALIGNED", "VARIES"})

TRIP_PARAMETER = "trips"
TRIPS = 3
_DIRECTIVE = re.compile(r"\s*//+\s*([A-Z][A-Z_]*)\s*:(?!:)(.*)")
_COMMENT_LINE = re.compile(r"\s*//+(.*)")
_PROBE = re.compile(r"\bTEST_PROBE\b")


@dataclass(frozen=True)
class Probe:
    signature: Signature
    line: int
    alternatives: tuple[tuple[Pattern, ...], ...]  # each is every instruction that the probe executes
    looped: bool
    ordered: str  # the parameter of ORDERS or READS
    read_after: bool
    unaligned: tuple[str, ...]  # the parameters that lead to memory which is aligned to one byte
    varies: bool = False  # it makes an earlier probe's call in another way
    checks_order: bool = True

    @property
    def name(self) -> str:
        return self.signature.name

    @property
    def is_of_effects(self) -> bool:
        return self.looped or bool(self.ordered)


@dataclass
class _Directives:
    """Those read since the last probe."""

    line: int
    kind: str = ""
    alternatives: list[str] = field(default_factory=list)
    ordering: str = ""  # ORDERS or READS
    ordered: str = ""
    unaligned: list[str] = field(default_factory=list)
    varies: bool = False

    @property
    def unfinished(self) -> bool:
        return bool(self.alternatives) and not self.alternatives[-1].endswith(";")

    def add(self, name: str, text: str) -> None:
        if name in ("ORDERS", "READS"):
            if self.ordered or not text:
                raise MalformedTest("a probe has one ORDERS or READS, which names a parameter")
            self.ordering, self.ordered = name, text
        elif name == "UNALIGNED":
            self.unaligned += [parameter.strip() for parameter in text.split(",")]
        elif name == "VARIES":
            if text:
                raise MalformedTest("VARIES takes no value")
            self.varies = True
        elif name == "OR_EMITS":
            if not self.kind:
                raise MalformedTest("OR_EMITS must follow EMITS or EMITS_IN_LOOP")
            self.alternatives.append(text)
        elif not self.kind:
            self.kind, self.alternatives = name, [text]
        elif name != self.kind or len(self.alternatives) > 1:
            raise MalformedTest(f"{name} cannot follow {self.kind if name != self.kind else 'OR_EMITS'}")
        else:
            self.alternatives[-1] += f" {text}"


def parse_probes(source_text: str) -> tuple[Probe, ...]:
    """The probes that have directives."""
    lines = source_text.removeprefix("\ufeff").replace("\r\n", "\n").split("\n")
    probes: dict[str, Probe] = {}
    pending: _Directives | None = None
    for number, line in enumerate(lines, start=1):
        try:
            directive, comment = _DIRECTIVE.match(line), _COMMENT_LINE.match(line)
            if pending and pending.unfinished:
                if directive or not comment:
                    raise MalformedTest("the instruction above does not end in a semicolon")
                pending.alternatives[-1] += f" {comment[1].strip()}"
            elif directive and directive[1] in DIRECTIVES:
                pending = pending or _Directives(number)
                pending.add(directive[1], directive[2].strip())
            elif pending and not comment and _PROBE.search(line):
                probe = _make_probe(pending, _read_signature(lines[number - 1 :]), number)
                if probes.setdefault(probe.name, probe) is not probe:
                    raise MalformedTest(f"two probes are named {probe.name}")
                pending = None
        except MalformedTest as error:
            raise MalformedTest(f"line {number}: {error}") from None
    if pending:
        raise MalformedTest(f"line {pending.line}: no TEST_PROBE follows this directive")
    return tuple(probes.values())


def _read_signature(lines: list[str]) -> Signature:
    text = lexer.without_comments("\n".join(lines[:60])).partition("TEST_PROBE")[2]
    depth = 0
    for parenthesis in re.finditer(r"[()]", text):
        depth += 1 if parenthesis[0] == "(" else -1
        if depth == 0:
            return parse_signature(" ".join(text[: parenthesis.end()].split()))
    raise MalformedTest("the probe has no parameter list")


def _make_probe(directives: _Directives, signature: Signature, line: int) -> Probe:
    if not directives.kind:
        alone = directives.ordering or ("UNALIGNED" if directives.unaligned else "VARIES")
        raise MalformedTest(f"{alone} needs EMITS or EMITS_IN_LOOP")
    parameters = {parameter.name: parameter for parameter in signature.parameters}
    ordered = directives.ordered
    named = [(directives.ordering, ordered)] * bool(ordered) + [("UNALIGNED", name) for name in directives.unaligned]
    for directive, name in named:
        if not (name in parameters and parameters[name].indirection):
            raise MalformedTest(f"{directive}: {signature.name} has no pointer or reference parameter {name}")
    looped = directives.kind == "EMITS_IN_LOOP"
    if looped and (TRIP_PARAMETER not in parameters or parameters[TRIP_PARAMETER].indirection):
        raise MalformedTest(f"EMITS_IN_LOOP: {signature.name} has no integer parameter {TRIP_PARAMETER}")
    alternatives = tuple(_parse_sequence(text, signature, looped) for text in directives.alternatives)
    read_after = directives.ordering == "ORDERS"
    return Probe(
        signature, line, alternatives, looped, ordered, read_after, tuple(directives.unaligned), directives.varies
    )


def _parse_sequence(text: str, signature: Signature, looped: bool) -> tuple[Pattern, ...]:
    patterns = []
    for trip in range(TRIPS) if looped else [None]:
        for instruction in text.split(";")[:-1]:
            patterns.append(parse_pattern(" ".join(instruction.split()), signature, trip))
            if patterns[-1].opcode in ENDS_THREAD:
                return tuple(patterns)
    return tuple(patterns)
