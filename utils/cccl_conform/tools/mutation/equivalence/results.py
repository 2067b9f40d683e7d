"""Proves that two programs' callers end alike and give the same results, for all operands."""

from __future__ import annotations

import itertools

from cccl_conform.ptx.proof.execution import FIRST_UNSPECIFIED
from cccl_conform.ptx.proof.memory import Memory, Region
from cccl_conform.ptx.proof.solving import Impossible, Solver
from cccl_conform.ptx.proof.terms import FALSE, Term, const, equal, variable
from cccl_conform.ptx.syntax import UnreadablePtx
from cccl_conform.tools.mutation.equivalence.calls import CELL, OPERANDS, PREFIX, RESULTS
from cccl_conform.tools.mutation.equivalence.programs import Program
from cccl_conform.tools.mutation.equivalence.x86_machine import Unfollowable

_MOST_PROOFS = 1000  # for one mutant, so that none takes hours
_SIZE = CELL * (OPERANDS + RESULTS)


class Prover:
    """One per mutant."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._proved: set[object] = set()  # many types compile to the same code

    def agree(self, old: Program, new: Program) -> bool:
        """False if they differ, and also if that cannot be ruled out."""
        callers = [name for name in old.functions if name.startswith(PREFIX)]
        if not callers or not new.functions.keys() >= set(callers):
            return False
        # The widest types come last, and are the likeliest to be beyond the solver.
        return all(self._agree_in(name, old, new) for name in reversed(callers))

    def _agree_in(self, name: str, old: Program, new: Program) -> bool:
        pair = old.fingerprint(name), new.fingerprint(name)
        if pair[0] == pair[1] or pair in self._proved:
            return True
        if len(self._proved) == _MOST_PROOFS:
            return False
        try:
            if not isinstance(self._solver.solve(self._differ(name, old, new)), Impossible):
                return False
        except (UnreadablePtx, Unfollowable):
            return False
        self._proved.add(pair)
        return True

    def _differ(self, name: str, old: Program, new: Program) -> Term:
        names, endings, results = itertools.count(FIRST_UNSPECIFIED), [], []
        for program in (old, new):
            memory = Memory(program.image)
            cells = memory.allocate(Region(_SIZE, _initial))
            endings.append(program.run(name, memory, const(cells, 64), names, self._solver))
            results.append([memory.word(endings[-1].words, cells + at) for at in range(CELL * OPERANDS, _SIZE, 8)])
        before, after = endings
        differs = FALSE
        for pair in zip(*results, strict=True):
            differs |= ~equal(*pair)
        returns = ~before.stopped & ~before.undefined
        if not self._solver.is_possible(returns):
            return ~FALSE  # it would show nothing that neither returns
        return (before.stopped ^ after.stopped) | (before.undefined ^ after.undefined) | (returns & differs)


def _initial(offset: int) -> Term:
    return variable(offset // 8, 64) if offset < CELL * OPERANDS else const(0, 64)
