"""Mistakes inside an asm statement."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random

from cccl_conform.tools.mutation.asm import Asm, Operand

_REGISTER = re.compile(r"%%[\w.]+")
_CLASSES = {
    "type": re.compile(r"(?:[bsuf]|bf)\d+(?:x2)?"),
    "scope": re.compile(r"cta|cluster|gpu|sys"),
    "space": re.compile(r"global|shared.*"),
}
# Valid wherever their partner is, or nearly so, whether or not the headers use them.
_PARTNERS = [("b32", "u32"), ("u32", "s32"), ("u64", "s64"), ("cta", "cluster"), ("shared::cta", "shared::cluster")]
_SYNONYMS = {"shared", "shared::cta"}
_MASKS = {"h": "0x7fff", "r": "0x7fffffff", "l": "0x7fffffffffffffff"}
_NARROWER = {"h": "0xff", "r": "0xffff", "l": "0xffffffff"}
_CASTS = {"h": "unsigned short", "r": "unsigned", "l": "unsigned long long"}

Variant = tuple[str, str, Asm]  # the kind, the change in words, and the new statement


class Vocabulary:
    """The mnemonics and special registers of all the headers, as evidence of what else would be valid."""

    def __init__(self, statements: Iterable[Asm]) -> None:
        self._near: dict[object, set[str]] = defaultdict(set)
        self._registers: dict[object, set[str]] = defaultdict(set)
        for asm in statements:
            for key in _keys(asm):
                self._near[key].add(asm.mnemonic)
            self._registers[_shape(asm)].update(_REGISTER.findall(asm.template))

    def neighbours(self, asm: Asm) -> list[str]:
        """Mnemonics with one modifier more, fewer or different, that take the same operands."""
        parts = asm.mnemonic.split(".")
        found = {name for key in _keys(asm) for name in self._near[key]}
        for pair in _PARTNERS if parts[0] != "mov" else ():
            for old, new in (pair, pair[::-1]):
                found.add(".".join(new if part == old else part for part in parts))
        return sorted(name for name in found if name != asm.mnemonic and _difference(asm.mnemonic, name) != _SYNONYMS)

    def other_registers(self, asm: Asm, register: str) -> list[str]:
        return sorted(self._registers[_shape(asm)] - {register})


def _shape(asm: Asm) -> str:
    return "".join(operand.constraint for operand in asm.outputs + asm.inputs) + "[" * asm.template.count("[")


def _keys(asm: Asm) -> list[tuple[str, ...]]:
    """Two statements share a key if their mnemonics are the same but for one modifier."""
    parts, shape = asm.mnemonic.split("."), _shape(asm)
    return [(shape, *parts[:index], *parts[index + 1 :]) for index in range(1, len(parts) + 1)]


def _difference(one: str, other: str) -> set[str]:
    return set(one.split(".")) ^ set(other.split("."))


def variants(asm: Asm, vocabulary: Vocabulary, random: Random) -> Iterator[Variant]:
    """One of each sort of mistake that the statement has room for."""
    yield from _other_instructions(asm, vocabulary, random)
    yield from _swaps(asm, random)
    yield from _altered_operands(asm, random)
    for kind, old, new in (("operand", "setp.ne", "setp.eq"), ("result", "1, 0, ", "0, 1, ")):
        if old in asm.template:
            yield kind, "a predicate is inverted", asm._replace(template=asm.template.replace(old, new, 1))
    # Without outputs, the language makes a statement volatile anyway.
    if asm.outputs and asm.volatile:
        yield "volatile", "volatile is dropped", asm._replace(volatile=False)
    if asm.outputs and asm.clobbers_memory:
        yield "volatile", "the memory clobber is dropped", asm._replace(clobbers_memory=False)


def _other_instructions(asm: Asm, vocabulary: Vocabulary, random: Random) -> Iterator[Variant]:
    by_kind = defaultdict(list)
    for name in vocabulary.neighbours(asm):
        changed = _difference(asm.mnemonic, name)
        kinds = (kind for kind, pattern in _CLASSES.items() if any(map(pattern.fullmatch, changed)))
        by_kind[next(kinds, "modifier")].append((asm.mnemonic, name))
    for register in _REGISTER.findall(asm.template):
        by_kind["operand"] += [(register, other) for other in vocabulary.other_registers(asm, register)]
    for kind, choices in by_kind.items():
        if choices:
            old, new = random.choice(choices)
            yield kind, f"{old} -> {new}".replace("%%", "%"), asm._replace(template=asm.template.replace(old, new, 1))


def _swaps(asm: Asm, random: Random) -> Iterator[Variant]:
    for side, operands in (("outputs", asm.outputs), ("inputs", asm.inputs)):
        latest: dict[str, int] = {}
        pairs = []
        for index, operand in enumerate(operands):
            if operand.constraint in latest and operands[latest[operand.constraint]] != operand:
                pairs.append((latest[operand.constraint], index))
            latest[operand.constraint] = index
        if pairs:
            first, second = random.choice(pairs)
            swapped = list(operands)
            swapped[first], swapped[second] = operands[second], operands[first]
            new = asm._replace(outputs=tuple(swapped)) if side == "outputs" else asm._replace(inputs=tuple(swapped))
            yield "swap", f"{operands[first].expression} <-> {operands[second].expression}", new


def _altered_operands(asm: Asm, random: Random) -> Iterator[Variant]:
    for kind in ("operand", "width", "off-by-one", "space"):
        choices = [(index, new) for index, old in enumerate(asm.inputs) if (new := _alter(kind, old))]
        if choices:
            index, new = random.choice(choices)
            old = asm.inputs[index]
            typed = f"static_cast<{_CASTS[old.constraint]}>({new})" if old.constraint in _CASTS else new
            inputs = (*asm.inputs[:index], old._replace(expression=typed), *asm.inputs[index + 1 :])
            yield kind, f"{old.expression} -> {new}", asm._replace(inputs=inputs)


def _alter(kind: str, operand: Operand) -> str:
    constraint, value = operand
    if kind == "off-by-one":
        return f"({value}) + 1"
    if kind == "space":
        pointer = re.fullmatch(r"(?:[\w:]*::)?__as_ptr_\w*smem\((.*)\)", value)
        return f"reinterpret_cast<unsigned long long>({pointer[1]})" if pointer else ""
    # A mask would leave a widened bool or byte as it is.
    if constraint not in _MASKS or re.match(r"static_cast|(?:[\w:]*::)?__b8", value):
        return ""
    return f"({value}) & {(_MASKS if kind == 'operand' else _NARROWER)[constraint]}"
