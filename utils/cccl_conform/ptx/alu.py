"""What the instructions without effects do to symbolic bits.

Whatever only moves bits is followed exactly. Anything else gives new bits, which equal no argument's.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cccl_conform.ptx.bits import Bits, Symbols, as_integer, constant, invert, resize

_TYPE = re.compile(r"(?:([bsu])|b?f|tf)([1-9]\d{0,2})(x2)?|pred")


class Type(NamedTuple):
    width: int
    signed: bool
    floating: bool


@lru_cache(maxsize=1024)
def types_in(modifiers: tuple[str, ...]) -> tuple[Type, ...]:
    matches = filter(None, map(_TYPE.fullmatch, modifiers))
    return tuple(Type(int(m[2] or 1) * (2 if m[3] else 1), m[1] == "s", bool(m[2]) and not m[1]) for m in matches)


class Operation(NamedTuple):
    """One instruction's inputs. `kind` is its last type, which is that of its sources."""

    symbols: Symbols
    opcode: str
    modifiers: tuple[str, ...]
    kind: Type
    inputs: Sequence[Bits]

    @property
    def width(self) -> int:
        """Of the result."""
        if self.opcode == "setp":
            return 1
        return types_in(self.modifiers)[0].width * (2 if "wide" in self.modifiers else 1)

    def typed(self, index: int) -> Bits:
        return resize(self.inputs[index], self.kind.width)

    def amount(self, index: int) -> int | None:
        return as_integer(self.inputs[index][:32])

    def unknown(self) -> Bits:
        return self.symbols.term(".".join((self.opcode, *self.modifiers)), self.width, *self.inputs)

    def complete(self, bits: Sequence[int | None]) -> Bits:
        """Fills the bits that could not be followed with unknown ones."""
        unknown = self.unknown() if None in bits else ()
        return tuple([unknown[index] if bit is None else bit for index, bit in enumerate(bits)])


def evaluate(operation: Operation) -> Bits | None:
    """The result, or None if it is more than a rearrangement of the inputs."""
    if operation.kind.floating and operation.opcode != "selp":
        return None
    if "sat" in operation.modifiers or "cc" in operation.modifiers:
        return None
    rearrange = _REARRANGEMENTS.get(operation.opcode)
    return (rearrange(operation) if rearrange else None) or _calculate(operation)


def _and(a: int, b: int) -> int | None:
    if a == 0 or b == 0 or a == b ^ 1:
        return 0
    return a if b == 1 or a == b else b if a == 1 else None


def _or(a: int, b: int) -> int | None:
    if a == 1 or b == 1 or a == b ^ 1:
        return 1
    return a if b == 0 or a == b else b if a == 0 else None


def _xor(a: int, b: int) -> int | None:
    return a ^ b if a < 2 or b < 2 or a >> 1 == b >> 1 else None


def _bitwise(combine: Callable[[int, int], int | None]) -> Callable[[Operation], Bits]:
    return lambda operation: operation.complete(list(map(combine, operation.typed(0), operation.typed(1))))


def _select(operation: Operation) -> Bits:
    condition = operation.inputs[2][0]

    def choose(a: int, b: int) -> int | None:
        if condition < 2 or a == b:
            return a if condition else b
        return condition ^ b if a < 2 and b < 2 else None

    return operation.complete(list(map(choose, operation.typed(0), operation.typed(1))))


def _convert(operation: Operation) -> Bits | None:
    if len(operation.modifiers) != 2 or types_in(operation.modifiers)[0].floating:
        return None
    return resize(operation.typed(0), operation.width, operation.kind.signed)


def _shift(operation: Operation) -> Bits | None:
    amount, width = operation.amount(1), operation.width
    if amount is None:
        return None
    amount = min(amount, width)
    if operation.opcode == "shl":
        return ((0,) * amount + operation.typed(0))[:width]
    return resize(operation.typed(0), width + amount, operation.kind.signed)[amount:]


def _funnel_shift(operation: Operation) -> Bits | None:
    amount = operation.amount(2)
    if amount is None:
        return None
    amount = min(amount, 32) if "clamp" in operation.modifiers else amount & 31
    start = 32 - amount if "l" in operation.modifiers else amount
    return (operation.typed(0) + operation.typed(1))[start : start + 32]


def _extract_field(operation: Operation) -> Bits | None:
    start, length = operation.amount(1), operation.amount(2)
    if start is None or length is None:
        return None
    field = operation.typed(0)[start & 255 :][: length & 255]
    return resize(field, operation.width, operation.kind.signed) if field else None


def _insert_field(operation: Operation) -> Bits | None:
    start, length = operation.amount(2), operation.amount(3)
    if start is None or length is None:
        return None
    start, length, base = start & 255, length & 255, operation.typed(1)
    return (base[:start] + operation.typed(0)[:length] + base[start + length :])[: operation.width]


def _permute(operation: Operation) -> Bits | None:
    selector = operation.amount(2)
    if selector is None or len(operation.modifiers) != 1:
        return None
    pool = operation.typed(0) + operation.typed(1)
    result: Bits = ()
    for nibble in (selector >> shift & 15 for shift in (0, 4, 8, 12)):
        byte = pool[(nibble & 7) * 8 :][:8]
        result += byte[7:] * 8 if nibble & 8 else byte
    return result


def _sum(symbols: Symbols, a: Bits, b: Bits) -> Bits | None:
    if not any(map(min, a, b)):  # no carries
        return tuple(map(max, a, b))
    for base, other in ((a, b), (b, a)):
        offset = as_integer(other, signed=True)
        if offset is not None and max(base) > 1 and len({bit >> 1 for bit in base}) == len(base):
            return symbols.displace(base, offset)
    return None


def _multiply(operation: Operation) -> Bits | None:
    if "hi" in operation.modifiers:
        return None
    width = operation.width
    a, b = (resize(operation.typed(index), width, operation.kind.signed) for index in (0, 1))
    if max(a) < 2 and max(b) < 2:
        product = constant((as_integer(a) or 0) * (as_integer(b) or 0), width)
    elif sum(b) == 1:
        product = ((0,) * b.index(1) + a)[:width]
    else:
        return None
    return (
        product if operation.opcode == "mul" else _sum(operation.symbols, product, resize(operation.inputs[2], width))
    )


_REARRANGEMENTS: dict[str, Callable[[Operation], Bits | None]] = {
    "and": _bitwise(_and),
    "or": _bitwise(_or),
    "xor": _bitwise(_xor),
    "not": lambda operation: invert(operation.typed(0)),
    "selp": _select,
    "cvt": _convert,
    "shl": _shift,
    "shr": _shift,
    "shf": _funnel_shift,
    "bfe": _extract_field,
    "bfi": _insert_field,
    "prmt": _permute,
    "add": lambda operation: _sum(operation.symbols, operation.typed(0), operation.typed(1)),
    "mul": _multiply,
    "mad": _multiply,
}

_ARITHMETIC: dict[str, Callable[..., int]] = {
    "add": operator.add,
    "sub": operator.sub,
    "neg": operator.neg,
    "abs": abs,
    "min": min,
    "max": max,
    "mad": lambda a, b, c: a * b + c,
}

_COMPARISONS: dict[str, Callable[..., int]] = {
    **{name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")},
    "lo": operator.lt,
    "ls": operator.le,
    "hi": operator.gt,
    "hs": operator.ge,
}

# Unused results of these are harmless, and a used one shows in whatever it flows to.
WITHOUT_EFFECT = frozenset({*_REARRANGEMENTS, *_ARITHMETIC, "setp", "div", "rem", "cnot", "lop3", "fma"})


def _calculate(operation: Operation) -> Bits | None:
    """Arithmetic on loop counters and on truth values: inputs with at most one unknown bit, tried both ways."""
    if operation.opcode == "setp":
        function = _COMPARISONS.get(operation.modifiers[0]) if len(operation.inputs) == 2 else None
    else:
        function = None if {"hi", "wide", "relu"} & set(operation.modifiers) else _ARITHMETIC.get(operation.opcode)
    if function is None:
        return None
    inputs = [operation.typed(index) for index in range(len(operation.inputs))]
    unknowns = {bit & ~1 for bits in inputs for bit in set(bits)} - {0}
    if len(unknowns) > 1:
        return None

    def assuming(value: int) -> Bits:
        known = (tuple([bit if bit < 2 else bit & 1 ^ value for bit in bits]) for bits in inputs)
        return constant(function(*(as_integer(bits, operation.kind.signed) for bits in known)), operation.width)

    if not unknowns:
        return assuming(0)
    unknown = unknowns.pop()
    return tuple(
        clear if clear == set_ else unknown ^ clear for clear, set_ in zip(assuming(0), assuming(1), strict=True)
    )
