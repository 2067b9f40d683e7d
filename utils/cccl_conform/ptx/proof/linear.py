"""A condition as an SMT-LIB problem over linear integers, which settles what bit-vectors cannot: wide divisions.

A bit-vector becomes a sum of bounded unknowns, and each wrap-around is explicit. The product of two unknowns is a new
unknown, of which only some true lemmas are stated. So no solution means that the condition cannot hold, but a solution
may be a false one.
"""

from __future__ import annotations

import itertools
from dataclasses import dataclass

from cccl_conform.ptx.proof.terms import BOOL, Term, in_order, ones, signed

_MOST_PRODUCTS = 40


class TooManyProducts(Exception):
    """Their lemmas grow with the square of their number."""


@dataclass(frozen=True)
class _Sum:
    parts: tuple[tuple[str, int], ...]  # each unknown with its factor, in the order of their names
    constant: int
    least: int
    most: int

    @staticmethod
    def of(number: int) -> _Sum:
        return _Sum((), number, number, number)

    def __add__(self, other: _Sum) -> _Sum:
        factors = dict(self.parts)
        for name, factor in other.parts:
            factors[name] = factors.get(name, 0) + factor
        parts = tuple(sorted(item for item in factors.items() if item[1]))
        if not parts:
            return _Sum.of(self.constant + other.constant)
        return _Sum(parts, self.constant + other.constant, self.least + other.least, self.most + other.most)

    def __mul__(self, factor: int) -> _Sum:
        least, most = sorted((self.least * factor, self.most * factor))
        return _Sum(
            tuple((name, own * factor) for name, own in self.parts if factor), self.constant * factor, least, most
        )

    def __sub__(self, other: _Sum) -> _Sum:
        return self + other * -1

    def within(self, least: int, most: int) -> _Sum:
        return _Sum(self.parts, self.constant, max(least, self.least), min(most, self.most))

    def __str__(self) -> str:
        items = [name if factor == 1 else f"(* {_number(factor)} {name})" for name, factor in self.parts]
        if self.constant or not items:
            items.append(_number(self.constant))
        return items[0] if len(items) == 1 else f"(+ {' '.join(items)})"


def _number(value: int) -> str:
    return str(value) if value >= 0 else f"(- {-value})"


def encode(condition: Term) -> str:
    """Each variable is called v and its name."""
    return _Encoder().encode(condition)


class _Encoder:
    def __init__(self) -> None:
        self._lines: list[str] = []
        self._conditions: dict[Term, str] = {}
        self._congruent: dict[Term, _Sum] = {}  # equal to the term, but for a multiple of 2^width
        self._unknowns: dict[str, _Sum] = {}  # none is negative
        self._made: dict[tuple[object, ...], _Sum] = {}
        self._choices: dict[str, tuple[str, _Sum, _Sum]] = {}  # the unknowns that are one of two sums
        self._products: dict[tuple[str, str], tuple[_Sum, _Sum, _Sum]] = {}
        self._divisions: dict[tuple[str, str, int], tuple[_Sum, _Sum]] = {}

    def encode(self, condition: Term) -> str:
        for term in in_order([condition]):
            if term.width == BOOL:
                name = self._conditions[term] = f"c{len(self._conditions)}"
                self._lines.append(f"(define-fun {name} () Bool {self._condition(term)})")
            else:
                self._congruent[term] = self._value(term)
        self._relate_products()
        return "\n".join([*self._lines, f"(assert {self._conditions[condition]})"])

    def _condition(self, term: Term) -> str:
        if term.op == "const":
            return "true" if term.number else "false"
        if term.op == "var":
            self._lines.append(f"(declare-const v{term.number} Bool)")
            return f"v{term.number}"
        if term.op in ("and", "or", "xor"):
            return f"({term.op} {' '.join(self._conditions[each] for each in term.args)})"
        a, b = (self._exact(each, term.op == "slt") for each in term.args)
        return f"({'=' if term.op == 'eq' else '<'} {a} {b})"

    def _unknown(self, most: int, name: str = "") -> _Sum:
        name = name or f"u{len(self._unknowns)}"
        self._lines.append(f"(declare-const {name} Int)(assert (<= 0 {name} {most}))")
        self._unknowns[name] = _Sum(((name, 1),), 0, 0, most)
        return self._unknowns[name]

    def _exact(self, term: Term, is_signed: bool = False) -> _Sum:
        """Its value, read with or without a sign."""
        value, size = self._congruent[term], 1 << term.width
        least = -size // 2 if is_signed else 0
        wrapped = value - self._floor(value - _Sum.of(least), size) * size
        return wrapped.within(least, least + size - 1 if is_signed else term.possible)

    def _floor(self, value: _Sum, divisor: int) -> _Sum:
        least, most = value.least // divisor, value.most // divisor
        if least == most:
            return _Sum.of(least)
        # Whole multiples are taken out, so that sums which differ by those share their unknown.
        whole = _Sum.of(value.constant // divisor)
        for name, factor in value.parts:
            whole += self._unknowns[name] * (factor // divisor if factor % divisor == 0 else 0)
        rest = _Sum.of(value.constant % divisor)
        for name, factor in value.parts:
            rest += self._unknowns[name] * (factor if factor % divisor else 0)
        rest = rest.within(value.least - whole.most * divisor, value.most - whole.least * divisor)
        key = ("floor", str(rest), divisor)
        if key not in self._made:
            first, last = rest.least // divisor, rest.most // divisor
            if last - first <= 1:
                self._made[key] = self._choose(f"(< {rest} {_number(last * divisor)})", _Sum.of(first), _Sum.of(last))
            else:
                self._made[key] = self._unknown(last - first) + _Sum.of(first)
                self._lines.append(f"(assert (<= 0 {rest - self._made[key] * divisor} {divisor - 1}))")
        return (whole + self._made[key]).within(least, most)

    def _choose(self, condition: str, a: _Sum, b: _Sum) -> _Sum:
        if (a.parts, a.constant) == (b.parts, b.constant):
            return _Sum(a.parts, a.constant, min(a.least, b.least), max(a.most, b.most))
        key = ("choice", condition, str(a), str(b))
        if key not in self._made:
            name, least, most = f"u{len(self._unknowns)}", min(a.least, b.least), max(a.most, b.most)
            offset = _Sum.of(least)
            self._lines.append(f"(define-fun {name} () Int (ite {condition} {a - offset} {b - offset}))")
            self._unknowns[name] = _Sum(((name, 1),), 0, 0, most - least)
            self._choices[name] = (condition, a - offset, b - offset)
            self._made[key] = self._unknowns[name] + offset
        return self._made[key]

    def _value(self, term: Term) -> _Sum:
        op, width = term.op, term.width
        if op == "const":
            return _Sum.of(signed(term.number, width))
        if op == "var":
            return self._unknown(ones(width), f"v{term.number}")
        if op == "ite":
            condition, first, second = term.args
            return self._choose(self._conditions[condition], self._exact(first), self._exact(second))
        a, b = term.args[0], term.args[-1]
        loose_a, loose_b = self._congruent[a], self._congruent[b]
        if op == "add" or (op in ("or", "xor") and not a.possible & b.possible):
            return loose_a + loose_b
        if op == "sub":
            return loose_a - loose_b
        if op == "xor" and b.value == ones(width):
            return _Sum.of(-1) - loose_a
        if op == "xor" and b.value == 1 << width - 1:
            return loose_a + loose_b
        if op == "concat":
            return loose_a * (1 << b.width) + self._exact(b)
        if op == "extract":
            return self._floor(loose_a, 1 << term.number)
        if op == "sext":
            return self._exact(a, True)
        if op == "mul":
            return loose_a * loose_b.constant if b.op == "const" else self._product(self._factor(a), self._factor(b))
        if op in ("udiv", "urem"):
            return self._divide(self._exact(a), self._exact(b), width)[op == "urem"]
        if op in ("and", "or", "xor"):
            return self._bitwise(term)
        return self._unknown(term.possible)

    def _factor(self, term: Term) -> _Sum:
        loose = self._congruent[term]
        return (
            loose if -(1 << term.width - 1) <= loose.least and loose.most < 1 << term.width - 1 else self._exact(term)
        )

    def _bitwise(self, term: Term) -> _Sum:
        """All three follow from the `and`, which is only bounded, unless the operands are single bits."""
        a, b = map(self._exact, term.args)
        key, full = ("and", *term.args), term.args[0].possible | term.args[1].possible
        if key not in self._made:
            both = self._made[key] = self._unknown(term.args[0].possible & term.args[1].possible)
            self._lines.append(f"(assert (and (<= {both} {a}) (<= {both} {b}) (<= {a + b - both} {full})))")
        both = self._made[key]
        return (both if term.op == "and" else a + b - both * (1 if term.op == "or" else 2)).within(0, term.possible)

    def _divide(self, a: _Sum, b: _Sum, width: int) -> tuple[_Sum, _Sum]:
        key = (str(a), str(b), width)
        if key not in self._divisions:
            quotient, remainder = self._unknown(ones(width)), self._unknown(ones(width))
            exact = f"(and (= {a} {self._product(quotient, b) + remainder}) (< {remainder} {b}))"
            by_zero = f"(and (= {quotient} {ones(width)}) (= {remainder} {a}))"
            self._lines.append(f"(assert (ite (= {b} 0) {by_zero} {exact}))")
            for (other_a, other_b, _), other in self._divisions.items():
                is_same = f"(and (= {a} {other_a}) (= {b} {other_b}) (> {b} 0))"
                self._lines.append(
                    f"(assert (=> {is_same} (and (= {quotient} {other[0]}) (= {remainder} {other[1]}))))"
                )
            self._divisions[key] = (quotient, remainder)
        return self._divisions[key]

    def _product(self, a: _Sum, b: _Sum) -> _Sum:
        """Multiplied out, so that equal products are seen to be equal however their factors were put together."""
        result = a * b.constant + (b - _Sum.of(b.constant)) * a.constant
        for (x, x_factor), (y, y_factor) in itertools.product(a.parts, b.parts):
            result += self._product_of_unknowns(*sorted((x, y))) * (x_factor * y_factor)
        corners = [x * y for x in (a.least, a.most) for y in (b.least, b.most)]
        result = _Sum(result.parts, result.constant, min(corners), max(corners))
        if a.parts and b.parts and a.least >= 0 and b.least >= 0:
            self._note_product(a, b, result)
        elif a.parts and b.parts:
            self._state_sign(a, b, result)
        return result

    def _state_sign(self, a: _Sum, b: _Sum, product: _Sum) -> None:
        """And its range. Neither follows from the lemmas on its parts."""
        is_zero = f"(or (= {a} 0) (= {b} 0))"
        self._lines.append(f"(assert (= (= {product} 0) {is_zero}))")
        self._lines.append(f"(assert (or {is_zero} (= (< {product} 0) (xor (< {a} 0) (< {b} 0)))))")
        a_fits, b_fits, fits = (f"(<= {_number(each.least)} {each} {_number(each.most)})" for each in (a, b, product))
        self._lines.append(f"(assert (=> (and {a_fits} {b_fits}) {fits}))")

    def _product_of_unknowns(self, x: str, y: str) -> _Sum:
        key = ("product", x, y)
        if key not in self._made:
            a, b = self._unknowns[x], self._unknowns[y]
            if x in self._choices or y in self._choices:
                (condition, first, second), other = (
                    (self._choices[x], b) if x in self._choices else (self._choices[y], a)
                )
                self._made[key] = self._choose(condition, self._product(first, other), self._product(second, other))
            else:
                self._made[key] = self._unknown(a.most * b.most)
                self._note_product(a, b, self._made[key])
        return self._made[key]

    def _note_product(self, a: _Sum, b: _Sum, product: _Sum) -> None:
        self._products.setdefault((min(str(a), str(b)), max(str(a), str(b))), (a, b, product))
        if len(self._products) > _MOST_PRODUCTS:
            raise TooManyProducts

    def _relate_products(self) -> None:
        """Each lemma holds for factors that are not negative, and asks for that."""
        sides = [each for a, b, product in self._products.values() for each in ((a, b, product), (b, a, product))]
        for shared, x, product in sides:
            self._lines.append(f"(assert (=> (= {x} 0) (= {product} 0)))(assert (=> (= {x} 1) (= {product} {shared})))")
            self._lines.append(f"(assert (=> (and (> {x} 1) (>= {shared} 0)) (>= {product} {shared * 2})))")
            self._lines.append(
                f"(assert (=> (and (<= {x} {x.most}) (>= {shared} 0)) (<= {product} {shared * x.most})))"
            )
        for (shared, x, p), (same, y, q) in itertools.permutations(sides, 2):
            if (shared.parts, shared.constant) == (same.parts, same.constant):
                self._lines.append(f"(assert (=> (= {x} {y}) (= {p} {q})))")
                self._lines.append(f"(assert (=> (= {x + _Sum.of(1)} {y}) (= {p + shared} {q})))")
                self._lines.append(
                    f"(assert (=> (and (< {x + _Sum.of(1)} {y}) (>= {shared} 0)) (<= {p + shared * 2} {q})))"
                )
