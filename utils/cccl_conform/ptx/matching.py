"""Every way in which a trace differs from the instructions that a directive expects."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cccl_conform.model.kinds import Symptom
from cccl_conform.ptx.bits import Bits, constant, resize
from cccl_conform.ptx.events import ENDS_THREAD, Role, Value, Values
from cccl_conform.ptx.mnemonics import canonical
from cccl_conform.ptx.patterns import RESULT, Atom, Atoms, Pattern
from cccl_conform.ptx.probes import Probe
from cccl_conform.ptx.respelling import respell
from cccl_conform.ptx.trace import Trace
from cccl_conform.ptx.witnesses import Difference

# One that needs no particular values, such as a register in place of an address.
_OTHER_SHAPE = Difference((), ())


class Mismatch(NamedTuple):
    words: str
    expected: str = ""  # the part of the directive that it is about, if not all of it
    event: int | None = None
    operand: int | None = None
    differences: Sequence[Difference] = (_OTHER_SHAPE,)  # it is real if one of these is


def find_mismatches(trace: Trace, kept: Sequence[int], patterns: Sequence[Pattern], probe: Probe) -> list[Mismatch]:
    """`kept` are the events that are to be the instructions."""
    if any(trace.events[index].mnemonic == "call" for index in kept):
        return [Mismatch("it calls a function")]
    mismatches = []
    pairs = list(zip(kept, patterns, strict=False))
    if not kept:
        mismatches.append(Mismatch(Symptom.MISSING_INSTRUCTION))
    elif len(kept) != len(patterns):
        mismatches.append(Mismatch(f"it executes {len(kept)} instruction{'s' * (len(kept) != 1)}, not {len(patterns)}"))
        pairs = _pair_by_opcode(trace, kept, patterns)
    matcher = _OperandMatcher(trace)
    for index, pattern in pairs:
        mismatches += _compare(trace, index, pattern, matcher)
    # A destination that could not be compared leaves a write unaccounted for, which is no second mistake.
    due = {place.name for pattern in patterns for place in _places(pattern.operands)} if mismatches else set()
    for name, region in trace.pointees.items():
        stray = any((name, byte) not in matcher.expected_writes for byte in region.written)
        if stray and name != probe.ordered and name not in due:
            mismatches.append(Mismatch(f"it also writes through {name}"))
    if probe.ordered and probe.checks_order and kept:
        name, region = probe.ordered, trace.pointees[probe.ordered]
        if not any(time <= kept[0] for time in region.write_times):
            mismatches.append(Mismatch(f"the write to *{name} did not stay before the instruction"))
        is_read = any(time > kept[-1] for time in region.read_times)
        if probe.read_after and not is_read and patterns[-1].opcode not in ENDS_THREAD:
            mismatches.append(Mismatch(f"the read of *{name} did not stay after the instruction"))
    return mismatches


def _places(operands: Sequence[Atom | Atoms]) -> Iterator[Atom]:
    for operand in operands:
        if isinstance(operand, Atoms):
            yield from _places(operand.items)
        elif operand.kind == "memory":
            yield operand


def _pair_by_opcode(trace: Trace, kept: Sequence[int], patterns: Sequence[Pattern]) -> list[tuple[int, Pattern]]:
    pairs: list[tuple[int, Pattern]] = []
    for index in kept:
        if len(pairs) < len(patterns) and trace.events[index].opcode == patterns[len(pairs)].opcode:
            pairs.append((index, patterns[len(pairs)]))
    return pairs


def _compare(trace: Trace, index: int, pattern: Pattern, matcher: _OperandMatcher) -> Iterator[Mismatch]:
    mnemonic, operands, origins = respell(trace.events[index], pattern)
    if canonical(mnemonic) not in pattern.mnemonics:
        yield Mismatch(Symptom.OTHER_INSTRUCTION, pattern.text, index)
    if len(operands) != len(pattern.operands):
        yield Mismatch(
            f"the instruction has {len(operands)} operands, not {len(pattern.operands)}", pattern.text, index
        )
    for number, (seen, expected) in enumerate(zip(operands, pattern.operands, strict=False)):
        if differences := matcher.differences(seen, expected):
            words = f"operand {number + 1} is wrong"
            yield Mismatch(words, pattern.operand_texts[number], index, origins[number], differences)


class _OperandMatcher:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self.expected_writes: set[tuple[str, int]] = set()

    def differences(self, seen: Value | Values, expected: Atom | Atoms) -> list[Difference]:
        if isinstance(seen, Values) and isinstance(expected, Atoms):
            if (seen.kind, len(seen.items)) != (expected.kind, len(expected.items)):
                return [_OTHER_SHAPE]
            return [each for pair in zip(seen.items, expected.items, strict=True) for each in self.differences(*pair)]
        # A vector of one element is that element.
        if isinstance(seen, Values):
            if seen.kind == "{" and (expected.kind == "unused" or len(seen.items) == 1):
                return [each for item in seen.items for each in self.differences(item, expected)]
            return [_OTHER_SHAPE]
        if isinstance(expected, Atoms):
            is_single = expected.kind == "{" and len(expected.items) == 1
            return self.differences(seen, expected.items[0]) if is_single else [_OTHER_SHAPE]
        if expected.kind == "unused":
            return [] if seen.role is Role.DESTINATION or seen.name == "_" else [_OTHER_SHAPE]
        if seen.role is Role.NAME:
            return [] if expected.kind == "special" and seen.name == expected.name else [_OTHER_SHAPE]
        if seen.role is Role.DESTINATION:
            return self._delivery(seen.bits, expected) if expected.kind in (RESULT, "memory") else [_OTHER_SHAPE]
        if expected.kind == "constant":
            return self._unless_among(seen.bits, _constants(seen, expected.number or 0))
        if expected.kind in ("argument", "memory"):
            return self._value(seen, expected)
        return self._unless_among(seen.bits, self._addresses(expected))

    def _unless_among(self, seen: Bits, right: list[Bits]) -> list[Difference]:
        assume = self._trace.path.assume
        if seen in right or assume(seen) in map(assume, right):
            return []
        fitting = [bits for bits in right if len(bits) == len(seen)]
        return [Difference(seen, fitting) if fitting else _OTHER_SHAPE]

    def _delivery(self, bits: Bits, place: Atom) -> list[Difference]:
        """The place must end up holding all of a destination's bits."""
        size = (len(bits) + 7) // 8
        if place.kind == RESULT:
            size = self._trace.result_size if place.number is None else size
            region = self._trace.result
        else:
            size = place.type.width // 8 or size
            region = self._trace.pointees[place.name]
        offset = (place.number or 0) * size
        self.expected_writes.update((place.name, byte) for byte in range(offset, offset + size))
        if len(bits) > size * 8:
            return [_OTHER_SHAPE]
        return self._unless_among(region.load(offset, size), [resize(bits, size * 8)])

    def _value(self, value: Value, place: Atom) -> list[Difference]:
        seen, kind, width = value.bits, place.type, len(value.bits)
        if place.kind == "memory":
            size = (kind.width or width) // 8 or 1
            bits = self._trace.pointees[place.name].initial((place.number or 0) * size, size)
        else:
            bits = self._trace.arguments[place.name]
            if place.number is not None:
                return self._unless_among(seen, [bits[place.number * width : (place.number + 1) * width]])
        if place.converted:
            bits, kind = resize(bits, place.converted.width, kind.signed), place.converted
        if len(bits) > width and not kind.boolean:
            return [_OTHER_SHAPE]
        differences = self._unless_among(seen, [resize(bits, width, kind.signed)])
        if differences and value.role is Role.IMMEDIATE:
            # Nothing says how many of an immediate's bits count, so only those that the argument has can refute it.
            return [Difference(seen[: len(bits)], [bits])]
        return differences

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


def _constants(seen: Value, number: int) -> list[Bits]:
    """The bits that stand for a number in an operand of this width."""
    width = len(seen.bits)
    right = [constant(number, width)] if -(1 << width - 1) <= number < 1 << width else []
    # An immediate has no width of its own, and compilers print a 32-bit one with either sign.
    if seen.role is Role.IMMEDIATE and -(1 << 31) <= number < 1 << 32:
        right += [resize(constant(number, 32), width, signed) for signed in (True, False)]
    return right
