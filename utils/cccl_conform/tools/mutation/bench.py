"""Runs tests on a mutated copy until each of its mutants has made one fail."""

from __future__ import annotations

import contextlib
import shutil
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cccl_conform.backends.compilers.jobs import Goal
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.discovery import Case
from cccl_conform.engine.judging import Worker
from cccl_conform.engine.planning import Batch, plan
from cccl_conform.engine.session import Session
from cccl_conform.model.kinds import Code, FailureKind, Mode, Symptom
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.testfiles import units
from cccl_conform.tools.mutation import copies
from cccl_conform.tools.mutation.mutant import PERMISSIVE, SEEN_AS_ERRORS, Mutant
from cccl_conform.tools.mutation.selection import Trial

# A mutant may loop for ever, and tests take a small part of this.
_RUN_SECONDS = 10
_FAVOURITES = 3
_MODE_ORDER = (Mode.HOST, Mode.NVRTC, Mode.DEVICE)


class Notice(NamedTuple):
    """A test that failed. It is a kill if the edit was valid and the test passes without it."""

    mutant: str
    case: Case
    failure: Failure
    valid: bool


class Bench:
    """One per worker."""

    def __init__(self, original: Session) -> None:
        self._directory = Path(tempfile.mkdtemp(dir=original.directory))
        self._root = copies.copy_headers(original.implementation, self._directory / "include")
        # Products of mutants would never be used again, so they stay out of the user's cache.
        settings = original.settings.having(impl=self._root, cache=self._directory / "cache", cache_limit="64M")
        settings = settings.having(runner=original.toolchain.runner) if original.toolchain.runner else settings
        self._settings = settings.having(expectations="none")
        self._expectations = original.expectations
        self._sensitive: dict[str, Counter[Case]] = defaultdict(Counter)  # by family, how often each test failed

    def close(self) -> None:
        shutil.rmtree(self._directory, ignore_errors=True)

    def run(self, trials: Sequence[Trial]) -> list[Notice]:
        with copies.applied(self._root, (trial.mutant for trial in trials)), Session.open(self._settings) as session:
            notices = self._search(replace(session, expectations=self._expectations), trials)
        if notices is None:
            return self.run(trials[::2]) + self.run(trials[1::2])
        return notices

    def _search(self, session: Session, trials: Sequence[Trial]) -> list[Notice] | None:
        """None if the headers themselves do not compile, and so it is not known which mutant is to blame."""
        owners = {case.name: (trial.mutant, case) for trial in trials for case in trial.cases}
        notices: dict[str, Notice] = {}
        sensitive = self._sensitive[trials[0].mutant.family] if len(trials) == 1 else Counter()
        with contextlib.closing(Worker(session, run_timeout=session.settings.timeout or _RUN_SECONDS)) as worker:
            for batch in _batches(session, [case for _, case in owners.values()], sensitive):
                cases = [case for case in batch.cases if owners[case.name][0].id not in notices]
                outcomes = worker.judge(replace(batch, cases=cases)) if cases else []
                failed = [(outcome, failure) for outcome in outcomes for failure in _failures(outcome)]
                broken = any(failure.kind.quotes_the_compiler for _, failure in failed) and _is_broken(session, batch)
                if broken and len(trials) > 1:
                    return None
                for outcome, failure in failed:
                    mutant, case = owners[outcome.name]
                    if mutant.id not in notices or not notices[mutant.id].valid:
                        notices[mutant.id] = Notice(mutant.id, case, failure, not broken and _counts(mutant, failure))
                    if case in sensitive or len(batch.cases) > _FAVOURITES:  # those built alone tend to be dear
                        sensitive[case] += 1
        return list(notices.values())


def _batches(session: Session, cases: Sequence[Case], sensitive: Counter[Case]) -> Iterator[Batch]:
    """First the few tests that have noticed the most so far. Then the fullest batches, since headers cost the most."""
    favourites = sorted(filter(sensitive.get, cases), key=lambda case: -sensitive[case])[:_FAVOURITES]
    for part in (favourites, [case for case in cases if case not in favourites]):
        batches = (batch for batch in plan(session, part) if batch.variants)
        yield from sorted(batches, key=lambda batch: (_MODE_ORDER.index(batch.cases[0].mode), -len(batch.cases)))


def _failures(outcome: Outcome) -> list[Failure]:
    unlisted = [failure for failure in outcome.failures if not failure.known]
    return unlisted[:1] if outcome.code in (Code.FAIL, Code.TIMEOUT) else []


def _counts(mutant: Mutant, failure: Failure) -> bool:
    if mutant.kind in PERMISSIVE:
        return failure.kind in (FailureKind.ACCEPTED, FailureKind.DIAGNOSTIC)
    checked = failure.symptom in (Symptom.STATIC_ASSERTION, Symptom.NOT_CONSTANT)
    return not failure.kind.quotes_the_compiler or checked or mutant.kind in SEEN_AS_ERRORS


def _is_broken(session: Session, batch: Batch) -> bool:
    """Whether the batch's includes alone do not compile."""
    source = batch.cases[0].source
    assert source
    with contextlib.closing(Compilers(session)) as compilers:
        unit = units.write_prologue(source)
        return not all(compilers.compile(unit, source, variant, Goal.ASSEMBLE).ok for variant in batch.variants)
