"""What the instructions that calculate give for numbers, by the PTX ISA. Those that only move bits are in alu.py."""

from __future__ import annotations

import math
import operator
import re
import struct
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

_TYPE = re.compile(r"(?:([bsu])|b?f|tf)([1-9]\d{0,2})(x2)?|pred")
_PACKING = {"f16": "<e", "f32": "<f", "f64": "<d"}


class Type(NamedTuple):
    name: str
    width: int
    signed: bool
    floating: bool

    def integer(self, bits: int) -> int:
        bits %= 1 << self.width
        return bits - (bits >> self.width - 1 << self.width) if self.signed else bits


@lru_cache(maxsize=1024)
def types_in(modifiers: tuple[str, ...]) -> tuple[Type, ...]:
    matches = filter(None, map(_TYPE.fullmatch, modifiers))
    return tuple(Type(m[0], int(m[2] or 1) * (2 if m[3] else 1), m[1] == "s", bool(m[2]) and not m[1]) for m in matches)


def _quotient(a: int, b: int) -> int:
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


_ON_ANY_NUMBERS: dict[str, Callable[..., float]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "neg": operator.neg,
    "abs": abs,
}
_ON_INTEGERS: dict[str, Callable[..., float]] = {
    **_ON_ANY_NUMBERS,
    "min": min,
    "max": max,
    "div": _quotient,
    "rem": lambda a, b: a - b * _quotient(a, b),
    "cnot": operator.not_,
    "popc": int.bit_count,
}
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    **{
        name + unordered: getattr(operator, name)
        for name in ("eq", "ne", "lt", "le", "gt", "ge")
        for unordered in ("", "u")
    },
    "lo": operator.lt,
    "ls": operator.le,
    "hi": operator.gt,
    "hs": operator.ge,
}
_TO_WHOLE: dict[str, Callable[[float], int]] = {"rzi": math.trunc, "rni": round, "rmi": math.floor, "rpi": math.ceil}


def calculate(opcode: str, modifiers: tuple[str, ...], inputs: Sequence[int]) -> int | None:
    """The result's bits, which the caller cuts to its width. None if there is no model for it here."""
    kinds = types_in(modifiers)
    if any(kind.name.endswith("x2") or (kind.floating and kind.name not in _PACKING) for kind in kinds):
        return None
    options = set(modifiers) - {kind.name for kind in kinds}
    try:
        if opcode == "cvt":
            return _convert(kinds[0], _decode(kinds[-1], inputs[0]), options) if len(inputs) == 1 else None
        if opcode in ("setp", "set", "slct"):
            return _compare(opcode, kinds, options, inputs)
        if not kinds[-1].floating:
            return _on_integers(opcode, kinds[-1], options, inputs)
        if opcode in _ON_ANY_NUMBERS and options <= {"rn"}:
            return _encode(kinds[0], _ON_ANY_NUMBERS[opcode](*(_decode(kinds[0], each) for each in inputs)))
    except ArithmeticError:
        pass
    return None


def _decode(kind: Type, bits: int) -> float:
    if not kind.floating:
        return kind.integer(bits)
    value: float = struct.unpack(_PACKING[kind.name], kind.integer(bits).to_bytes(kind.width // 8, "little"))[0]
    if not math.isfinite(value):
        raise ArithmeticError
    return value


def _encode(kind: Type, value: float) -> int:
    return int.from_bytes(struct.pack(_PACKING[kind.name], value), "little")


def _convert(kind: Type, value: float, options: set[str]) -> int | None:
    if kind.floating:
        # Python would round a longer integer twice on its way to a narrower type.
        return _encode(kind, value) if options <= {"rn"} and (float(value) == value or kind.width == 64) else None
    if "ftz" in options or not options:
        return None if options else int(value)
    whole = next((_TO_WHOLE[option] for option in options if option in _TO_WHOLE), int)
    lowest = -(1 << kind.width - 1) if kind.signed else 0
    return max(lowest, min(whole(value), lowest + (1 << kind.width) - 1))


def _compare(opcode: str, kinds: tuple[Type, ...], options: set[str], inputs: Sequence[int]) -> int | None:
    if opcode == "slct":
        return None if options else inputs[0] if _decode(kinds[-1], inputs[2]) >= 0 else inputs[1]
    if len(options) != 1 or not (test := _COMPARISONS.get(min(options))):
        return None
    holds = test(_decode(kinds[-1], inputs[0]), _decode(kinds[-1], inputs[1]))
    return _encode(kinds[0], holds) if opcode == "set" and kinds[0].floating else -holds


def _on_integers(opcode: str, kind: Type, options: set[str], inputs: Sequence[int]) -> int | None:
    if options & {"sat", "relu"}:
        return None
    values = [kind.integer(each) for each in inputs]
    if opcode in ("mul", "mad"):
        product = values[0] * values[1]
        return (product >> kind.width if "hi" in options else product) + sum(inputs[2:])
    if opcode == "clz":
        return kind.width - values[0].bit_length()
    if opcode == "bfind":
        length = max(values[0], ~values[0]).bit_length()
        return kind.width - length if length and "shiftamt" in options else length - 1
    if opcode == "bmsk":
        start, length = (min(each, 32) if "clamp" in options else each % 32 for each in values)
        return (1 << length) - 1 << start
    return int(_ON_INTEGERS[opcode](*values)) if opcode in _ON_INTEGERS else None
