"""Runs tests on a mutated copy until each of its mutants has made one fail."""

from __future__ import annotations

import contextlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cccl_conform.backends.compilers.jobs import Goal
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.discovery import Case
from cccl_conform.engine.judging import Worker
from cccl_conform.engine.planning import Batch, plan
from cccl_conform.engine.session import Session
from cccl_conform.engine.variants import Configuration, Variant
from cccl_conform.model.kinds import Build, Code, FailureKind, Mode, Symptom
from cccl_conform.model.outcomes import Failure, Outcome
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
    marked: bool  # the failure names the mutant, so it does not matter what else the test fails for


class Bench:
    """One per worker."""

    def __init__(self, original: Session) -> None:
        self._scratch = copies.Scratch(original)
        self._root, cache = self._scratch.root, self._scratch.directory / "cache"
        # Products of mutants would never be used again, so they stay out of the user's cache.
        settings = original.settings.having(impl=self._root, cache=cache, cache_limit="64M")
        settings = settings.having(runner=original.toolchain.runner) if original.toolchain.runner else settings
        self._settings = settings.having(expectations="none")
        self._expectations = original.expectations
        self._sensitive: dict[str, Counter[Case]] = defaultdict(Counter)  # by family, how often each test failed

    def close(self) -> None:
        self._scratch.close()

    def run(self, trials: Sequence[Trial]) -> list[Notice]:
        with copies.applied(self._root, (trial.mutant for trial in trials)), Session.open(self._settings) as session:
            notices = self._search(replace(session, expectations=self._expectations), trials)
        if notices is None:
            return self.run(trials[::2]) + self.run(trials[1::2])
        # Where all have the same tests, the error of one mutant can keep another's from being reported.
        noticed = {notice.mutant for notice in notices}
        hidden = [trial for trial in trials if trial.mutant.edit.mark and trial.mutant.id not in noticed]
        return notices + self.run(hidden) if notices and hidden else notices

    def _search(self, session: Session, trials: Sequence[Trial]) -> list[Notice] | None:
        """None if it is not known which mutant is to blame for a failure."""
        owners: dict[Case, list[Mutant]] = defaultdict(list)
        for trial in trials:
            for case in trial.cases:
                owners[case].append(trial.mutant)
        by_name = {case.name: case for case in owners}
        notices: dict[str, Notice] = {}
        sensitive = self._sensitive[trials[0].mutant.family] if len(trials) == 1 else Counter()
        with contextlib.closing(Worker(session, session.settings.timeout or _RUN_SECONDS, explains=False)) as worker:
            for batch in _batches(session, list(owners), sensitive):
                cases = [case for case in batch.cases if owners[by_name[case.name]][0].id not in notices]
                outcomes = worker.judge(_trimmed(batch, cases, trials)) if cases else []
                failed = [(by_name[each.name], news) for each in outcomes for news in _news(each, trials)]
                broken = _is_broken(session, trials, failed)
                if broken and len(trials) > 1:
                    return None
                for case, failure in failed:
                    for mutant in owners[case]:
                        marked = _bears_mark(failure, mutant)
                        is_news = mutant.id not in notices or not notices[mutant.id].valid
                        if is_news and (marked or len(owners[case]) == 1):
                            valid = not broken and _counts(mutant, failure)
                            notices[mutant.id] = Notice(mutant.id, case, failure, valid, marked)
                    if case in sensitive or len(batch.cases) > _FAVOURITES:  # those built alone tend to be dear
                        sensitive[case] += 1
                if failed and trials[0].mutant.edit.mark:
                    return list(notices.values()) or None
        return list(notices.values())


class _Unsplit(Configuration):
    """It does not matter here which of its flags makes a test fail."""

    @property
    def parts(self) -> tuple[Configuration, ...]:
        return ()


def _trimmed(batch: Batch, cases: list[Case], trials: Sequence[Trial]) -> Batch:
    are_narrow = all(trial.is_narrow for trial in trials)
    needed = {trial.mutant.exposure.departure for trial in trials if trial.mutant.exposure}

    def kept(configurations: Sequence[Configuration]) -> tuple[Configuration, ...]:
        wanted = (each for each in configurations if not are_narrow or needed & set(each.departures))
        return tuple(_Unsplit(**vars(each)) for each in wanted)

    return replace(batch, cases=cases, configurations={path: kept(each) for path, each in batch.configurations.items()})


def _batches(session: Session, cases: Sequence[Case], sensitive: Counter[Case]) -> Iterator[Batch]:
    """First the few tests that have noticed the most so far. Then the fullest batches, since headers cost the most."""
    favourites = sorted(filter(sensitive.get, cases), key=lambda case: -sensitive[case])[:_FAVOURITES]
    for part in (favourites, [case for case in cases if case not in favourites]):
        batches = (batch for batch in plan(session, part) if batch.variants)
        yield from sorted(batches, key=lambda batch: (_MODE_ORDER.index(batch.cases[0].mode), -len(batch.cases)))


def _news(outcome: Outcome, trials: Sequence[Trial]) -> list[Failure]:
    # A narrow trial may only have left out the configuration that has the defect.
    if outcome.code is Code.XPASS and not any(trial.is_narrow for trial in trials):
        return [Failure(FailureKind.ACCEPTED, "the known defect is gone")]
    unlisted = [failure for failure in outcome.failures if not failure.known]
    return unlisted if outcome.code in (Code.FAIL, Code.TIMEOUT) else []


def _counts(mutant: Mutant, failure: Failure) -> bool:
    if mutant.kind in PERMISSIVE:
        return failure.kind in (FailureKind.ACCEPTED, FailureKind.DIAGNOSTIC)
    checked = failure.symptom in (Symptom.STATIC_ASSERTION, Symptom.NOT_CONSTANT)
    return not failure.kind.quotes_the_compiler or checked or mutant.kind in SEEN_AS_ERRORS


def _bears_mark(failure: Failure, mutant: Mutant) -> bool:
    mark = mutant.edit.mark
    return bool(mark and re.search(rf"\b{mark}\b", f"{failure.summary} {failure.seen}"))


def _is_broken(session: Session, trials: Sequence[Trial], failed: Sequence[tuple[Case, Failure]]) -> bool:
    """Whether the headers themselves do not compile, so that an error says nothing of one mutant's code.

    In a shared copy that is asked of each build that failed. For a mutant that is alone or has a mark, it is asked of
    the plain build: to break the others may be just what the mutant does.
    """
    first = trials[0].mutant
    plainly = bool(first.exposure) and (len(trials) == 1 or bool(first.edit.mark))
    builds: dict[Variant, Case] = {}
    for case, failure in failed:
        if failure.kind.quotes_the_compiler:
            variant = Variant.of(failure, case.mode)
            builds.setdefault(Variant(case.mode, Build.OPTIMISED, variant.target) if plainly else variant, case)
    unit = "".join(dict.fromkeys(trial.mutant.control for trial in trials))
    with contextlib.closing(Compilers(session)) as compilers:
        return any(
            case.source and not compilers.compile(unit, case.source, variant, Goal.ASSEMBLE).ok
            for variant, case in builds.items()
        )
