"""Values that depend on a function's inputs. Equal terms are one object, and whatever is constant is folded at once.

z3 has terms too, but making one through its Python binding costs ten times as much, and most never reach a solver.
"""

from __future__ import annotations

import weakref
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping

BOOL = 0  # the width of a condition
_MANY = 9


class Term:
    __slots__ = ("__weakref__", "args", "choices", "number", "op", "order", "possible", "width")

    def __init__(self, op: str, width: int, args: tuple[Term, ...], number: int, possible: int) -> None:
        self.op, self.width, self.args = op, width, args
        self.number = number  # the value of a constant, the name of a variable, or the first bit of an extract
        self.possible = possible  # the bits that may be set
        # The same in every process, so that a solver always gets the same text.
        self.order: int = hash((zlib.crc32(op.encode()), width, number, *(each.order for each in args)))
        self.choices: int = args[1].choices + args[2].choices if op == "ite" else 1 if op == "const" else _MANY

    @property
    def is_choice(self) -> bool:
        """Whether it picks one of a few constants, as a flag in a register does."""
        return self.op == "ite" and self.choices < _MANY

    @property
    def value(self) -> int | None:
        return self.number if self.op == "const" else None

    def __add__(self, other: Term | int) -> Term:
        return binary("add", self, other)

    def __sub__(self, other: Term | int) -> Term:
        return binary("sub", self, other)

    def __mul__(self, other: Term | int) -> Term:
        return binary("mul", self, other)

    def __and__(self, other: Term | int) -> Term:
        return binary("and", self, other)

    def __or__(self, other: Term | int) -> Term:
        return binary("or", self, other)

    def __xor__(self, other: Term | int) -> Term:
        return binary("xor", self, other)

    def __invert__(self) -> Term:
        return binary("xor", self, ones(self.width))

    def __lshift__(self, other: Term | int) -> Term:
        return binary("shl", self, other)

    def __rshift__(self, other: Term | int) -> Term:
        return binary("lshr", self, other)


_interned: weakref.WeakValueDictionary[tuple[object, ...], Term] = weakref.WeakValueDictionary()


def ones(width: int) -> int:
    return (1 << (width or 1)) - 1


def signed(bits: int, width: int) -> int:
    return bits - (bits >> width - 1 << width)


def _make(op: str, width: int, args: tuple[Term, ...], number: int = 0, possible: int = -1) -> Term:
    possible &= ones(width)
    if not possible and op != "const":
        return const(0, width)
    key = (op, width, number, *map(id, args))  # a term keeps its arguments alive, and so their ids
    found = _interned.get(key)
    if found is None:
        found = _interned[key] = Term(op, width, args, number, possible)
    return found


def const(value: int, width: int) -> Term:
    value &= ones(width)
    return _make("const", width, (), value, value)


def variable(name: int, width: int) -> Term:
    return _make("var", width, (), name)


TRUE, FALSE = const(1, BOOL), const(0, BOOL)


def _up_to(most: int) -> int:
    return (1 << most.bit_length()) - 1


def _is_non_negative(term: Term) -> bool:
    return not term.possible >> term.width - 1


def extract(term: Term, first: int, width: int) -> Term:
    if width == term.width:
        return term
    if term.op == "const":
        return const(term.number >> first, width)
    if term.op == "extract":
        return extract(term.args[0], term.number + first, width)
    if term.op == "concat":
        high, low = term.args
        if first >= low.width:
            return extract(high, first - low.width, width)
        in_low = min(width, low.width - first)
        part = extract(low, first, in_low)
        return part if in_low == width else concat(extract(high, 0, width - in_low), part)
    if term.op == "sext":
        [narrow] = term.args
        start = min(first, narrow.width - 1)
        return resize(extract(narrow, start, min(width, narrow.width - start)), width, True)
    if term.op == "ite" and (term.is_choice or {each.op for each in term.args[1:]} == {"const", "concat"}):
        condition, a, b = term.args
        return ite(condition, extract(a, first, width), extract(b, first, width))
    if term.op in ("and", "or", "xor") and (width == 1 or term.args[1].op == "const"):
        return binary(term.op, *(extract(each, first, width) for each in term.args))
    return _make("extract", width, (term,), first, term.possible >> first)


def concat(high: Term, low: Term) -> Term:
    width = high.width + low.width
    if high.op == low.op == "const":
        return const(high.number << low.width | low.number, width)
    if high.op == low.op == "extract" and high.args == low.args and high.number == low.number + low.width:
        return extract(low.args[0], low.number, width)
    if high.op == "const" and low.op == "concat" and low.args[0].op == "const":
        return concat(concat(high, low.args[0]), low.args[1])
    return _make("concat", width, (high, low), 0, high.possible << low.width | low.possible)


def resize(term: Term, width: int, is_signed: bool = False) -> Term:
    if width <= term.width:
        return extract(term, 0, width)
    if term.is_choice:
        return ite(term.args[0], *(resize(each, width, is_signed) for each in term.args[1:]))
    if not is_signed or _is_non_negative(term):
        return concat(const(0, width - term.width), term)
    if term.op == "const":
        return const(signed(term.number, term.width), width)
    return _make("sext", width, term.args if term.op == "sext" else (term,))


def ite(condition: Term, a: Term, b: Term) -> Term:
    if condition.op == "const" or a is b:
        return a if condition.number or a is b else b
    if _is_negation(condition):
        return ite(condition.args[0], b, a)
    a = a.args[1] if a.op == "ite" and a.args[0] is condition else a
    b = b.args[2] if b.op == "ite" and b.args[0] is condition else b
    if a.width == BOOL:
        return (condition & a) | (~condition & b)
    return _make("ite", a.width, (condition, a, b), 0, a.possible | b.possible)


def _is_negation(term: Term) -> bool:
    return term.op == "xor" and term.args[1].value == ones(term.width)


# As SMT-LIB defines them, for a zero divisor and a long shift too.
_FOLDS: dict[str, Callable[[int, int, int], int]] = {
    "add": lambda a, b, w: a + b,
    "sub": lambda a, b, w: a - b,
    "mul": lambda a, b, w: a * b,
    "and": lambda a, b, w: a & b,
    "or": lambda a, b, w: a | b,
    "xor": lambda a, b, w: a ^ b,
    "shl": lambda a, b, w: a << min(b, w),
    "lshr": lambda a, b, w: a >> min(b, w),
    "ashr": lambda a, b, w: signed(a, w) >> min(b, w),
    "udiv": lambda a, b, w: a // b if b else -1,
    "urem": lambda a, b, w: a % b if b else a,
}
_COMMUTATIVE = ("add", "mul", "and", "or", "xor")


def binary(op: str, a: Term, other: Term | int) -> Term:
    width = a.width
    b = other if isinstance(other, Term) else const(other, width)
    assert b.width == width
    if a.op == b.op == "const":
        return const(_FOLDS[op](a.number, b.number, width), width)
    if op in _COMMUTATIVE and (a.op == "const", a.order) > (b.op == "const", b.order):
        a, b = b, a
    if a.is_choice and b.op == "const":
        return ite(a.args[0], binary(op, a.args[1], b), binary(op, a.args[2], b))
    if b.op == "const" and (simpler := _with_constant(op, a, b.number)):
        return simpler
    if a is b and op in ("and", "or", "xor", "sub"):
        return a if op in ("and", "or") else const(0, width)
    if op in ("and", "or") and any(_is_negation(x) and x.args[0] is y for x, y in ((a, b), (b, a))):
        return const(0 if op == "and" else -1, width)
    return _make(op, width, (a, b), 0, _possible(op, a, b))


def _possible(op: str, a: Term, b: Term) -> int:
    if op == "and":
        return a.possible & b.possible
    if op in ("or", "xor"):
        return a.possible | b.possible
    if op in ("add", "mul"):
        return _up_to(a.possible + b.possible if op == "add" else a.possible * b.possible)
    return _up_to(a.possible) if op in ("lshr", "urem") else -1


def _with_constant(op: str, a: Term, number: int) -> Term | None:
    width = a.width
    if op == "and":
        if not a.possible & ~number:
            return a
        first = (number & -number).bit_length() - 1
        if number and number >> first == _up_to(number >> first):
            return resize(extract(a, first, number.bit_length() - first), width) << first
    elif op == "mul":
        if number & (number - 1) == 0:
            return a << number.bit_length() - 1 if number else const(0, width)
    elif op in ("udiv", "urem"):
        return None
    elif number == 0:
        return a
    elif op == "or" and number == ones(width):
        return const(number, width)
    elif op == "xor" and a.op == "xor" and a.args[1].op == "const":
        return a.args[0] ^ (a.args[1].number ^ number)
    elif op == "ashr":
        first = min(number, width - 1)
        return resize(extract(a, first, width - first), width, True)
    elif op in ("shl", "lshr") and number >= width:
        return const(0, width)
    elif op == "shl":
        return concat(extract(a, 0, width - number), const(0, number))
    elif op == "lshr":
        return resize(extract(a, number, width - number), width)
    return None


def divide(op: str, a: Term, b: Term) -> Term:
    """`udiv` or `urem`, of no particular value where `b` is zero. It is one term at every width that holds both."""
    needed = max(1, (a.possible | b.possible).bit_length())
    return resize(binary(op, extract(a, 0, needed), extract(b, 0, needed)), a.width)


def equal(a: Term, other: Term | int) -> Term:
    b = other if isinstance(other, Term) else const(other, a.width)
    if a is b:
        return TRUE
    if a.width == BOOL:
        return ~(a ^ b)
    if (a.op == "const", a.order) > (b.op == "const", b.order):
        a, b = b, a
    if b.op == "const":
        if a.op == "const" or b.number & ~a.possible:
            return FALSE
        if a.is_choice or (a.op == "ite" and any(each.op == "const" for each in a.args[1:])):
            return ite(a.args[0], equal(a.args[1], b), equal(a.args[2], b))
    if a.op == "concat" and (b.op == "const" or (b.op == "concat" and a.args[1].width == b.args[1].width)):
        high, low = a.args
        return equal(high, extract(b, low.width, high.width)) & equal(low, extract(b, 0, low.width))
    return _make("eq", BOOL, (a, b))


def below(a: Term, other: Term | int, is_signed: bool = False) -> Term:
    b = other if isinstance(other, Term) else const(other, a.width)
    if a is b:
        return FALSE
    if is_signed and not (_is_non_negative(a) and _is_non_negative(b)):
        if a.op == b.op == "const":
            return const(signed(a.number, a.width) < signed(b.number, b.width), BOOL)
        if b.value == 0:
            return equal(extract(a, a.width - 1, 1), 1)
        if a.value == ones(a.width):
            return ~below(b, 0, True)
        return _make("slt", BOOL, (a, b))
    if b.op == "const" and (a.possible < b.number or b.number == 0):
        return const(b.number != 0, BOOL)
    if a.op == "const" and a.number >= b.possible:
        return FALSE
    return _make("ult", BOOL, (a, b))


def from_condition(condition: Term, width: int) -> Term:
    return ite(condition, const(1, width), const(0, width))


def all_of(conditions: Iterable[Term]) -> Term:
    result = TRUE
    for condition in conditions:
        result &= condition
    return result


def floating(op: str, width: int, *args: Term) -> Term:
    """Single precision: `from_signed`, `from_unsigned`, `fmul`, `to_signed` or `to_unsigned`. Nothing is folded."""
    return _make(op, width, args)


def in_order(roots: Iterable[Term]) -> Iterator[Term]:
    """Each term that they are made of, after its arguments."""
    seen: set[int] = set()
    pending = [(root, False) for root in roots]
    while pending:
        term, is_ready = pending.pop()
        if is_ready:
            yield term
        elif id(term) not in seen:
            seen.add(id(term))
            pending += [(term, True), *((each, False) for each in term.args)]


def substitute(root: Term, replacements: Mapping[Term, Term]) -> Term:
    made: dict[Term, Term] = {}
    for term in in_order([root]):
        args = tuple(made[each] for each in term.args)
        if term in replacements or args == term.args:
            made[term] = replacements.get(term, term)
        elif term.op in _REMAKE:
            made[term] = _REMAKE[term.op](term, *args)
        elif term.op in _FOLDS:
            made[term] = binary(term.op, *args)
        else:
            made[term] = floating(term.op, term.width, *args)
    return made[root]


_REMAKE: dict[str, Callable[..., Term]] = {
    "extract": lambda term, a: extract(a, term.number, term.width),
    "sext": lambda term, a: resize(a, term.width, True),
    "concat": lambda _, a, b: concat(a, b),
    **dict.fromkeys(("udiv", "urem"), lambda term, a, b: divide(term.op, a, b)),
    "ite": lambda _, condition, a, b: ite(condition, a, b),
    "eq": lambda _, a, b: equal(a, b),
    "ult": lambda _, a, b: below(a, b),
    "slt": lambda _, a, b: below(a, b, True),
}
