"""The second half of judging, which can happen on another machine: the runs on a GPU, and the known defects."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from cccl_conform.backends.devices.device import Device, Runnable
from cccl_conform.base.errors import ConformError, OutOfTime
from cccl_conform.base.versions import Version
from cccl_conform.engine.execution import add_failures, failures_in, note_what_it_lacks
from cccl_conform.engine.variants import Variant
from cccl_conform.implementations.expectations import Expectations
from cccl_conform.model.grounds import give_grounds
from cccl_conform.model.kinds import Build, Code, Departure, FailureKind, NotRun
from cccl_conform.model.outcomes import Outcome
from cccl_conform.model.targets import Target


@dataclass(frozen=True)
class GpuRun:
    runnable: Runnable
    build: Build
    target: Target
    departures: tuple[Departure, ...] = ()


@dataclass
class Prepared:
    """An outcome with everything in it but what only running its device code can tell."""

    outcome: Outcome
    runs: list[GpuRun] = field(default_factory=list)
    xfail: str = ""
    out_of_time: bool = False  # that is why it is unresolved


@dataclass
class Finisher:
    device: Device
    expectations: Expectations
    timeout: int
    version: Version  # of the implementation

    def close(self) -> None:
        self.device.close()

    def finish_all(self, batch: Iterable[Prepared]) -> list[Outcome]:
        results = list(batch)
        needs_device = any(map(self._possible_runs, results))
        with self.device.turn() if needs_device else contextlib.nullcontext():
            return list(map(self.finish, results))

    def finish(self, prepared: Prepared) -> Outcome:
        outcome, started = prepared.outcome, time.monotonic()
        possible = self._possible_runs(prepared)
        try:
            for run in possible:
                variant = Variant(outcome.mode, run.build, run.target, departures=run.departures)
                observed = self.device.run(run.runnable)
                add_failures(outcome, failures_in(observed, run.runnable, self.timeout), variant)
                note_what_it_lacks(outcome, observed, run.runnable)
                outcome.executed = True
        except (ConformError, OSError) as error:
            outcome.settle(Code.UNRESOLVED, str(error))
            prepared.out_of_time = isinstance(error, OutOfTime)
        outcome.seconds += time.monotonic() - started

        if prepared.out_of_time and not outcome.failures:
            outcome.code = Code.TIMEOUT  # with no failure, so the gate still takes it as unresolved
        elif outcome.code is not Code.UNRESOLVED:
            if outcome.failures:
                hung = all(failure.kind is FailureKind.TIMEOUT for failure in outcome.failures)
                outcome.settle(Code.TIMEOUT if hung else Code.FAIL)
            elif prepared.runs and not possible:
                target = prepared.runs[0].target
                why = "the suite runs no code for AMD GPUs" if target.is_amd else self.device.refusal(target)
                outcome.settle(Code.COMPILED, f"not run: {why}", NotRun.NO_DEVICE)
        if outcome.code in (Code.PASS, Code.COMPILED, Code.UNSUPPORTED):
            outcome.reproduce = ""
        if outcome.code is Code.COMPILED:
            outcome.emulated, outcome.swept = False, 0  # in some of its builds, at most
        if outcome.code is not Code.PASS:
            outcome.weak = None
        give_grounds(outcome, self.version)
        if prepared.xfail and outcome.code in (Code.PASS, Code.FAIL):
            outcome.settle(
                Code.XPASS if outcome.code is Code.PASS else Code.XFAIL, f"the test says XFAIL: {prepared.xfail}"
            )
            return outcome
        outcome = self.expectations.apply(outcome)
        if outcome.code is Code.PASS and outcome.emulated:
            outcome.settle(Code.EMULATED)
        return outcome

    def _possible_runs(self, prepared: Prepared) -> list[GpuRun]:
        return [run for run in prepared.runs if not self.device.refusal(run.target)]
