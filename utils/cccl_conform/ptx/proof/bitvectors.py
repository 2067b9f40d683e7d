"""A condition as an SMT-LIB problem over bit-vectors. That is exact, but too slow for wide products and quotients."""

from __future__ import annotations

from cccl_conform.ptx.proof.terms import BOOL, Term, in_order

_OPERATORS = {"eq": "=", "ite": "ite", "concat": "concat"}
_SINGLE = "(_ to_fp 8 24)"
_CANONICAL_NAN = "#x7fffffff"


def encode(condition: Term) -> str:
    """Each variable is called v and its name."""
    lines: list[str] = []
    lets: list[str] = []
    names: dict[Term, str] = {}
    for term in in_order([condition]):
        if term.op == "const":
            is_bool = term.width == BOOL
            names[term] = ("true" if term.number else "false") if is_bool else f"(_ bv{term.number} {term.width})"
        elif term.op == "var":
            names[term] = f"v{term.number}"
            lines.append(f"(declare-const {names[term]} {f'(_ BitVec {term.width})' if term.width else 'Bool'})")
        else:
            names[term] = f"t{len(lets)}"
            lets.append(f"(let (({names[term]} {_apply(term, [names[each] for each in term.args])}))")
    return "\n".join([*lines, "(assert", *lets, names[condition] + ")" * (len(lets) + 1)])


def _apply(term: Term, arguments: list[str]) -> str:
    op, joined = term.op, " ".join(arguments)
    if op == "extract":
        return f"((_ extract {term.number + term.width - 1} {term.number}) {joined})"
    if op == "sext":
        return f"((_ sign_extend {term.width - term.args[0].width}) {joined})"
    if op == "from_signed":
        return f"(fp.to_ieee_bv ({_SINGLE} RNE {joined}))"
    if op == "from_unsigned":
        return f"(fp.to_ieee_bv ((_ to_fp_unsigned 8 24) RNE {joined}))"
    if op == "fmul":
        product = f"(fp.mul RNE ({_SINGLE} {arguments[0]}) ({_SINGLE} {arguments[1]}))"
        return f"(let ((p {product})) (ite (fp.isNaN p) {_CANONICAL_NAN} (fp.to_ieee_bv p)))"
    if op in ("to_signed", "to_unsigned"):
        return _to_integer(joined, term.width, op == "to_signed")
    if term.width == BOOL and op in ("and", "or", "xor"):
        return f"({op} {joined})"
    return f"({_OPERATORS.get(op) or 'bv' + op} {joined})"


def _to_integer(bits: str, width: int, is_signed: bool) -> str:
    """It rounds towards zero, and gives the nearest limit for what is out of range."""
    end = 1 << width - is_signed
    least = end if is_signed else 0
    below = f"(fp.leq x ({_SINGLE} RNE (- {least}.0)))"
    converted = f"((_ fp.to_{'s' if is_signed else 'u'}bv {width}) RTZ x)"
    in_order_of_tests = (
        ("(fp.isNaN x)", 1 << 63 if width == 64 else 0),
        (below, least),
        (f"(fp.geq x ({_SINGLE} RNE {end}.0))", end - 1),
    )
    for test, value in reversed(in_order_of_tests):
        converted = f"(ite {test} (_ bv{value} {width}) {converted})"
    return f"(let ((x ({_SINGLE} {bits}))) {converted})"
