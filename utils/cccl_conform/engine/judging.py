"""Takes a batch to its outcomes, in two halves that can happen on different machines: prepare, then finish."""

from __future__ import annotations

import contextlib
import functools
import json
import shlex
import time
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field

from cccl_conform.backends.runner import Gpu
from cccl_conform.base import pool, processes
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.engine.building import Built
from cccl_conform.engine.compilers import Compilers
from cccl_conform.engine.execution import Executor, Runnable
from cccl_conform.engine.planning import Batch, Variant, blank_outcome
from cccl_conform.engine.products import Products
from cccl_conform.engine.session import Session
from cccl_conform.implementations.expectations import Expectations
from cccl_conform.model.kinds import Code
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.settings import as_flags
from cccl_conform.model.targets import Target
from cccl_conform.testfiles.sources import Source

_NOT_FOR_REPRODUCING = ("modes", "isolate", "expectations", "cache", "cache_limit", "runner", "profile", "gpu")


@dataclass(frozen=True)
class GpuRun:
    runnable: Runnable
    build: str
    target: Target


@dataclass
class Prepared:
    """An outcome with everything in it but what only a GPU can tell."""

    outcome: Outcome
    runs: list[GpuRun] = field(default_factory=list)
    xfail: str = ""


@dataclass
class Finisher:
    executor: Executor
    gpu: Gpu | None
    no_gpu_reason: str
    expectations: Expectations

    def close(self) -> None:
        self.executor.close()

    def possible_runs(self, prepared: Prepared) -> list[GpuRun]:
        return [run for run in prepared.runs if self.gpu and run.target.runs_on(self.gpu.target)]

    def finish(self, prepared: Prepared) -> Outcome:
        outcome, started = prepared.outcome, time.monotonic()
        possible = self.possible_runs(prepared)
        try:
            for run in possible:
                if failure := self.executor.run_on_gpu(run.runnable):
                    failure.build, failure.target = run.build, str(run.target)
                    outcome.failures.append(failure)
                outcome.executed = True
        except ConformError as error:
            outcome.code, outcome.reason = Code.UNRESOLVED, str(error)
        outcome.seconds += time.monotonic() - started

        if outcome.code is not Code.UNRESOLVED:
            if outcome.failures:
                hung = all(failure.kind == "timeout" for failure in outcome.failures)
                outcome.code, outcome.reason = Code.TIMEOUT if hung else Code.FAIL, ""
            elif prepared.runs and not possible:
                cannot = f"this GPU cannot run {prepared.runs[0].target}"
                outcome.code = Code.COMPILED
                outcome.reason = f"not run: {cannot if self.gpu else f'no GPU ({self.no_gpu_reason})'}"
        if outcome.code in (Code.PASS, Code.COMPILED, Code.UNSUPPORTED):
            outcome.reproduce = ""
        if prepared.xfail and outcome.code in (Code.PASS, Code.FAIL):
            outcome.code = Code.XPASS if outcome.code is Code.PASS else Code.XFAIL
            outcome.reason = f"the test says XFAIL: {prepared.xfail}"
            return outcome
        return self.expectations.apply(outcome)


class Worker:
    """Holds one process's long-lived runners."""

    def __init__(self, session: Session) -> None:
        settings = session.settings
        self._session = session
        self._compilers = Compilers(session)
        self._products = Products(session, self._compilers)
        self._executor = Executor(session.toolchain.runner, session.directory, settings.seed, settings.run_timeout)
        self._finisher = Finisher(self._executor, session.gpu, session.no_gpu_reason, session.expectations)

    def close(self) -> None:
        self._compilers.close()
        self._executor.close()

    def judge(self, batch: Batch) -> list[Outcome]:
        cpu, started = processes.cpu_seconds(), time.monotonic()
        results = self.prepare(batch)
        needs_gpu = any(map(self._finisher.possible_runs, results))
        with self._executor.gpu_turn() if needs_gpu else contextlib.nullcontext():
            outcomes = list(map(self._finisher.finish, results))
        if self._session.settings.profile and batch.variants:
            cost = {"cpu": round(processes.cpu_seconds() - cpu, 3), "wall": round(time.monotonic() - started, 3)}
            about = {"mode": outcomes[0].mode, "results": len(outcomes), "first": outcomes[0].path}
            with self._session.settings.profile.open("a") as profile:
                print(json.dumps({**cost, **about, "weight": batch.weight}), file=profile)
        return outcomes

    def prepare(self, batch: Batch) -> list[Prepared]:
        if not batch.variants:
            return [Prepared(outcome) for outcome in batch.settled]
        started = time.monotonic()
        sources = [case.source for case in batch.cases if case.source]
        results = [
            Prepared(blank_outcome(self._session, case, Code.PASS), xfail=batch.xfails.get(case.path, ""))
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
                prepared.outcome.code, prepared.outcome.reason, prepared.runs = Code.UNRESOLVED, str(error), []
        share = (time.monotonic() - started) / len(results)
        for prepared, source in zip(results, sources, strict=True):
            outcome = prepared.outcome
            outcome.seconds = share
            if outcome.failures or prepared.runs or outcome.code is Code.UNRESOLVED:
                outcome.reproduce = _reproduce(self._session.settings.params, source, outcome.mode, targets)
        return results

    def _add(self, prepared: Prepared, source: Source, variant: Variant, built: Built) -> None:
        outcome, failures = prepared.outcome, built.failures
        if built.unresolved:
            outcome.code, outcome.reason = Code.UNRESOLVED, built.unresolved
        elif built.undecided and outcome.code is Code.PASS:
            outcome.code, outcome.reason = Code.COMPILED, f"not decided: {built.undecided}"
        for failure in failures:
            failure.command = self._compilers.command_line(source, variant)
        if built.binary and variant.target:
            prepared.runs.append(GpuRun(_runnable(source, variant, built), variant.build, variant.target))
        elif built.binary:
            failures = self._run_on_host(source, variant, built)
            outcome.executed = True
        for failure in failures:
            failure.build, failure.target = variant.build, str(variant.target or "")
        outcome.failures += failures

    def _run_on_host(self, source: Source, variant: Variant, built: Built) -> list[Failure]:
        failure = self._executor.run(_runnable(source, variant, built))
        # A neighbour's static initialiser runs in the same program, so only a check in the test's own code is final.
        own = (source.path, *source.bodies)
        if failure and built.shared and failure.where.rpartition(":")[0] not in own:
            [(alone, _)] = self._products.get([source], variant, alone=True)
            return alone.failures or self._run_on_host(source, variant, alone)
        return [failure] if failure else []


def judge_all(session: Session, batches: Sequence[Batch], workers: int) -> Generator[Outcome, None, None]:
    return pool.spread(functools.partial(Worker, session), Worker.judge, batches, workers)


def _runnable(source: Source, variant: Variant, built: Built) -> Runnable:
    launch = source.directives.launch
    is_program = variant.mode == "host" or source.directives.whole_program
    must_stop = source.kind == "runfail"
    return Runnable(built.binary, built.index, is_program, must_stop, launch.request, launch.returning_threads)


def _reproduce(params: Mapping[str, str], source: Source, mode: str, targets: list[str]) -> str:
    kept = {name: value for name, value in params.items() if name not in _NOT_FOR_REPRODUCING}
    kept |= {"modes": mode, "isolate": "1", "expectations": "none", **({"arch": ",".join(targets)} if targets else {})}
    if (SUITE_ROOT / "lit.cfg.py").exists() and source.path.startswith(f"{SUITE_ROOT}/"):
        return shlex.join(["lit", "-v", *(f"-D{name}={value}" for name, value in kept.items()), source.path])
    return shlex.join(["cccl-conform", "run", *as_flags(kept), source.path])
