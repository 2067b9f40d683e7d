"""What the instructions without effects do to symbolic bits.

Whatever only moves bits is followed exactly. Anything else gives new bits, which name the operation.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cccl_conform.ptx.arithmetic import Type, calculate, types_in
from cccl_conform.ptx.bits import Bits, Symbols, as_integer, constant, invert, resize

# Unused results of these are harmless, and a used one shows in whatever it flows to. A compiler packs and counts
# with the first set, so what cannot be followed there is shown as a formula. The others are shown as instructions.
PLUMBING = frozenset({
    "and", "or", "xor", "not", "cnot", "lop3", "selp", "setp", "cvt", "shf", "bfe", "bfi",
    "add", "sub", "neg", "abs", "min", "max", "mul", "mad", "fma", "div", "rem",
})  # fmt: skip
WITHOUT_EFFECT = PLUMBING | {
    "shl", "shr", "prmt", "brev", "szext", "set", "slct", "popc", "clz", "bfind", "bmsk", "fns",
    "addc", "subc", "madc", "mul24", "mad24", "sad", "dp2a", "dp4a", "testp", "copysign",
    "rcp", "sqrt", "rsqrt", "sin", "cos", "lg2", "ex2", "tanh", "isspacep", "mapa", "getctarank", "createpolicy",
}  # fmt: skip


class Operation(NamedTuple):
    """One instruction's inputs."""

    symbols: Symbols
    opcode: str
    modifiers: tuple[str, ...]
    inputs: Sequence[Bits]

    @property
    def kind(self) -> Type:
        """Of the sources."""
        return types_in(self.modifiers)[-1]

    @property
    def width(self) -> int:
        """Of the result."""
        if self.opcode == "setp":
            return 1
        if self.opcode in ("popc", "clz", "bfind"):
            return 32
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
    rearrange = _REARRANGEMENTS.get(operation.opcode)
    if not rearrange or "sat" in operation.modifiers or operation.kind.name.endswith("x2"):
        return _calculate(operation)
    if operation.kind.floating and operation.opcode != "selp":
        return _calculate(operation)
    return rearrange(operation) or _calculate(operation)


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


def _exclusive_or(operation: Operation) -> Bits:
    a, b = operation.typed(0), operation.typed(1)
    for result, other in ((a, b), (b, a)):
        source = operation.symbols.term_behind(result)
        if source and source.name.startswith("xor.") and other in source.arguments:
            return resize(source.arguments[source.arguments[0] == other], operation.width)
    return _bitwise(_xor)(operation)


def _look_up(operation: Operation) -> Bits | None:
    table = operation.amount(3)
    if table is None or len(operation.inputs) != 4:
        return None

    def look_up(*bits: int) -> int | None:
        unknowns = sorted({bit & ~1 for bit in bits} - {0})
        fitting = {0, 1, *unknowns, *invert(tuple(unknowns))}
        for values in itertools.product((0, 1), repeat=len(unknowns)):
            known = {0: 0, **dict(zip(unknowns, values, strict=True))}
            a, b, c = (known[bit & ~1] ^ bit & 1 for bit in bits)
            fitting = {bit for bit in fitting if known[bit & ~1] ^ bit & 1 == table >> (a * 4 + b * 2 + c) & 1}
        return min(fitting, default=None)

    return operation.complete(list(map(look_up, *map(operation.typed, range(3)))))


def _extend(operation: Operation) -> Bits | None:
    length = operation.amount(1)
    if length is None:
        return None
    field = operation.typed(0)[: length if "clamp" in operation.modifiers else length & 31]
    return resize(field or (0,), 32, operation.kind.signed)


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
    whole = resize(operation.typed(0), 512, operation.kind.signed)
    return resize(whole[start & 255 :][: length & 255] or (0,), operation.width, operation.kind.signed)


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
    return _cancel(symbols, [(a, 1), (b, 1)])


def _add(operation: Operation) -> Bits | None:
    return _sum(operation.symbols, operation.typed(0), operation.typed(1))


def _subtract(operation: Operation) -> Bits | None:
    return _cancel(operation.symbols, [(operation.typed(0), 1), (operation.typed(1), -1)])


def _cancel(symbols: Symbols, parts: list[tuple[Bits, int]]) -> Bits | None:
    """A sum of signed parts, if all of them cancel but one: `(a + b) - b` is `a`."""
    width, number = len(parts[0][0]), 0
    factors: dict[Bits, int] = {}
    for bits, sign in parts:  # grows as it goes
        source = symbols.term_behind(bits)
        signs = _SIGNS.get(source.name.rstrip("0123456789")) if source else None
        if source and signs and len(parts) < _MOST_PARTS:
            parts += [(resize(each, width), sign * inner) for each, inner in zip(source.arguments, signs, strict=True)]
        elif (value := as_integer(bits)) is not None:
            number += sign * value
        else:
            factors[bits] = factors.get(bits, 0) + sign
    left = [(bits, factor) for bits, factor in factors.items() if factor]
    if not left:
        return constant(number, width)
    return left[0][0] if len(left) == 1 and left[0][1] == 1 and not number % (1 << width) else None


def _multiply(operation: Operation) -> Bits | None:
    if "hi" in operation.modifiers:
        return None
    width = operation.width
    a, b = sorted((resize(operation.typed(index), width, operation.kind.signed) for index in (0, 1)), key=max)
    if not any(a):
        product = a
    elif sum(a) == 1:
        product = ((0,) * a.index(1) + b)[:width]
    else:
        return None
    return (
        product if operation.opcode == "mul" else _sum(operation.symbols, product, resize(operation.inputs[2], width))
    )


_MOST_PARTS = 32
_SIGNS = {"add": (1, 1), "add.s": (1, 1), "add.u": (1, 1), "sub.s": (1, -1), "sub.u": (1, -1), "neg.s": (-1,)}
_REARRANGEMENTS: dict[str, Callable[[Operation], Bits | None]] = {
    "and": _bitwise(_and),
    "or": _bitwise(_or),
    "xor": _exclusive_or,
    "not": lambda operation: invert(operation.typed(0)),
    "lop3": _look_up,
    "selp": _select,
    "cvt": _convert,
    "szext": _extend,
    "brev": lambda operation: operation.typed(0)[::-1],
    "shl": _shift,
    "shr": _shift,
    "shf": _funnel_shift,
    "bfe": _extract_field,
    "bfi": _insert_field,
    "prmt": _permute,
    "add": _add,
    "sub": _subtract,
    "neg": lambda operation: _cancel(operation.symbols, [(operation.typed(0), -1)]),
    "mul": _multiply,
    "mad": _multiply,
}


def _calculate(operation: Operation) -> Bits | None:
    """Arithmetic on loop counters and on truth values: inputs with at most one unknown bit, tried both ways."""
    unknowns = {bit & ~1 for bits in operation.inputs for bit in set(bits)} - {0}
    if len(unknowns) > 1:
        return None

    def assuming(value: int) -> Bits | None:
        known = (tuple([bit if bit < 2 else bit & 1 ^ value for bit in bits]) for bits in operation.inputs)
        result = calculate(operation.opcode, operation.modifiers, [as_integer(bits) or 0 for bits in known])
        return None if result is None else constant(result, operation.width)

    if not unknowns:
        return assuming(0)
    unknown, if_clear, if_set = unknowns.pop(), assuming(0), assuming(1)
    if not if_clear or not if_set:
        return None
    return tuple(clear if clear == set_ else unknown ^ clear for clear, set_ in zip(if_clear, if_set, strict=True))
