"""PTX's constant expressions: C's operators on 64-bit integers, with the ISA's own rules for signs."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from cccl_conform.ptx.syntax import UnreadablePtx, parse_integer

_TOKEN = re.compile(r"\(\.[su]64\)|[\w.]+|<<|>>|[<>=!]=|&&|\|\||\S")
_FLOAT = re.compile(r"0[fFdD]")
_LEVELS = ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_PRECEDENCE = {sign: level for level, signs in enumerate(_LEVELS, start=1) for sign in signs.split()}
_TESTS: dict[str, Callable[[int, int], bool]] = {
    "||": lambda a, b: bool(a or b),
    "&&": lambda a, b: bool(a and b),
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}
_CALCULATIONS: dict[str, Callable[[int, int], int]] = {
    "|": operator.or_,
    "^": operator.xor,
    "&": operator.and_,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1),
    "%": operator.mod,
}


class _Number(NamedTuple):
    value: int
    unsigned: bool


def _number(value: int, unsigned: bool = False) -> _Number:
    value %= 1 << 64
    return _Number(value if unsigned else value - (value >> 63 << 64), unsigned)


@lru_cache(maxsize=4096)
def evaluate(text: str) -> int:
    """The value of an integer expression, or the bits of one hexadecimal floating-point literal."""
    if (literal := parse_integer(text)) is not None:
        return literal
    stack = ["", *reversed(_TOKEN.findall(text))]
    try:
        result = _conditional(stack)
        _expect(stack, "")
    except (IndexError, ValueError, ZeroDivisionError, RecursionError):
        raise UnreadablePtx(f"{text!r} is not an integer expression") from None
    return result.value


def _expect(stack: list[str], token: str) -> None:
    if stack.pop() != token:
        raise ValueError


def _conditional(stack: list[str]) -> _Number:
    condition = _binary(stack, 1)
    if stack[-1] != "?":
        return condition
    stack.pop()
    first = _conditional(stack)
    _expect(stack, ":")
    second = _conditional(stack)
    return _number((first if condition.value else second).value, first.unsigned or second.unsigned)


def _binary(stack: list[str], lowest: int) -> _Number:
    left = _unary(stack)
    while _PRECEDENCE.get(stack[-1], 0) >= lowest:
        sign = stack.pop()
        left = _apply(sign, left, _binary(stack, _PRECEDENCE[sign] + 1))
    return left


def _apply(sign: str, left: _Number, right: _Number) -> _Number:
    if sign in ("<<", ">>"):
        if not 0 <= right.value < 64:
            raise ValueError
        return _number(left.value << right.value if sign == "<<" else left.value >> right.value, left.unsigned)
    unsigned = left.unsigned or right.unsigned or sign == "%"
    a, b = _number(left.value, unsigned).value, _number(right.value, unsigned).value
    return _number(_TESTS[sign](a, b)) if sign in _TESTS else _number(_CALCULATIONS[sign](a, b), unsigned)


def _unary(stack: list[str]) -> _Number:
    token = stack.pop()
    if token == "(":
        inner = _conditional(stack)
        _expect(stack, ")")
        return inner
    if token in ("(.s64)", "(.u64)"):
        return _number(_unary(stack).value, token == "(.u64)")
    if token in ("+", "-"):
        value, unsigned = _unary(stack)
        return _number(-value if token == "-" else value, unsigned)
    if token == "!":
        return _number(not _unary(stack).value)
    if token == "~":
        return _number(~_unary(stack).value, unsigned=True)
    literal = 32 if token == "WARP_SZ" else parse_integer(token)
    if literal is None or _FLOAT.match(token):
        raise ValueError
    return _number(literal, token.endswith("U") or literal >= 1 << 63)
