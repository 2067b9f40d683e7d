"""The check of a probe that was built with -G or with assertions. See docs/contributing/ptx-checks.md."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from cccl_conform.model.answers import Answer, Refuted
from cccl_conform.model.kinds import FailureKind
from cccl_conform.model.outcomes import Failure
from cccl_conform.ptx import checking, module
from cccl_conform.ptx.bits import locate
from cccl_conform.ptx.checking import JudgedPath
from cccl_conform.ptx.events import ENDS_THREAD, Event, Role, Value, Values
from cccl_conform.ptx.functions import parse_function
from cccl_conform.ptx.legal_pointers import is_ruled_out, memory_of_pointers
from cccl_conform.ptx.mnemonics import canonical
from cccl_conform.ptx.probes import TRIPS, Probe
from cccl_conform.ptx.respelling import bits_of
from cccl_conform.ptx.trace import ENDLESS, Trace

STOPS = "an assertion or a trap stops a legal call"

# A failing assertion may print before it stops, so the trace has to go on after that.
_PRINTING = {"vprintf": parse_function(".func (.param .b32 count) f(.param .b64 format, .param .b64 values) { ret; }")}
_ENDS_PATH = ENDS_THREAD | {"call", ENDLESS}
_ASSERTION = (Value(Role.NAME, name="__assertfail"),)


def check_presence(probe: Probe, function_text: str, callees: Mapping[str, module.Function] | None = None) -> Answer:
    """Like `check_probe`, but it ignores what assertions and unoptimised code add, and demands no effects."""
    return checking.unless_unreadable(probe, lambda: _check(probe, function_text, callees or {}))


def _check(original: Probe, function_text: str, callees: Mapping[str, module.Function]) -> Answer:
    usual = checking.setting_of(original, function_text, callees, trips=1)
    setting = replace(
        usual,
        find_function=lambda name: usual.find_function(name) or _PRINTING.get(name),
        spaces={name: memory.spaces for name, memory in memory_of_pointers(original).items()},
    )
    probe = _without_effects(original)
    traces, is_complete = checking.explore(setting)
    stopped = [trace for trace in traces if _is_stopped(trace, setting.subjects)]
    going_on = [trace for trace in traces if trace not in stopped]
    if stopped and is_complete and all(map(is_ruled_out, going_on)):
        return Refuted((_stop_failure(probe, next(trace for trace in stopped if not is_ruled_out(trace))),))
    paths = [_judge(probe, trace) for trace in going_on]
    return checking.conclude(probe, setting, paths, is_complete, function_text)


def _without_effects(probe: Probe) -> Probe:
    """A loop makes one trip."""
    alternatives = tuple(each[: len(each) // TRIPS or None] if probe.looped else each for each in probe.alternatives)
    return replace(probe, alternatives=alternatives, looped=False, checks_order=False, unaligned=())


def _is_stopped(trace: Trace, subjects: frozenset[str]) -> bool:
    return any(
        event.operands == _ASSERTION or (event.opcode == "trap" and "trap" not in subjects)
        for event in trace.events[-1:]
    )


def _stop_failure(probe: Probe, trace: Trace) -> Failure:
    how = "a trap" if trace.events[-1].opcode == "trap" else "a failed assertion"
    places = [f"{name} aligned and in {memory.name}" for name, memory in memory_of_pointers(probe).items()]
    seen = f"{how}, with {' and '.join(places)}" if places else how
    expected = " ".join(pattern.text for pattern in probe.alternatives[0])
    return Failure(FailureKind.INSTRUCTION, f"{probe.name}: {STOPS}", expected, seen, gist=STOPS)


def _judge(probe: Probe, trace: Trace) -> JudgedPath:
    """Operands that are shown to be wrong refute, but they need not be shown to be right."""
    trace.events[:] = _events_to_judge(probe, trace)
    path = checking.judge(probe, trace)
    if path.doubt and not trace.lost and _has_only_its_instructions(probe, trace):
        return replace(path, doubt="")
    return path


def _has_only_its_instructions(probe: Probe, trace: Trace) -> bool:
    return any(
        len(trace.events) == len(patterns)
        and all(canonical(event.mnemonic) in each.mnemonics for event, each in zip(trace.events, patterns, strict=True))
        and not any(each.opcode == "mov" for each in patterns)  # a special register is told by its operand
        for patterns in probe.alternatives
    )


def _events_to_judge(probe: Probe, trace: Trace) -> list[Event]:
    """The instructions and their siblings. If there are none, whatever may stand in their place."""
    opcodes = {mnemonic[0] for patterns in probe.alternatives for each in patterns for mnemonic in each.mnemonics}
    tested = trace.symbols.origins(tuple(trace.path.conditions))

    def serves_a_test(event: Event) -> bool:
        return any(locate(each.bits[0])[0] in tested for each in _destinations(event))

    events = [event for event in trace.events if not _is_compilers_load(trace, event)]
    if not any(canonical(event.mnemonic)[0] in opcodes for event in events):
        return [event for event in events if not serves_a_test(event)]
    # An assertion may ask its question with a sibling, as one about shfl_sync could with a shuffle.
    return [
        event._replace(has_effect=False) if tested and serves_a_test(event) else event
        for event in events
        if canonical(event.mnemonic)[0] in opcodes or event.opcode in _ENDS_PATH
    ]


def _destinations(event: Event) -> list[Value]:
    items = (item for each in event.operands for item in (each.items if isinstance(each, Values) else (each,)))
    return [item for item in items if isinstance(item, Value) and item.role is Role.DESTINATION]


def _is_compilers_load(trace: Trace, event: Event) -> bool:
    """Unoptimised code copies tags and constants out of the module's variables."""
    if event.opcode not in ("ld", "ldu"):
        return False
    address = trace.symbols.origins(bits_of(event.operands[1]))
    return not event.has_effect or any(map(trace.symbols.is_address_of_variable, address))
