"""Asks z3 whether a condition can hold. Its limits are counts, not times, so that load changes no answer."""

from __future__ import annotations

import contextlib
import functools
import importlib.metadata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from cccl_conform.ptx.proof import bitvectors, linear
from cccl_conform.ptx.proof.terms import FALSE, TRUE, Term, const, in_order, substitute

PACKAGE = "z3-solver"
_LINEAR_LIMIT = 5_000_000
_BIT_VECTOR_LIMIT = 40_000_000
_MOST_SINGLE_BITS = 12  # a condition that picks out more is about bits, not about numbers
_FLOATING = ("from_signed", "from_unsigned", "fmul", "to_signed", "to_unsigned")

Remember = Callable[[object, Callable[[], Any]], Any]


@dataclass(frozen=True)
class Solution:
    values: dict[int, int]  # by the name of the variable; one that is missing may have any


class Impossible:
    pass


class Unknown:
    pass


@functools.cache
def version() -> str:
    """Empty if z3 is not installed."""
    try:
        return importlib.metadata.version(PACKAGE)
    except importlib.metadata.PackageNotFoundError:
        return ""


class Solver:
    def __init__(self, remember: Remember) -> None:
        """`remember` keeps answers. Many pairs of types pose the same problem, and so do nvcc and NVRTC."""
        self._remember = remember

    def solve(self, condition: Term) -> Solution | Impossible | Unknown:
        if condition is FALSE:
            return Impossible()
        for logic, text, limit in _encodings(condition):
            ask = functools.partial(ask_z3, logic, text, limit)
            verdict, pairs = self._remember(("z3", version(), logic, text, limit), ask)
            if verdict == "unsat":
                return Impossible()
            values = {name: int(value) for name, value in pairs}
            if verdict == "sat" and (logic != "QF_LIA" or holds_at(condition, values)):
                return Solution(values)
        return Unknown()

    def is_possible(self, condition: Term) -> bool:
        """Or may be. A few values that often do are tried first."""
        if any(holds_at(condition, {}, others) for others in (1, 2, -1)):
            return True
        return not isinstance(self.solve(condition), Impossible)


def holds_at(condition: Term, values: dict[int, int], others: int = 0) -> bool:
    return value_at(condition, values, others) is TRUE


def value_at(term: Term, values: dict[int, int], others: int = 0) -> Term:
    """`others` is the value of each variable that has none."""
    variables = (each for each in in_order([term]) if each.op == "var")
    return substitute(term, {each: const(values.get(each.number, others), each.width) for each in variables})


def _encodings(condition: Term) -> Iterator[tuple[str, str, int]]:
    parts = list(in_order([condition]))
    has_floats = any(each.op in _FLOATING for each in parts)
    is_bitwise = sum(each.op == "extract" and each.width == 1 for each in parts) > _MOST_SINGLE_BITS
    if not (has_floats or is_bitwise or any(each.op in ("shl", "lshr", "ashr") for each in parts)):
        with contextlib.suppress(linear.TooManyProducts):
            yield "QF_LIA", linear.encode(condition), _LINEAR_LIMIT
    yield "QF_FPBV" if has_floats else "QF_BV", bitvectors.encode(condition), _BIT_VECTOR_LIMIT


def ask_z3(logic: str, text: str, limit: int) -> tuple[str, list[tuple[int, str]]]:
    """In a context of its own, so that no earlier problem bears on the answer."""
    import z3

    if logic == "QF_LIA":
        solver = z3.SimpleSolver(z3.Context())
        solver.set(relevancy=0)
    else:
        solver = z3.SolverFor(logic, ctx=z3.Context())
    solver.set(rlimit=limit)
    solver.from_string(text)
    verdict = str(solver.check())
    if verdict != "sat":
        return verdict, []
    model = solver.model()
    found = ((each.name(), model[each]) for each in model.decls() if each.name().startswith("v"))
    return verdict, [
        (int(name[1:]), str(int(z3.is_true(value))) if z3.is_bool(value) else value.as_string())
        for name, value in found
    ]
