"""Takes a sample of mutants to a verdict each."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cccl_conform.engine import pool
from cccl_conform.engine.discovery import Case
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.mutation.bench import Bench, Notice
from cccl_conform.mutation.equivalence import equivalent
from cccl_conform.mutation.mutant import Mutant
from cccl_conform.mutation.selection import EVERY_TARGET, GPU, STAGES, Selection, Trial
from cccl_conform.outcome import Code

KILLED, KILLED_ON_GPU, SURVIVED, EQUIVALENT, INVALID = FATES = (
    "killed",
    "killed on the GPU",
    "survived",
    "equivalent",
    "invalid",
)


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
        results = {
            m.id: Result(m, EQUIVALENT, evidence="the same PTX in every context") for m in mutants if m.id in same
        }
        tried = dict.fromkeys((mutant.id for mutant in mutants), 0)
        for stage in STAGES:
            trials = [self._selection.trial(mutant, stage) for mutant in mutants if mutant.id not in results]
            for trial in trials:
                tried[trial.mutant.id] += len(trial.cases)
            results |= {result.mutant.id: result for result in self._stage(stage, trials, singly)}
        return [results.get(m.id) or Result(m, SURVIVED, evidence=f"{tried[m.id]} results tried") for m in mutants]

    def _stage(self, stage: str, trials: list[Trial], singly: bool) -> Iterator[Result]:
        session = self._session
        if stage == EVERY_TARGET:
            session = replace(session, settings=replace(session.settings, arch="all"))
        while trials := [trial for trial in trials if trial.cases]:
            rounds = self._selection.rounds(trials, singly)
            self._say(f"{stage}: {len(trials)} mutants in {len(rounds)} copies")
            notices = list(pool.spread(functools.partial(Bench, session), Bench.run, rounds, self._workers))
            # Checked last, and all at once, since nearly every test does pass without its mutant.
            passing = self._passing(session, {notice.case for notice in notices})
            by_id = {trial.mutant.id: trial for trial in trials}
            yield from (_result(by_id[n.mutant].mutant, stage, n) for n in notices if n.case.name in passing)
            misled = [by_id[notice.mutant] for notice in notices if notice.case.name not in passing]
            passing = self._passing(session, {case for trial in misled for case in trial.cases}) - {
                notice.case.name for notice in notices if notice.case.name not in passing
            }
            trials = [Trial(mutant, [case for case in cases if case.name in passing]) for mutant, cases in misled]

    def _passing(self, session: Session, cases: Iterable[Case]) -> set[str]:
        outcomes = pool.judge(session, plan(session, cases), self._workers)
        return {outcome.name for outcome in outcomes if outcome.code is Code.PASS}


def _result(mutant: Mutant, stage: str, notice: Notice) -> Result:
    fate = INVALID if not notice.valid else KILLED_ON_GPU if stage == GPU else KILLED
    evidence = ": ".join(filter(None, (notice.failure.summary, notice.failure.seen)))
    return Result(mutant, fate, stage, notice.case.name, evidence)
