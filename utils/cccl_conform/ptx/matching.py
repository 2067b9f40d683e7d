"""Whether a trace is the instructions that a directive expects."""

from __future__ import annotations

from collections.abc import Sequence

from cccl_conform.model.kinds import Symptom
from cccl_conform.ptx.bits import Bits, as_integer, resize
from cccl_conform.ptx.mnemonics import canonical
from cccl_conform.ptx.patterns import RESULT, Atom, Atoms, Pattern
from cccl_conform.ptx.trace import ENDS_THREAD, Trace, Value, Values


def find_mismatch(trace: Trace, patterns: Sequence[Pattern], ordered: str, read_after: bool) -> str | None:
    """The first difference, in words. `ordered` is the parameter of ORDERS or READS, and `read_after` says which."""
    events = trace.events
    for event in events:
        if event.guard:
            return "what it executes depends on a run-time condition"
        if event.mnemonic == "call":
            return "it calls a function"
    if not events:
        return Symptom.MISSING_INSTRUCTION
    if len(events) != len(patterns):
        return f"it executes {len(events)} instruction{'s' * (len(events) != 1)}, not {len(patterns)}"
    matcher = _OperandMatcher(trace)
    for event, pattern in zip(events, patterns, strict=True):
        if canonical(event.mnemonic) not in pattern.mnemonics:
            return Symptom.OTHER_INSTRUCTION
        if len(event.operands) != len(pattern.operands):
            return f"the instruction has {len(event.operands)} operands, not {len(pattern.operands)}"
        for index, pair in enumerate(zip(event.operands, pattern.operands, strict=True), start=1):
            if not matcher.matches(*pair):
                return f"operand {index} is wrong"
    for name, region in trace.pointees.items():
        if name != ordered and any((name, byte) not in matcher.expected_writes for byte in region.written):
            return f"it also writes through {name}"
    if ordered:
        region = trace.pointees[ordered]
        if 0 not in region.write_times:
            return f"the write to *{ordered} did not stay before the instruction"
        if read_after and len(events) not in region.read_times and patterns[-1].opcode not in ENDS_THREAD:
            return f"the read of *{ordered} did not stay after the instruction"
    return None


class _OperandMatcher:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self.expected_writes: set[tuple[str, int]] = set()

    def matches(self, seen: Value | Values, expected: Atom | Atoms) -> bool:
        if isinstance(seen, Values) and seen.kind == "{" and expected.kind == "unused":
            return all(self.matches(item, expected) for item in seen.items)
        if isinstance(seen, Values) or isinstance(expected, Atoms):
            return (
                isinstance(seen, Values)
                and isinstance(expected, Atoms)
                and (seen.kind, len(seen.items)) == (expected.kind, len(expected.items))
                and all(map(self.matches, seen.items, expected.items))
            )
        if expected.kind == "unused":
            return seen.role == "destination" or seen.name == "_"
        if seen.role == "name":
            return expected.kind == "special" and seen.name == expected.name
        if seen.role == "destination":
            return expected.kind in (RESULT, "memory") and self._is_delivered(seen.bits, expected)
        if expected.kind == "constant":
            return _is_constant(seen, expected.number or 0)
        if expected.kind in ("argument", "memory"):
            return self._is_value(seen.bits, expected)
        return seen.bits in self._addresses(expected)

    def _is_delivered(self, bits: Bits, place: Atom) -> bool:
        """Whether the place ends up holding all of a destination's bits."""
        size = (len(bits) + 7) // 8
        if place.kind == RESULT:
            size = self._trace.result_size if place.number is None else size
            region = self._trace.result
        else:
            size = place.type.width // 8 or size
            region = self._trace.pointees[place.name]
        offset = (place.number or 0) * size
        self.expected_writes.update((place.name, byte) for byte in range(offset, offset + size))
        return len(bits) <= size * 8 and region.load(offset, size) == resize(bits, size * 8)

    def _is_value(self, seen: Bits, place: Atom) -> bool:
        width, kind = len(seen), place.type
        if place.kind == "memory":
            size = (kind.width or width) // 8 or 1
            bits = self._trace.pointees[place.name].initial((place.number or 0) * size, size)
        else:
            bits = self._trace.arguments[place.name]
            if place.number is not None:
                return bits[place.number * width : (place.number + 1) * width] == seen
        if place.converted:
            bits, kind = resize(bits, place.converted.width, kind.signed), place.converted
        return (len(bits) <= width or kind.boolean) and resize(bits, width, kind.signed) == seen

    def _addresses(self, place: Atom) -> list[Bits]:
        if place.kind not in ("generic", "global", "shared"):
            return []
        generic = self._trace.arguments[place.name]
        if place.kind == "generic":
            return [generic]
        converted = self._trace.symbols.term(place.kind, 64, generic)
        if place.kind == "global":
            return [converted, generic]
        return [converted, converted[:32], resize(converted[:32], 64)]


def _is_constant(seen: Value, number: int) -> bool:
    bits = seen.bits
    # An immediate has no width of its own, and compilers print a 32-bit one with either sign.
    if seen.role == "immediate" and bits == resize(bits[:32], len(bits), signed=True):
        bits = bits[:32]
    return number in (as_integer(bits), as_integer(bits, signed=True), as_integer(seen.bits))
