"""Looks for inputs on which one claim is wrong."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from cccl_conform.base.errors import MalformedTest
from cccl_conform.ptx.module import Function
from cccl_conform.ptx.proof import record
from cccl_conform.ptx.proof.execution import Executor
from cccl_conform.ptx.proof.memory import Globals, Memory, Region
from cccl_conform.ptx.proof.record import Demand, Description
from cccl_conform.ptx.proof.solving import Impossible, Solution, Solver, value_at
from cccl_conform.ptx.proof.terms import FALSE, Term, const, equal
from cccl_conform.ptx.syntax import UnreadablePtx


class Way(Enum):
    """Of being wrong."""

    ENDING = auto()  # it stops where it must return, or the reverse
    RESULT = auto()
    SECOND = auto()


class Fault(NamedTuple):
    """Failures that differ only in their types and values."""

    function: str
    circumstance: str
    way: Way


@dataclass(frozen=True)
class Suspect:
    """Inputs on which the solver finds the claim wrong. They count only once they have been replayed."""

    inputs: list[int]  # the record's words
    circumstance: str


class Claim:
    """Raises UnreadablePtx if it cannot follow the code."""

    def __init__(
        self, function: Function, functions: Mapping[str, Function], variables: Globals, solver: Solver
    ) -> None:
        self._solver = solver
        self._memory = Memory(variables.image)
        self.description = Description.read(function.text)
        self._base = self._memory.allocate(Region(record.SIZE, self._initial))
        executor = Executor(functions, self._memory, solver.is_possible)
        state, self._stopped = executor.run(function.name, const(self._base, 64))
        self._words, self._is_undefined = state.words, executor.is_undefined
        self.name = self._memory.text_at(self._word(record.NAME).value or 0)

    @property
    def title(self) -> str:
        return f"{self.name}({', '.join(map(str, self.description.operands))})"

    def _initial(self, offset: int) -> Term:
        is_input = record.INPUTS <= offset < record.INPUTS + record.CELL * len(self.description.operands)
        return self.description.input_word(offset) if is_input else const(0, 64)

    def _word(self, offset: int) -> Term:
        return self._memory.word(self._words, self._base + offset)

    def _differs(self, cell: int) -> Term:
        offsets = (cell * record.CELL, cell * record.CELL + 8)
        low, high = (equal(self._word(record.SEEN + each), self._word(record.EXPECTED + each)) for each in offsets)
        return ~(low & high)

    def suspects(self, shown: Collection[Fault]) -> Iterator[Suspect]:
        """One for each way of being wrong in each circumstance, other than those that have been shown already.

        Raises UnreadablePtx if more cannot be ruled out.
        """
        demand = {each: equal(self._word(record.DEMAND), each) for each in Demand}
        if not self._solver.is_possible(~demand[Demand.NOTHING]):
            raise MalformedTest(f"no operands meet the precondition of {self.title}")
        returned = equal(self._word(record.RETURNED), 1)
        wants_results = demand[Demand.BOTH_RESULTS] | demand[Demand.SECOND_RESULT]
        ways = {
            Way.ENDING: (demand[Demand.A_STOP] & ~self._stopped) | (wants_results & ~returned),
            Way.RESULT: demand[Demand.BOTH_RESULTS] & returned & self._differs(0),
            Way.SECOND: wants_results & returned & self._differs(1),
        }
        circumstance = self._word(record.CIRCUMSTANCE)

        def exclude(way: Way, text: str) -> None:
            for address in self._memory.addresses_of(text):
                ways[way] &= ~equal(circumstance, address)

        for fault in shown:
            if fault.function == self.name:
                exclude(fault.way, fault.circumstance)
        while solution := self._solve(ways[Way.ENDING] | ways[Way.RESULT] | ways[Way.SECOND]):
            suspect, before = self._suspect(solution), dict(ways)
            yield suspect
            for way in Way:
                if value_at(ways[way], solution.values) is not FALSE:
                    exclude(way, suspect.circumstance)
            if ways == before:
                raise UnreadablePtx("the solver's counter-example cannot be told from others")
        if solution := self._solve(self._is_undefined & ~demand[Demand.NOTHING]):
            yield self._suspect(solution)

    def _suspect(self, solution: Solution) -> Suspect:
        inputs = (self._initial(offset) for offset in range(record.INPUTS, record.EXPECTED, 8))
        address = value_at(self._word(record.CIRCUMSTANCE), solution.values).value
        return Suspect([value_at(each, solution.values).number for each in inputs], self._memory.text_at(address or 0))

    def _solve(self, condition: Term) -> Solution | None:
        answer = self._solver.solve(condition)
        if isinstance(answer, Impossible):
            return None
        if not isinstance(answer, Solution):
            raise UnreadablePtx("the solver reached its limit")
        return answer
