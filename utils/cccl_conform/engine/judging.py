"""Takes a batch to its outcomes: builds it, runs what the host can, and hands the rest to a `Finisher`."""

from __future__ import annotations

import functools
import json
import time
from collections.abc import Generator, Sequence

from cccl_conform.backends.devices.cpu import Cpu
from cccl_conform.backends.devices.device import Device, Runnable
from cccl_conform.backends.devices.gpu import GpuDevice, NoGpu
from cccl_conform.base import pool, processes
from cccl_conform.base.errors import ConformError, OutOfTime
from cccl_conform.engine.building import Built
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.execution import execute
from cccl_conform.engine.finishing import Finisher, GpuRun, Prepared
from cccl_conform.engine.keeping import keep
from cccl_conform.engine.planning import Batch, Variant, blank_outcome
from cccl_conform.engine.products import Products
from cccl_conform.engine.session import Session
from cccl_conform.model.kinds import Code, Mode, NotRun
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.testfiles.directives import Kind
from cccl_conform.testfiles.sources import Source


class Worker:
    """Holds one process's long-lived runners."""

    def __init__(self, session: Session, run_timeout: int | None = None) -> None:
        settings, runner = session.settings, session.toolchain.runner
        self._session = session
        self._compilers = Compilers(session)
        self._products = Products(session, self._compilers)
        self._cpu = Cpu(session.directory, settings.seed, run_timeout or settings.run_timeout)
        gpu: Device = (
            GpuDevice(session.gpu, runner, self._cpu) if session.gpu and runner else NoGpu(session.no_gpu_reason)
        )
        self._finisher = Finisher(gpu, session.expectations, self._cpu.timeout, session.implementation.version)

    def close(self) -> None:
        self._compilers.close()
        self._finisher.close()

    def judge(self, batch: Batch) -> list[Outcome]:
        cpu, started = processes.cpu_seconds(), time.monotonic()
        outcomes = self._finisher.finish_all(self.prepare(batch))
        if self._session.settings.profile and batch.variants:
            cost = {"cpu": round(processes.cpu_seconds() - cpu, 3), "wall": round(time.monotonic() - started, 3)}
            about = {"mode": outcomes[0].mode, "results": len(outcomes), "first": outcomes[0].path}
            with self._session.settings.profile.open("a") as profile:
                print(json.dumps({**cost, **about, "weight": batch.weight}), file=profile)
        self._keep_failing(batch, outcomes)
        return outcomes

    def prepare(self, batch: Batch) -> list[Prepared]:
        if not batch.variants:
            return [Prepared(outcome) for outcome in batch.settled]
        session, started = self._session, time.monotonic()
        sources = [case.source for case in batch.cases if case.source]
        results = [
            Prepared(blank_outcome(session, case, Code.PASS), xfail=batch.xfails.get(case.path, ""))
            for case in batch.cases
        ]
        targets = list(dict.fromkeys(str(variant.target) for variant in batch.variants if variant.target))
        for prepared in results:
            prepared.outcome.cached, prepared.outcome.targets = True, list(targets)
        try:
            for variant in batch.variants:
                own = [index for index, source in enumerate(sources) if variant in batch.variants_of(source)]
                products = self._products.get([sources[index] for index in own], variant) if own else []
                for index, (built, cached) in zip(own, products, strict=True):
                    results[index].outcome.cached &= cached
                    self._add(results[index], sources[index], variant, built)
        except (ConformError, OSError) as error:
            for prepared in results:
                prepared.outcome.settle(Code.UNRESOLVED, str(error))
                prepared.runs, prepared.out_of_time = [], isinstance(error, OutOfTime)
        share = (time.monotonic() - started) / len(results)
        for prepared, source in zip(results, sources, strict=True):
            outcome = prepared.outcome
            outcome.seconds = share
            if (trial := batch.trials.get(outcome.path)) and not trial.settle(outcome):
                prepared.runs = []
            if outcome.failures or prepared.runs or outcome.code is Code.UNRESOLVED:
                outcome.reproduce = session.starters.command(session.settings, source.path, outcome.mode, targets)
        return results

    def _add(self, prepared: Prepared, source: Source, variant: Variant, built: Built) -> None:
        outcome, failures = prepared.outcome, built.failures
        if built.unresolved:
            outcome.settle(Code.UNRESOLVED, built.unresolved)
            prepared.out_of_time = built.out_of_time
        elif built.undecided and outcome.code is Code.PASS:
            outcome.settle(Code.COMPILED, f"not decided: {built.undecided}", NotRun.UNDECIDED)
        for failure in failures:
            failure.command = self._compilers.command_that_shows(failure, source, variant)
        if built.binary and variant.target:
            prepared.runs.append(GpuRun(_runnable(source, variant, built), variant.build, variant.target))
        elif built.binary:
            failures = self._run_on_host(source, variant, built)
            outcome.executed = True
        for failure in failures:
            failure.build, failure.target = variant.build, str(variant.target or "")
        outcome.failures += failures

    def _run_on_host(self, source: Source, variant: Variant, built: Built) -> list[Failure]:
        failures = execute(self._cpu, _runnable(source, variant, built), self._cpu.timeout)
        # A neighbour's static initialiser runs in the same program, so only a check in the test's own code is final.
        own = (source.path, *source.bodies)
        if built.shared and any(failure.where.rpartition(":")[0] not in own for failure in failures):
            [(alone, _)] = self._products.get([source], variant, alone=True)
            if alone.unresolved:
                raise ConformError(alone.unresolved)
            return alone.failures or self._run_on_host(source, variant, alone)
        return failures

    def _keep_failing(self, batch: Batch, outcomes: Sequence[Outcome]) -> None:
        root = self._session.settings.keep
        if not root:
            return
        for case, outcome in zip(batch.cases, outcomes, strict=True):
            failed = {(failure.build, failure.target) for failure in outcome.failures}
            for variant in batch.variants:
                if case.source and (variant.build, str(variant.target or "")) in failed:
                    keep(root, outcome, case.source, variant, self._compilers)


def judge_all(session: Session, batches: Sequence[Batch], workers: int) -> Generator[Outcome, None, None]:
    return pool.spread(functools.partial(Worker, session), Worker.judge, batches, workers)


def _runnable(source: Source, variant: Variant, built: Built) -> Runnable:
    launch = source.directives.launch
    is_program = variant.mode is Mode.HOST or source.directives.whole_program
    must_stop = source.kind is Kind.RUNFAIL
    return Runnable(built.binary, built.index, is_program, must_stop, launch.request, launch.returning_threads)
