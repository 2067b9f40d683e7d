"""Whether a probe's PTX does what its directives say, on every path. See docs/contributing/ptx-checks.md."""

from __future__ import annotations

import itertools
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from cccl_conform.base import lexer
from cccl_conform.model.answers import Answer, Holds, Refuted, Undecided
from cccl_conform.model.kinds import FailureKind, Symptom
from cccl_conform.model.outcomes import Failure
from cccl_conform.ptx import module
from cccl_conform.ptx.calculating import folded_result
from cccl_conform.ptx.describe import Description
from cccl_conform.ptx.functions import Function, parse_function
from cccl_conform.ptx.matching import Mismatch, find_mismatches
from cccl_conform.ptx.mnemonics import canonical
from cccl_conform.ptx.patterns import Atom, Pattern
from cccl_conform.ptx.probes import TRIP_PARAMETER, TRIPS, Probe
from cccl_conform.ptx.syntax import UnreadablePtx
from cccl_conform.ptx.trace import Setting, Trace
from cccl_conform.ptx.witnesses import Witnesses

_MOST_PATHS = 256
_MOST_STEPS = 100_000  # on all paths together
_MOST_SELECTIONS = 64
_MOST_DETAIL_LINES = 80
_CONDITIONAL = "what it executes depends on a run-time condition"
_WRONG_RESULT = "it does without the instruction, and has another result"
_MISALIGNED = "it accesses an operand as if it were more aligned than its type, which faults on a GPU"


def check_probe(probe: Probe, function_text: str, callees: Mapping[str, module.Function] | None = None) -> Answer:
    """`function_text` is the probe's whole `.func`, and `callees` are the functions of its module."""

    def check() -> Answer:
        setting = setting_of(probe, function_text, callees or {}, TRIPS)
        traces, is_complete = explore(setting)
        return conclude(probe, setting, [judge(probe, trace) for trace in traces], is_complete, function_text)

    return unless_unreadable(probe, check)


def without_repeats(answers: Iterable[tuple[Probe, Answer]]) -> Iterator[Answer]:
    """The answers of one file's probes. One that only varies the call reports no mistake that an earlier one shows."""
    shown: set[str] = set()
    for probe, answer in answers:
        if not isinstance(answer, Refuted):
            yield answer
            continue
        if new := [failure for failure in answer.failures if not (probe.varies and _mistake(failure) in shown)]:
            yield Refuted((replace(new[0], further=False), *new[1:]))
        # Whatever is wrong with an instruction shows in a result that is calculated from it.
        shown.update([*map(_mistake, answer.failures), _WRONG_RESULT])


def _mistake(failure: Failure) -> str:
    """The same however many calls a probe makes."""
    return re.sub(r"\d+ instructions?, not \d+", "", failure.gist)


def unless_unreadable(probe: Probe, check: Callable[[], Answer]) -> Answer:
    try:
        return check()
    except UnreadablePtx as error:
        return Undecided(f"{probe.name}: its PTX cannot be followed: {error}")
    except (ArithmeticError, LookupError, TypeError, ValueError, StopIteration):
        # The tracer takes an instruction's operands as the ISA has them today, and checks none of them.
        return Undecided(f"{probe.name}: its PTX has an instruction in a form that is not known here")


def setting_of(probe: Probe, function_text: str, callees: Mapping[str, module.Function], trips: int) -> Setting:
    def find_function(name: str) -> Function | None:
        return _parse_callee(callees[name].text) if name in callees else None

    known = {TRIP_PARAMETER: trips} if probe.looped else {}
    return Setting(parse_function(function_text), probe.signature, known, _subjects(probe), find_function)


@lru_cache(maxsize=256)
def _parse_callee(text: str) -> Function:
    """Without inlining, many probes call the same helpers."""
    return parse_function(text)


def conclude(probe: Probe, setting: Setting, paths: list[JudgedPath], is_complete: bool, function_text: str) -> Answer:
    if failures := list(_failures(probe, setting, paths)):
        distinct = {failure.text(): failure for failure in failures}.values()
        first, *others = distinct
        further = (replace(failure, further=True) for failure in others)
        return Refuted((replace(first, detail=listing(function_text)), *further))
    if doubt := next((path.doubt for path in paths if path.doubt), "" if is_complete else "it has too many paths"):
        return Undecided(f"{probe.name}: its PTX cannot be followed: {doubt}")
    return Holds()


def _subjects(probe: Probe) -> frozenset[str]:
    patterns = [pattern for patterns in probe.alternatives for pattern in patterns]
    atoms = (operand for pattern in patterns for operand in pattern.operands if isinstance(operand, Atom))
    return frozenset([*(each.opcode for each in patterns), *(atom.name for atom in atoms if atom.kind == "special")])


def explore(setting: Setting) -> tuple[list[Trace], bool]:
    """A trace for each path, and whether that is all of them."""
    traces: list[Trace] = []
    pending: deque[tuple[int, ...]] = deque([()])
    while pending and len(traces) < _MOST_PATHS and sum(trace.steps for trace in traces) < _MOST_STEPS:
        traces.append(Trace(setting, pending.popleft()))
        pending += traces[-1].path.alternatives()
    return traces, not pending


@dataclass
class JudgedPath:
    probe: Probe
    trace: Trace
    mistakes: Sequence[Mismatch] = ()  # each has an example
    misaligned: Sequence[str] = ()
    doubt: str = ""

    @cached_property
    def description(self) -> Description:
        return Description(self.trace, self.probe.signature, self.probe.ordered)


def judge(probe: Probe, trace: Trace) -> JudgedPath:
    witnesses = Witnesses(trace)
    if result := folded_result(probe, trace):
        if trace.path.assume(result.seen) in map(trace.path.assume, result.right):
            return JudgedPath(probe, trace)
        if witnesses.show(result):
            return JudgedPath(probe, trace, [Mismatch(_WRONG_RESULT)])
        return JudgedPath(probe, trace, doubt="its result is calculated in a way that may or may not be right")
    misaligned = [name for name in probe.unaligned if trace.pointees[name].widest_access > 1]
    readings: list[list[Mismatch]] = []
    for patterns, kept in _readings(probe, trace):
        readings.append(find_mismatches(trace, kept, patterns, probe))
        if not (readings[-1] or misaligned or trace.lost):
            return JudgedPath(probe, trace)
    if trace.lost and not _has_done_too_much(probe, trace):
        return JudgedPath(probe, trace, doubt=trace.lost)
    if not witnesses.take_the_path():
        return JudgedPath(probe, trace, doubt="no arguments were found that take one of its branches")
    if trace.lost:
        return JudgedPath(probe, trace, readings[0][:1])
    shown = [[each for each in reading if any(map(witnesses.show, each.differences))] for reading in readings]
    if all(shown):
        # The first is always measured against the first directive, and the others against the nearest.
        first = shown[0][0]
        others = [each for each in min(shown, key=len) if (each.words, each.event) != (first.words, first.event)]
        return JudgedPath(probe, trace, [first, *others], misaligned)
    if misaligned:
        return JudgedPath(probe, trace, (), misaligned)
    unproven = readings[shown.index([])][0]
    return JudgedPath(probe, trace, doubt=f"{unproven.expected} is calculated in a way that may or may not change it")


def _readings(probe: Probe, trace: Trace) -> Iterator[tuple[Sequence[Pattern], Sequence[int]]]:
    """Each directive with each choice of events that could be its instructions. Those without effects may be spare."""
    everything = range(len(trace.events))
    for patterns in probe.alternatives:
        yield patterns, everything
        if len(everything) <= len(patterns):
            continue
        opcodes = {pattern.opcode for pattern in patterns}
        needed = [index for index in everything if trace.events[index].has_effect]
        optional = [index for index in everything if index not in needed and trace.events[index].opcode in opcodes]
        choices = itertools.combinations(optional, len(patterns) - len(needed)) if len(needed) <= len(patterns) else ()
        for chosen in itertools.islice(choices, _MOST_SELECTIONS):
            yield patterns, sorted([*needed, *chosen])


def _has_done_too_much(probe: Probe, trace: Trace) -> bool:
    """Whether a path is wrong however it goes on."""
    return all(len(_effects(trace)) > len(patterns) for patterns in probe.alternatives)


def _effects(trace: Trace, subjects: frozenset[str] = frozenset()) -> tuple[object, ...]:
    return tuple(canonical(each.mnemonic) for each in trace.events if each.has_effect or each.opcode in subjects)


def _failures(probe: Probe, setting: Setting, paths: list[JudgedPath]) -> Iterator[Failure]:
    """The first shows the whole probe. Each of the others shows only its own part, so that it has a text of its own."""
    wrong = [path for path in paths if path.mistakes]
    whole = (
        " or ".join(" ".join(pattern.text for pattern in patterns) for patterns in probe.alternatives) if wrong else ""
    )
    reported: set[tuple[str, str, str]] = set()
    if wrong and len({_effects(path.trace, setting.subjects) for path in paths if not path.doubt}) > 1:
        until_branch = Description(Trace(setting, None), probe.signature, probe.ordered)
        reported.add((_CONDITIONAL, "", ""))
        yield _failure(probe, _CONDITIONAL, whole, until_branch.text)
        # A loop has a path for each number of trips, and they all say the same.
        wrong = [min(wrong, key=lambda path: len(path.trace.path.conditions))] + [
            path for path in wrong if any(len(path.trace.events) == len(each) for each in probe.alternatives)
        ]
    for path in wrong:
        for mistake in path.mistakes:
            seen = _part(path.description, mistake)
            if (mistake.words, mistake.expected, seen) in reported:
                continue
            is_general = all(any(each.words == mistake.words for each in other.mistakes) for other in paths)
            condition = "" if is_general else f" if {path.description.condition()}"
            if reported:
                yield _failure(probe, mistake.words, mistake.expected or whole, seen, condition)
            else:
                yield _failure(probe, mistake.words, whole, path.description.text, condition)
            reported.add((mistake.words, mistake.expected, seen))
    for path in paths:
        for name in path.misaligned:
            seen = f"an access of {path.trace.pointees[name].widest_access} bytes to {name}"
            expected = f"accesses of single bytes to {name}"
            yield Failure(FailureKind.INSTRUCTION, f"{probe.name}: {_MISALIGNED}", expected, seen, gist=_MISALIGNED)


def _part(description: Description, mistake: Mismatch) -> str:
    if mistake.event is None:
        return description.text
    if mistake.operand is None:
        return description.statement(mistake.event)
    return description.operand(mistake.event, mistake.operand)


def _failure(probe: Probe, words: str, expected: str, seen: str, condition: str = "") -> Failure:
    loop = f"over {TRIPS} trips of its loop, " if probe.looped else ""
    symptom = words if isinstance(words, Symptom) else None
    summary = f"{probe.name}: {loop}{words}{condition}"
    return Failure(FailureKind.INSTRUCTION, summary, expected, seen, symptom=symptom, gist=str(words))


def listing(function_text: str) -> str:
    body = (" ".join(line.split()) for line in lexer.without_comments(function_text).partition("{")[2].splitlines())
    lines = [line for line in body if line.strip("{} ") and not line.startswith((".reg", ".loc "))]
    if len(lines) > _MOST_DETAIL_LINES:
        lines[_MOST_DETAIL_LINES:] = [f"... and {len(lines) - _MOST_DETAIL_LINES} more lines"]
    return "\n".join(lines)
