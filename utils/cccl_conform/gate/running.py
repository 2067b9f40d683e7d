"""Runs tests into `Results`."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Generator, Mapping, Sequence
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.base.wording import count
from cccl_conform.engine.bundle import Bundle
from cccl_conform.engine.changed import reached_by, watched_directories
from cccl_conform.engine.discovery import discover
from cccl_conform.engine.inputs import InputChanged
from cccl_conform.engine.judging import judge_all
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.gate import progress
from cccl_conform.implementations import commits
from cccl_conform.model.kinds import Code
from cccl_conform.model.outcomes import Outcome
from cccl_conform.model.results import Results
from cccl_conform.model.settings import Settings
from cccl_conform.testfiles.revision import suite_revision


class CutShort(Exception):
    """The run ended early. What it had found is kept, and the rest shows as missing."""

    def __init__(self, results: Results, cause: KeyboardInterrupt | ConformError) -> None:
        self.results = results
        self.cause = cause


def judge(
    params: Mapping[str, str], selection: Mapping[str, Sequence[Path]], workers: int, changed_since: str = ""
) -> Results:
    """`selection` has the files and directories that each name or pattern stands for. `changed_since` is a commit."""
    with Session.open(Settings.from_params(params)) as session:
        print("\n".join(session.banner()), flush=True)
        cases = discover(session, [path for paths in selection.values() for path in paths], workers)
        if changed_since and cases:
            changes = commits.changes_since(changed_since, watched_directories(session, cases))
            every, cases = cases, reached_by(changes, session, cases)
            print(f"changed since {changed_since}: {count(len(changes), 'file')}", end=", ")
            print(f"which can reach {len(cases)} of {count(len(every), 'result')}", flush=True)
        else:
            changed_since = ""
        names = [case.name for case in cases]
        results = Results(session.setup, names, [], suite_revision(), list(selection), changed_since=changed_since)
        _collect(results, judge_all(session, plan(session, cases), workers))
        void_if_changed(session, results)
        return results


def void_if_changed(session: Session, results: Results) -> None:
    """Even a failure counts for nothing then, since it may have been seen halfway through a checkout."""
    try:
        session.inputs.require_unchanged()
    except InputChanged as change:
        for outcome in results.outcomes:
            outcome.settle(Code.UNRESOLVED, str(change))


def judge_bundle(path: Path, params: Mapping[str, str], workers: int) -> Results:
    with Bundle.open(path, params) as bundle:
        print("\n".join(bundle.banner()), flush=True)
        results = Results(bundle.setup, bundle.names, [], bundle.contents.suite, [])
        return _collect(results, bundle.judge(workers))


def _collect(results: Results, outcomes: Generator[Outcome, None, None]) -> Results:
    started = time.monotonic()
    try:
        with contextlib.closing(outcomes):
            results.outcomes.extend(progress.shown(outcomes, len(results.owed)))
    except (KeyboardInterrupt, ConformError) as cause:
        raise CutShort(results, cause) from None
    finally:
        results.seconds = time.monotonic() - started
    return results
