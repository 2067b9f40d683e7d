"""Takes a batch to its outcomes: builds it, runs what needs no GPU, and hands the rest to a `Finisher`."""

from __future__ import annotations

import functools
import time
from collections import defaultdict
from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from cccl_conform.backends.devices.cpu import Cpu
from cccl_conform.backends.devices.device import Device, Ending, Runnable
from cccl_conform.backends.devices.emulator import Emulator
from cccl_conform.backends.devices.gpu import GpuDevice, NoGpu
from cccl_conform.base import pool
from cccl_conform.base.errors import ConformError, OutOfTime
from cccl_conform.engine.building import Built
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.execution import add_failures, failures_in, note_what_it_lacks
from cccl_conform.engine.features import depends_on_standard
from cccl_conform.engine.finishing import Finisher, GpuRun, Prepared
from cccl_conform.engine.keeping import keep
from cccl_conform.engine.origins import add_origins
from cccl_conform.engine.planning import Batch, blank_outcome
from cccl_conform.engine.products import Products
from cccl_conform.engine.profiling import Part, Profile
from cccl_conform.engine.session import Session
from cccl_conform.engine.splitting import Attempt, attempts_in
from cccl_conform.engine.variants import Configuration, Variant
from cccl_conform.model.kinds import Code, Departure, Mode, NotRun, Weakness
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.settings import STANDARDS
from cccl_conform.testfiles.directives import Kind
from cccl_conform.testfiles.sources import Source


class Worker:
    """Holds one process's long-lived runners."""

    def __init__(self, session: Session, run_timeout: int | None = None, explains: bool = True) -> None:
        """Without `explains`, nothing is compiled just to say more about a failure."""
        settings, runner = session.settings, session.toolchain.runner
        self._session = session
        self._explains = explains
        self._compilers = Compilers(session)
        self._products = Products(session, self._compilers)
        self._cpu = Cpu(session.directory, settings.seed, run_timeout or settings.run_timeout)
        self._emulator = Emulator(session.toolchain.emulator, self._locate_emulator, settings.seed, self._cpu.timeout)
        self._profile = Profile(settings.profile)
        gpu: Device = (
            GpuDevice(session.gpu, runner, self._cpu) if session.gpu and runner else NoGpu(session.no_gpu_reason)
        )
        self._finisher = Finisher(gpu, session.expectations, self._cpu.timeout, session.implementation.version)

    def close(self) -> None:
        self._compilers.close()
        self._emulator.close()
        self._finisher.close()

    def judge(self, batch: Batch) -> list[Outcome]:
        self._profile.start()
        instructions = self._emulator.instructions
        outcomes = self._finisher.finish_all(self.prepare(batch))
        if batch.variants:
            sources = (case.source for case in batch.cases if case.source)
            add_origins(self._session, self._compilers, zip(sources, outcomes, strict=True) if self._explains else ())
            about = {"mode": outcomes[0].mode, "results": len(outcomes), "first": outcomes[0].path}
            instructions = self._emulator.instructions - instructions
            self._profile.write({**about, "weight": batch.weight, "instructions": instructions})
        self._keep_failing(batch, outcomes)
        return outcomes

    def prepare(self, batch: Batch) -> list[Prepared]:
        if not batch.variants:
            return [Prepared(outcome) for outcome in batch.settled]
        if batch.variants[0].mode is not Mode.NVRTC:
            self._compilers.close()  # an idle NVRTC would keep its heap beside the next compiler's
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
            self._build_all(batch, {source.path: each for source, each in zip(sources, results, strict=True)}, sources)
        except (ConformError, OSError) as error:
            for prepared in results:
                prepared.outcome.settle(Code.UNRESOLVED, str(error))
                prepared.runs, prepared.out_of_time = [], isinstance(error, OutOfTime)
        self._emulator.close()  # it holds a module, which no other batch has
        share = (time.monotonic() - started) / len(results)
        for prepared, source in zip(results, sources, strict=True):
            outcome = prepared.outcome
            outcome.seconds = share
            if (trial := batch.trials.get(outcome.path)) and not trial.settle(outcome):
                prepared.runs = []
            if outcome.failures or prepared.runs or outcome.code is Code.UNRESOLVED:
                outcome.reproduce = session.starters.command(
                    session.settings, source.path, outcome.mode, outcome.targets, outcome.emulated
                )
        return results

    def _build_all(self, batch: Batch, results: Mapping[str, Prepared], sources: Sequence[Source]) -> None:
        for variant in batch.variants:
            with self._profile.part(Part.PLAIN):
                for attempt in self._attempt([each for each in sources if variant in batch.variants_of(each)], variant):
                    self._add(results[attempt.source.path], attempt)

        shown = {path: prepared.outcome.failures for path, prepared in results.items()}
        further: dict[Configuration, list[Source]] = defaultdict(list)
        for source in sources:
            outcome = results[source.path].outcome
            # Where the plain build does not get through, the others could only say so again.
            if outcome.code is not Code.UNRESOLVED and not any(each.kind.stops_the_build for each in outcome.failures):
                for configuration in batch.configurations.get(source.path, ()):
                    further[configuration].append(source)
        for configuration, members in further.items():
            with self._profile.part(Part.DEBUG if Departure.ASSERTIONS in configuration.departures else Part.RELEASE):
                for attempt in attempts_in(configuration, members, shown, self._attempt):
                    self._add(results[attempt.source.path], attempt)

    def _attempt(self, sources: Sequence[Source], variant: Variant) -> list[Attempt]:
        attempts = []
        for source, (built, cached) in zip(sources, self._products.get(sources, variant), strict=True):
            runs_here = bool(built.binary) and not variant.target and not source.conventions
            if runs_here:
                built = Built(self._run_on_host(source, variant, built))
            attempts.append(Attempt(source, variant, built, cached, runs_here))
        return attempts

    def _add(self, prepared: Prepared, attempt: Attempt) -> None:
        outcome, source, variant, built = prepared.outcome, attempt.source, attempt.variant, attempt.built
        outcome.cached &= attempt.cached
        outcome.executed |= attempt.executed
        if variant.target and str(variant.target) not in outcome.targets:
            outcome.targets.append(str(variant.target))
        if Departure.CXX20 in variant.departures and not outcome.standards:
            outcome.standards = [20] if depends_on_standard(source.directives) else list(STANDARDS)
        if built.unresolved:
            outcome.settle(Code.UNRESOLVED, built.unresolved)
            prepared.out_of_time = built.out_of_time
        elif built.unsupported:
            outcome.settle(Code.UNSUPPORTED, built.unsupported, NotRun.TOOLCHAIN)
        elif built.weakness:
            outcome.weak = Weakness(built.weakness)
        elif built.undecided and outcome.code is Code.PASS:
            outcome.settle(Code.COMPILED, f"not decided: {built.undecided}", NotRun.UNDECIDED)
        if built.binary and variant.emulated:
            with self._profile.part(Part.EMULATION):
                self._run_here(self._emulator, prepared, _runnable(source, variant, built), variant)
        elif built.binary and source.directives.emulator_only:
            _leave_unrun(outcome, "it could harm a real GPU, and the emulator is off")
        elif built.binary and variant.target:
            runnable = _runnable(source, variant, built)
            prepared.runs.append(GpuRun(runnable, variant.build, variant.target, variant.departures))
        elif built.binary:
            self._run_here(self._cpu, prepared, _runnable(source, variant, built), variant)
        for failure in built.failures:
            failure.build, failure.target = variant.build, str(variant.target or "")
            failure.only_with = list(variant.departures)
            if not attempt.executed:
                failure.command = self._compilers.command_that_shows(failure, source, variant)
        outcome.failures += built.failures

    def _run_here(self, device: Device, prepared: Prepared, runnable: Runnable, variant: Variant) -> None:
        """Its trouble is its own, and leaves the rest of its batch judged."""
        outcome = prepared.outcome
        try:
            observed = device.run(runnable)
        except ConformError as error:
            outcome.settle(Code.UNRESOLVED, str(error))
            prepared.out_of_time = isinstance(error, OutOfTime)
            return
        outcome.emulated |= variant.emulated
        outcome.executed |= not variant.emulated
        outcome.swept += observed.swept
        add_failures(outcome, failures_in(observed, runnable, self._cpu.timeout), variant)
        note_what_it_lacks(outcome, observed, runnable)
        if observed.ending is Ending.UNKNOWN:
            _leave_unrun(outcome, observed.explanation)

    def _locate_emulator(self) -> Path:
        with self._profile.part(Part.EMULATOR):
            return self._session.toolchain.emulator.locate()

    def _run_on_host(self, source: Source, variant: Variant, built: Built) -> list[Failure]:
        runnable = _runnable(source, variant, built)
        observed = self._cpu.run(runnable)
        failures = failures_in(observed, runnable, self._cpu.timeout)
        # A neighbour's static initialiser runs in the same program, so only a check that the test made is final.
        began = not observed.unfinished and not observed.failed_before_main
        own = (source.path, *(dict(source.headers) if began else ()))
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
            for variant in dict.fromkeys(Variant.of(failure, case.mode) for failure in outcome.failures):
                assert case.source
                keep(root, outcome, case.source, variant, self._compilers)


def judge_all(session: Session, batches: Sequence[Batch], workers: int) -> Generator[Outcome, None, None]:
    return pool.spread(functools.partial(Worker, session), Worker.judge, batches, workers)


def _leave_unrun(outcome: Outcome, why: str) -> None:
    if outcome.code is Code.PASS:
        outcome.settle(Code.COMPILED, f"not run: {why}", NotRun.NO_DEVICE)


def _runnable(source: Source, variant: Variant, built: Built) -> Runnable:
    launch = source.directives.launch
    if variant.emulated and launch.emulated:
        launch = launch.emulated
    is_program = variant.mode is Mode.HOST or source.directives.whole_program
    must_stop = source.kind is Kind.RUNFAIL
    runnable = Runnable(built.binary, built.index, is_program, must_stop, launch.request, launch.returning_threads)
    if not source.conventions:
        return runnable
    # Their harness runs only the device's half under NVRTC, so a test that applies there must stop in that half.
    only_on_host = "nvrtc" in source.directives.unsupported and not source.directives.whole_program
    may_not_stop = must_stop and source.conventions.tells_sides_apart and (variant.mode is Mode.HOST or only_on_host)
    return replace(runnable, is_lenient=True, may_not_stop=may_not_stop)
