"""What the instructions that only calculate give, as terms. Anything that is not spelt out here is refused."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cccl_conform.ptx.arithmetic import Type
from cccl_conform.ptx.proof import terms
from cccl_conform.ptx.proof.terms import BOOL, FALSE, Term, below, binary, concat, const, equal, extract, ite, resize
from cccl_conform.ptx.syntax import UnreadablePtx


@dataclass
class Operation:
    """One instruction while it executes."""

    opcode: str
    options: list[str]  # its modifiers other than types; each must be taken
    types: Sequence[Type]
    read: Callable[[int, int], Term]  # the source operand of that number, at that width
    carry: Term
    is_undefined: Term = FALSE  # the condition under which the ISA promises no result

    @property
    def width(self) -> int:
        return width_of(self.types[-1])

    @property
    def is_signed(self) -> bool:
        return self.types[-1].signed

    def sources(self, count: int) -> list[Term]:
        return [self.read(index, self.width) for index in range(count)]

    def take(self, *options: str) -> str:
        """The first of them that it has."""
        found = next((each for each in options if each in self.options), "")
        if found:
            self.options.remove(found)
        return found

    def need(self, *options: str) -> str:
        if found := self.take(*options):
            return found
        raise UnreadablePtx(f"the prover knows {self.opcode} only with one of .{', .'.join(options)}")


def width_of(type_: Type) -> int:
    return BOOL if type_.name == "pred" else type_.width


def _sum(op: Operation, a: Term, b: Term, subtracts: bool = False) -> Term:
    """A subtraction adds the complement, so its flag is set where it does not borrow."""
    takes_carry, gives_carry = op.opcode in ("addc", "subc", "madc"), op.take("cc")
    if not takes_carry and not gives_carry:
        return a - b if subtracts else a + b
    width = a.width
    carry = op.carry if takes_carry else const(subtracts, BOOL)
    total = resize(a, width + 1) + resize(~b if subtracts else b, width + 1) + terms.from_condition(carry, width + 1)
    if gives_carry:
        op.carry = equal(extract(total, width, 1), 1)
    if takes_carry:
        return extract(total, 0, width)
    return a - b if subtracts else a + b


def _product(op: Operation) -> Term:
    part, (a, b) = op.need("lo", "hi", "wide"), op.sources(2)
    if part == "lo":
        return a * b
    whole = resize(a, 2 * op.width, op.is_signed) * resize(b, 2 * op.width, op.is_signed)
    return whole if part == "wide" else extract(whole, op.width, op.width)


def _mad(op: Operation) -> Term:
    product = _product(op)
    return _sum(op, product, op.read(2, product.width))


def _negated_if(condition: Term, value: Term) -> Term:
    return ite(condition, const(0, value.width) - value, value)


def division(a: Term, b: Term, is_signed: bool) -> tuple[Term, Term, Term]:
    """The quotient, the remainder, and the condition under which there are none."""
    a_negative, b_negative = (below(each, 0, is_signed) for each in (a, b))
    magnitudes = _negated_if(a_negative, a), _negated_if(b_negative, b)
    overflows = equal(a, 1 << a.width - 1) & equal(b, -1) if is_signed else FALSE
    quotient = _negated_if(a_negative ^ b_negative, terms.divide("udiv", *magnitudes))
    return quotient, _negated_if(a_negative, terms.divide("urem", *magnitudes)), equal(b, 0) | overflows


def _divide(op: Operation) -> Term:
    a, b = op.sources(2)
    quotient, remainder, op.is_undefined = division(a, b, op.is_signed)
    return quotient if op.opcode == "div" else remainder


def _least_or_greatest(op: Operation) -> Term:
    a, b = op.sources(2)
    is_less = below(a, b, op.is_signed)
    return ite(is_less, a, b) if op.opcode == "min" else ite(is_less, b, a)


def _shifted(kind: str, value: Term, count: Term) -> Term:
    """By any count, however long."""
    width = value.width
    if count.width > width:
        count = ite(below(count, width), count, const(width, count.width))
    return binary(kind, value, resize(count, width))


def _shift(op: Operation) -> Term:
    kind = "shl" if op.opcode == "shl" else "ashr" if op.is_signed else "lshr"
    return _shifted(kind, op.read(0, op.width), op.read(1, 32))


def _limited(count: Term, mode: str) -> Term:
    return count & 31 if mode == "wrap" else ite(below(count, 32), count, const(32, 32))


def _funnel_shift(op: Operation) -> Term:
    low, high, count = op.sources(3)
    is_left, count = op.need("l", "r") == "l", _limited(count, op.need("clamp", "wrap"))
    return extract(_shifted("shl" if is_left else "lshr", concat(high, low), count), 32 if is_left else 0, 32)


def _bits(value: Term) -> list[Term]:
    return [extract(value, index, 1) for index in range(value.width)]


def population(value: Term) -> Term:
    counts = _bits(value)
    while len(counts) > 1:
        width = counts[0].width + 1
        counts = [resize(a, width) + resize(b, width) for a, b in zip(counts[::2], counts[1::2], strict=True)]
    return resize(counts[0], 32)


def _by_top_bit(value: Term, for_position: Callable[[int], int], for_zero: int) -> Term:
    result = const(for_zero, 32)
    for position, bit in enumerate(_bits(value)):
        result = ite(equal(bit, 1), const(for_position(position), 32), result)
    return result


def top_bit(value: Term) -> Term:
    """Its position, or -1."""
    return _by_top_bit(value, lambda position: position, -1)


def _bfind(op: Operation) -> Term:
    value, from_top = op.read(0, op.width), op.take("shiftamt")
    value = ite(below(value, 0, op.is_signed), ~value, value)
    return _by_top_bit(value, lambda position: op.width - 1 - position, -1) if from_top else top_bit(value)


def _brev(op: Operation) -> Term:
    result, *others = _bits(op.read(0, op.width))
    for bit in others:
        result = concat(result, bit)
    return result


def _low_bits(count: Term, width: int) -> Term:
    return ~_shifted("shl", const(-1, width), count)


def _bfe(op: Operation) -> Term:
    value, start, length = op.read(0, op.width), op.read(1, 32) & 0xFF, op.read(2, 32) & 0xFF
    mask = _low_bits(length, op.width)
    field = _shifted("ashr" if op.is_signed else "lshr", value, start) & mask
    if not op.is_signed:
        return field
    top_bit = extract(_shifted("ashr", value, start + length - 1), 0, 1)
    return ite(equal(top_bit, 1) & ~equal(length, 0), field | ~mask, field)


def _bfi(op: Operation) -> Term:
    (field, base), start, length = op.sources(2), op.read(2, 32) & 0xFF, op.read(3, 32) & 0xFF
    mask = _shifted("shl", _low_bits(length, op.width), start)
    return (base & ~mask) | (_shifted("shl", field, start) & mask)


def _bmsk(op: Operation) -> Term:
    mode = op.need("clamp", "wrap")
    start, length = (_limited(each, mode) for each in op.sources(2))
    return _shifted("shl", _low_bits(length, 32), start)


def _prmt(op: Operation) -> Term:
    low, high, selector = op.sources(3)
    picked = []
    for place in range(4):
        byte = extract(concat(high, low) >> resize(extract(selector, 4 * place, 3), 64) * 8, 0, 8)
        picked.append(ite(equal(extract(selector, 4 * place + 3, 1), 1), binary("ashr", byte, 7), byte))
    return concat(concat(picked[3], picked[2]), concat(picked[1], picked[0]))


def _setp(op: Operation) -> Term:
    a, b = op.sources(2)
    relation = op.need("eq", "ne", "lt", "le", "gt", "ge", "lo", "ls", "hi", "hs")
    if relation in ("eq", "ne"):
        holds = equal(a, b)
    else:
        a, b = (b, a) if relation in ("gt", "le", "hi", "ls") else (a, b)
        holds = below(a, b, op.is_signed)
    holds = ~holds if relation in ("ne", "le", "ge", "ls", "hs") else holds
    joined = op.take("and", "or", "xor")
    return binary(joined, holds, op.read(2, BOOL)) if joined else holds


def _cvt(op: Operation) -> Term:
    to, source = op.types
    value = op.read(0, source.width)
    if not to.floating and not source.floating:
        return resize(value, to.width, source.signed)
    if to.name == "f32" and not source.floating and op.need("rn"):
        return terms.floating("from_signed" if source.signed else "from_unsigned", 32, value)
    if source.name == "f32" and not to.floating and to.width >= 32 and op.need("rzi"):
        return terms.floating("to_signed" if to.signed else "to_unsigned", to.width, value)
    raise UnreadablePtx(f"the prover cannot convert from {source.name} to {to.name}")


def _float_product(op: Operation) -> Term:
    op.take("rn")
    return terms.floating("fmul", 32, *op.sources(2))


def _selp(op: Operation) -> Term:
    return ite(op.read(2, BOOL), *op.sources(2))


_ON_INTEGERS: dict[str, Callable[[Operation], Term]] = {
    **dict.fromkeys(("add", "addc"), lambda op: _sum(op, op.read(0, op.width), op.read(1, op.width))),
    **dict.fromkeys(("sub", "subc"), lambda op: _sum(op, op.read(0, op.width), op.read(1, op.width), True)),
    **dict.fromkeys(("mad", "madc"), _mad),
    **dict.fromkeys(("div", "rem"), _divide),
    **dict.fromkeys(("min", "max"), _least_or_greatest),
    **dict.fromkeys(("and", "or", "xor"), lambda op: binary(op.opcode, *op.sources(2))),
    **dict.fromkeys(("shl", "shr"), _shift),
    "mul": _product,
    "abs": lambda op: _negated_if(below(op.read(0, op.width), 0, True), op.read(0, op.width)),
    "neg": lambda op: const(0, op.width) - op.read(0, op.width),
    "not": lambda op: ~op.read(0, op.width),
    "cnot": lambda op: terms.from_condition(equal(op.read(0, op.width), 0), op.width),
    "shf": _funnel_shift,
    "popc": lambda op: population(op.read(0, op.width)),
    "clz": lambda op: _by_top_bit(op.read(0, op.width), lambda position: op.width - 1 - position, op.width),
    "bfind": _bfind,
    "brev": _brev,
    "bfe": _bfe,
    "bfi": _bfi,
    "bmsk": _bmsk,
    "prmt": _prmt,
    "setp": _setp,
    "selp": _selp,
    "cvt": _cvt,
}
_ON_SINGLES: dict[str, Callable[[Operation], Term]] = {"mul": _float_product, "selp": _selp, "cvt": _cvt}
OPCODES = frozenset(_ON_INTEGERS)


def calculate(op: Operation) -> Term:
    """Its result. It may set `op.carry` and `op.is_undefined` too."""
    names = [each.name for each in op.types]
    floating = {each.name for each in op.types if each.floating}
    table = _ON_SINGLES if floating == {"f32"} else {} if floating else _ON_INTEGERS
    spelt = ".".join([op.opcode, *op.options, *names])
    is_known = op.opcode in table and len(names) == (2 if op.opcode == "cvt" else 1) and "x2" not in names[0]
    result = table[op.opcode](op) if is_known else None
    if result is None or op.options:
        raise UnreadablePtx(f"the prover does not know {spelt}")
    return result
