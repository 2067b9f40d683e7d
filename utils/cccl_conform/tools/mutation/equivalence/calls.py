"""Every way to call an integer function, with operands that a compiler cannot know.

They come from the signatures, not from the tests: that no test's code changes could also mean a missing test.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Collection, Iterable

PREFIX = "caller_"
# A caller takes an array of cells: first its operands, then its results.
CELL, OPERANDS, RESULTS = 16, 4, 3

_UNSIGNED = ("unsigned char", "unsigned short", "unsigned", "unsigned long", "unsigned long long", "__uint128_t")
_INTEGERS = ("signed char", "short", "int", "long", "long long", "__int128_t", *_UNSIGNED)
_INTEGRALS = (*_INTEGERS, "bool", "char", "wchar_t", "char16_t", "char32_t")
_TYPES = {"A": _INTEGERS, "B": _INTEGERS, "R": _INTEGERS, "U": _UNSIGNED, "C": _INTEGRALS, "D": _INTEGRALS}

# The operands of a caller, and what follows the function's name in its call.
_OF_ONE = (("A a", "(a)"),)
_OF_TWINS = (("A a, A b", "(a, b)"),)
_OF_TWO = (("A a, B b", "(a, b)"),)
_OVERFLOWING = (*_OF_TWO, ("A a, B b", "<R>(a, b)"), ("A a, B b, R r", "(r, a, b)"))
_SATURATING = (*_OF_TWINS, ("A a, A b, A r", "(r, a, b)"))
_OF_ENUMS_TOO = tuple(("C a, D b", f"({a}, {b})") for a in ("a", "as_enum(a)") for b in ("b", "as_enum(b)"))
_OPERATIONS = ("add", "sub", "mul", "div")

# Functions that take a user's classes are not here, since no list of callers could be complete.
_CALLS = {
    **dict.fromkeys(("ceil_div", "round_up", "round_down"), _OF_ENUMS_TOO),
    **dict.fromkeys(("ilog2", "ceil_ilog2", "ilog10", "ceil_ilog10", "isqrt", "neg", "uabs"), _OF_ONE),
    **dict.fromkeys(("is_power_of_two", "next_power_of_two", "prev_power_of_two"), _OF_ONE),
    "ipow": _OF_TWO,
    "mul_hi": _OF_TWINS,
    **{f"{each}_overflow": _OVERFLOWING for each in _OPERATIONS},
    **{f"saturating_{each}_overflow": _SATURATING for each in _OPERATIONS},
    **dict.fromkeys(("overflow_cast", "saturating_overflow_cast"), (("A a", "<R>(a)"),)),
    "bit_reverse": (("U a", "(a)"),),
    "bitmask": (("int start, int width", "<U>(start, width)"),),
    "bitfield_extract": (("U a, int start, int width", "(a, start, width)"),),
    "bitfield_insert": (("U a, U b, int start, int width", "(a, b, start, width)"),),
}
_PLACEHOLDER = re.compile(rf"\b[{''.join(_TYPES)}]\b")
_HELPERS = """
template <class T> struct Enum {{ enum class Type : T {{}}; }};
template <class T> {space} auto as_enum(T value) {{ return static_cast<typename Enum<T>::Type>(value); }}
template <class T> {space} auto keep(__uint128_t* cells, T result) -> decltype(void(+result)) {{ *cells = result; }}
template <class T> {space} auto keep(__uint128_t* cells, T result) -> decltype(void(result.overflow))
{{ cells[0] = result.value; cells[1] = result.overflow; }}
"""


def are_known(functions: Collection[str]) -> bool:
    return bool(functions) and all(each in _CALLS for each in functions)


def callers(functions: Iterable[str], on_device: bool) -> str:
    """A function for each call and each choice of its types."""
    space = "__device__" if on_device else ""
    bodies = (
        typed
        for function in functions
        for operands, rest in _CALLS[function]
        for typed in _for_all_types(_body(operands, f"cuda::{function}{rest}"))
    )
    head = f'extern "C" {space} __attribute__((used{"" if on_device else ", flatten"})) void {PREFIX}'
    return _HELPERS.format(space=space) + "".join(
        f"{head}{number}(__uint128_t* cells) {{ {body} }}\n" for number, body in enumerate(bodies)
    )


def _body(operands: str, call: str) -> str:
    text = "".join(f"{each} = cells[{index}]; " for index, each in enumerate(operands.split(", ")))
    text += f"keep(cells + {OPERANDS}, {call});"
    return f"{text} keep(cells + {OPERANDS + RESULTS - 1}, r);" if operands.endswith(" r") else text


def _for_all_types(text: str) -> Iterable[str]:
    letters = sorted(set(_PLACEHOLDER.findall(text)))
    template = _PLACEHOLDER.sub(r"%(\g<0>)s", text)
    for types in itertools.product(*(_TYPES[letter] for letter in letters)):
        yield template % dict(zip(letters, types, strict=True))
