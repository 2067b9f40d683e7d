"""Runs one shard of every cell, and keeps a journal from which an interrupted run resumes."""

from __future__ import annotations

import contextlib
import functools
import shutil
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from cccl_conform.base import digests, pool
from cccl_conform.base.cache import Cache
from cccl_conform.base.errors import ConformError
from cccl_conform.engine.discovery import discover
from cccl_conform.engine.judging import Worker
from cccl_conform.engine.planning import Batch, plan
from cccl_conform.engine.session import Session
from cccl_conform.gate import progress
from cccl_conform.gate.matrix.definition import Matrix, label_of
from cccl_conform.gate.matrix.records import CellRecord
from cccl_conform.gate.matrix.shards import Shard
from cccl_conform.gate.running import void_if_changed
from cccl_conform.model import results
from cccl_conform.model.kinds import Code
from cccl_conform.model.outcomes import Outcome
from cccl_conform.model.results import Results
from cccl_conform.model.settings import Settings
from cccl_conform.testfiles.revision import suite_revision


class ShardRun:
    def __init__(self, matrix: Matrix, shard: Shard, journal: Path, workers: int) -> None:
        self._matrix = matrix
        self._shard = shard
        self._workers = workers
        self._journal = Cache(journal)

    def run(self) -> list[CellRecord]:
        records = []
        for index, cell in enumerate(self._matrix.cells):
            print(f"[{index + 1}/{len(self._matrix.cells)}] {label_of(cell.values)}", flush=True)
            record = CellRecord(cell.values)
            try:
                with Session.open(Settings.from_params(self._matrix.params(cell))) as session:
                    self._run_cell(session, index, record)
            except ConformError as error:
                record.error = str(error)
                print(f"  could not judge: {error}", flush=True)
            records.append(record)
        return records

    def forget(self) -> None:
        """Once the results are safe. The next run then judges afresh."""
        shutil.rmtree(self._journal.root, ignore_errors=True)
        with contextlib.suppress(OSError):
            self._journal.root.parent.rmdir()

    def _run_cell(self, session: Session, index: int, record: CellRecord) -> None:
        print("".join(f"  {line}\n" for line in session.banner()), end="", flush=True)
        cases = discover(session, [path for paths in self._matrix.tests.values() for path in paths], self._workers)
        batches = plan(session, cases)
        names = list(self._matrix.tests)
        record.basis = _basis(session, batches)
        record.results = Results(session.setup, [case.name for case in cases], [], suite_revision(), names)

        compilers = [compiler.identity for compiler in session.toolchain.compilers.values()]
        state = digests.of_values(results.FORMAT, index, record.basis, compilers, session.inputs.digest, session.setup)
        own = self._shard.share(batches, index)
        outcomes, started = self._outcomes(session, own, state), time.monotonic()
        try:
            record.results.outcomes.extend(progress.shown(outcomes, sum(len(batch.cases) for batch in own)))
        finally:
            record.results.seconds = time.monotonic() - started
        void_if_changed(session, record.results)

    def _outcomes(self, session: Session, batches: Sequence[Batch], state: str) -> Iterator[Outcome]:
        pending = {}
        resumed: list[Outcome] = []
        for batch in batches:
            key = digests.of_values(state, [case.name for case in batch.cases])
            if rows := self._journal.read_json(key):
                resumed += map(Outcome.from_json, rows)
            else:
                pending[key] = batch
        if resumed:
            print(f"  resumed: {len(resumed)} results come from the interrupted run", flush=True)
        yield from resumed

        def judge(worker: Worker, key: str) -> list[Outcome]:
            outcomes = worker.judge(pending[key])
            # These may be the doing of whatever ends this run, so they are tried again.
            if not any(outcome.code in (Code.UNRESOLVED, Code.TIMEOUT) for outcome in outcomes):
                self._journal.write_json(key, [outcome.to_json() for outcome in outcomes])
            return outcomes

        yield from pool.spread(functools.partial(Worker, session), judge, list(pending), self._workers)


def _basis(session: Session, batches: Sequence[Batch]) -> dict[str, str]:
    """Free of paths, which may differ from one machine to the next. Causes come before their effects."""
    library = [
        tree for tree in session.inputs.trees if any(map(tree.is_relative_to, session.implementation.include_dirs))
    ]
    cases = sorted((case for batch in batches for case in batch.cases), key=lambda case: case.name)
    sources = [(case.source.text, [digest for _, digest in case.source.headers]) for case in cases if case.source]
    facts = {
        "suite": suite_revision(),
        "implementation": [digests.of_file(header) for header in digests.files_under(library)],
        "compilers": [(mode, each.kind, each.version) for mode, each in session.toolchain.compilers.items()],
        "GPU": session.gpu and session.gpu.target,
        "known defects": session.expectations.defects,
        "tests": sources,
        "batches": [([case.name for case in batch.cases], batch.variants, batch.weight) for batch in batches],
    }
    return {name: digests.of_values(fact) for name, fact in facts.items()}
