"""Takes a sample of mutants to a verdict each."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cccl_conform.base import pool
from cccl_conform.engine.discovery import Case
from cccl_conform.engine.judging import judge_all
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.model.kinds import Code
from cccl_conform.tools.mutation.bench import Bench, Notice
from cccl_conform.tools.mutation.equivalence.integers import unchanged_functions
from cccl_conform.tools.mutation.equivalence.statements import equivalent, harmless_limits
from cccl_conform.tools.mutation.mutant import Mutant
from cccl_conform.tools.mutation.selection import EMULATOR, EVERY_TARGET, GPU, STAGES, Selection, Trial

KILLED, KILLED_ON_GPU, SURVIVED = "killed", "killed on the GPU", "survived"
# These three do not count. In the last, a test that already fails for a known defect now passes, or fails otherwise.
EQUIVALENT, INVALID, IN_A_DEFECT = "equivalent", "invalid", "in a defect"
FATES = (KILLED, KILLED_ON_GPU, SURVIVED, EQUIVALENT, INVALID, IN_A_DEFECT)
_HOLDS = (Code.PASS, Code.EMULATED)


@dataclass(frozen=True)
class Result:
    mutant: Mutant
    fate: str
    stage: str = ""
    test: str = ""  # the result that changed
    evidence: str = ""


class Campaign:
    def __init__(self, session: Session, cases: Iterable[Case], workers: int, say: Callable[[str], None]) -> None:
        self._session, self._workers, self._say = session, workers, say
        self._selection = Selection(session, cases)

    def judge(self, mutants: Sequence[Mutant], singly: bool = False) -> list[Result]:
        same = equivalent(self._session, mutants)
        results = {m.id: Result(m, EQUIVALENT, evidence=same[m.id]) for m in mutants if m.id in same}
        results |= self._noticed([mutant for mutant in mutants if mutant.id not in results], singly)
        left = [mutant for mutant in mutants if mutant.id not in results]
        for mutant in left:
            self._say(f"  {mutant.id}: no test fails")
        same = harmless_limits(self._session, left) | unchanged_functions(self._session, left, self._workers)
        results |= {m.id: Result(m, EQUIVALENT, evidence=same[m.id]) for m in left if m.id in same}
        results |= self._behind_defects([mutant for mutant in left if mutant.id not in results])
        return [results.get(mutant.id) or self._survivor(mutant) for mutant in mutants]

    def _noticed(self, mutants: Sequence[Mutant], singly: bool) -> dict[str, Result]:
        results: dict[str, Result] = {}
        for stage in STAGES:
            trials = [self._selection.trial(mutant, stage) for mutant in mutants if mutant.id not in results]
            for session, part in self._sessions(stage, trials):
                results |= {result.mutant.id: result for result in self._stage(session, stage, part, singly)}
        return results

    def _behind_defects(self, mutants: Sequence[Mutant]) -> dict[str, Result]:
        """Those in a wrapper whose loss only a test of a known defect would notice, so that no good call needs it."""
        by_id = {mutant.id: mutant for mutant in mutants}
        losses = self._noticed([replace(m, edit=m.removal) for m in mutants if m.removal], singly=False)
        return {
            name: replace(loss, mutant=by_id[name], evidence="only a test of a known defect would miss its wrapper")
            for name, loss in losses.items()
            if loss.fate == IN_A_DEFECT
        }

    def _survivor(self, mutant: Mutant) -> Result:
        tried = sum(len(self._selection.trial(mutant, stage).cases) for stage in STAGES)
        return Result(mutant, SURVIVED, evidence=f"{tried} results tried")

    def _sessions(self, stage: str, trials: list[Trial]) -> Iterator[tuple[Session, list[Trial]]]:
        session = self._session
        if stage == EVERY_TARGET:
            # Of all that arch=all would build, only the target on which a guard has changed can show anything new.
            for target in sorted({trial.mutant.edit.target for trial in trials if trial.mutant.edit.target}):
                narrowed = replace(session, settings=session.settings.having(arch=target))
                yield narrowed, [trial for trial in trials if trial.mutant.edit.target == target]
        elif stage == EMULATOR and any(trial.cases for trial in trials):
            settings = session.settings.having(gpu="off", emulator=session.toolchain.emulator.locate())
            yield replace(session, settings=settings, gpu=None), trials
        else:
            yield session, trials

    def _stage(self, session: Session, stage: str, trials: list[Trial], singly: bool) -> Iterator[Result]:
        while trials := [trial for trial in trials if trial.cases]:
            rounds = self._selection.rounds(trials, singly)
            self._say(f"{stage}: {len(trials)} mutants in {len(rounds)} copies")
            notices = []
            for notice in pool.spread(functools.partial(Bench, session), Bench.run, rounds, self._workers):
                self._say(f"  {notice.mutant}: {notice.case.name} fails")
                notices.append(notice)
            # Checked last, and all at once, since nearly every test does pass without its mutant.
            before = self._unmutated(session, {notice.case for notice in notices})
            by_id, misled = {trial.mutant.id: trial for trial in trials}, []
            for notice in notices:
                trial = by_id[notice.mutant]
                if notice.case.name in before:
                    yield _result(trial.mutant, stage, notice, before[notice.case.name])
                else:
                    misled.append(trial._replace(cases=[case for case in trial.cases if case != notice.case]))
            before = self._unmutated(session, {case for trial in misled for case in trial.cases})
            trials = [each._replace(cases=[case for case in each.cases if case.name in before]) for each in misled]

    def _unmutated(self, session: Session, cases: Iterable[Case]) -> dict[str, Code]:
        """Those that pass, or fail as expected."""
        outcomes = judge_all(session, plan(session, cases), self._workers)
        return {outcome.name: outcome.code for outcome in outcomes if outcome.code in (*_HOLDS, Code.XFAIL)}


def _result(mutant: Mutant, stage: str, notice: Notice, before: Code) -> Result:
    kill = KILLED_ON_GPU if stage == GPU else KILLED
    fate = INVALID if not notice.valid else kill if before in _HOLDS or notice.marked else IN_A_DEFECT
    evidence = ": ".join(filter(None, (notice.failure.summary, notice.failure.seen)))
    return Result(mutant, fate, stage, notice.case.name, evidence)
