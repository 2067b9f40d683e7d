"""Every way to call an integer function, with operands that a compiler cannot know.

They come from the signatures, not from the tests: that no test's code changes could also mean a missing test.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable

_UNSIGNED = ("unsigned char", "unsigned short", "unsigned", "unsigned long", "unsigned long long", "__uint128_t")
_INTEGERS = ("signed char", "short", "int", "long", "long long", "__int128_t", *_UNSIGNED)
_TYPES = {"A": _INTEGERS, "B": _INTEGERS, "R": _INTEGERS, "U": _UNSIGNED}

# The parameters of a caller, and what follows the function's name in its call.
_OF_ONE = (("A a", "(a)"),)
_OF_TWINS = (("A a, A b", "(a, b)"),)
_OF_TWO = (("A a, B b", "(a, b)"),)
_OVERFLOWING = (*_OF_TWO, ("A a, B b", "<R>(a, b)"), ("R& r, A a, B b", "(r, a, b)"))
_SATURATING = (*_OF_TWINS, ("A& r, A a, A b", "(r, a, b)"))
_OPERATIONS = ("add", "sub", "mul", "div")

# Functions that take other types than integers are not here, since no list of callers could be complete.
_CALLS = {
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


def are_known(functions: Iterable[str]) -> bool:
    return all(each in _CALLS for each in functions)


def callers(functions: Iterable[str], qualifier: str) -> str:
    """A function for each call and each choice of its types."""
    texts = (
        typed
        for function in functions
        for parameters, rest in _CALLS[function]
        for typed in _for_all_types(f"({parameters}) {{ return cuda::{function}{rest}; }}")
    )
    return "".join(f"{qualifier} auto caller_{number}{text}\n" for number, text in enumerate(texts))


def _for_all_types(text: str) -> Iterable[str]:
    letters = sorted(set(_PLACEHOLDER.findall(text)))
    template = _PLACEHOLDER.sub(r"%(\g<0>)s", text)
    for types in itertools.product(*(_TYPES[letter] for letter in letters)):
        yield template % dict(zip(letters, types, strict=True))
