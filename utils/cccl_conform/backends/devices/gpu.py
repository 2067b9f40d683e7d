"""An NVIDIA GPU, reached through the runner."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.backends.devices import sharing
from cccl_conform.backends.devices.cpu import Cpu
from cccl_conform.backends.devices.device import Device, Observed, Runnable
from cccl_conform.backends.runner import Runner, RunnerError, RunnerTimeout
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import Version
from cccl_conform.model.settings import GpuPolicy
from cccl_conform.model.targets import Target
from cccl_conform.testfiles import units


@dataclass(frozen=True)
class Gpu:
    name: str
    target: Target  # without a suffix
    driver: Version  # the newest CUDA that the driver supports

    def __str__(self) -> str:
        return f"{self.name} ({self.target}, driver for CUDA {self.driver})"


def find_gpu(runner_program: Path | None, policy: GpuPolicy) -> tuple[Gpu | None, str]:
    """The GPU, or why there is none."""
    if policy is GpuPolicy.OFF:
        return None, "gpu=off"
    reason = "no mode that uses one can run"
    if runner_program:
        with contextlib.closing(Runner(runner_program)) as runner:
            try:
                return _describe(runner), ""
            except RunnerError as error:
                reason = "no CUDA driver is installed" if "cannot open shared object" in str(error) else str(error)
    if policy is GpuPolicy.REQUIRED:
        raise ConformError(f"gpu=required, but there is no GPU to use: {reason}")
    return None, reason


def gpu_line(gpu: Gpu | None, no_gpu_reason: str) -> str:
    return f"GPU: {gpu}" if gpu else f"GPU: none ({no_gpu_reason}); tests with run-time checks are only COMPILED"


def _describe(runner: Runner) -> Gpu:
    name, capability, driver = runner.ask("describe-gpu")
    return Gpu(name.decode(), Target(int(capability)), Version((int(driver) // 1000, int(driver) % 1000 // 10)))


@dataclass
class NoGpu(Device):
    reason: str

    def refusal(self, target: Target | None) -> str:
        return f"no GPU ({self.reason})"

    def run(self, runnable: Runnable) -> Observed:
        raise ConformError(self.refusal(None))


class GpuDevice(Device):
    """Its runner is not the one that compiles, since a trap means starting it again."""

    def __init__(self, gpu: Gpu, runner_program: Path, cpu: Cpu) -> None:
        self._gpu = gpu
        self._runner = Runner(runner_program)
        self._cpu = cpu  # runs the programs that launch their own kernels
        self._lost = ""

    def refusal(self, target: Target | None) -> str:
        return "" if target and target.runs_on(self._gpu.target) else f"this GPU cannot run {target}"

    def close(self) -> None:
        self._runner.close()

    @contextlib.contextmanager
    def turn(self) -> Iterator[None]:
        """It ends with no context held."""
        with sharing.context_slot(self._cpu.directory):
            yield
            with sharing.sole_use(self._cpu.directory):
                self.close()

    def run(self, runnable: Runnable) -> Observed:
        if not self._lost and not self._runner.is_running:
            try:
                _describe(self._runner)  # the driver loads while another worker has the GPU
            except RunnerError as error:
                self._lost = str(error)
        if self._lost:
            raise ConformError(f"the GPU stopped answering: {self._lost}")
        with sharing.sole_use(self._cpu.directory):
            return self._cpu.run(runnable) if runnable.is_program else self._launch(runnable)

    def _launch(self, runnable: Runnable) -> Observed:
        request = ("run", runnable.binary, units.kernel_name(runnable.index), self._cpu.seed, *runnable.launch)
        try:
            reply = self._runner.ask(*request, timeout=self._cpu.timeout)
        except RunnerTimeout:
            return Observed(timed_out=True)
        except RunnerError as problem:
            raise ConformError(f"the test could not be launched: {problem}") from None
        error, stop, message, checked, status, returned = (field.decode(errors="replace") for field in reply)
        if error:
            self._runner.close()
        wanted = runnable.returning_threads
        return Observed(
            stopped_by=error,
            expected_stop=int(stop),
            message=message,
            checked=checked != "0",
            status=int(status),
            unfinished="" if int(returned) == wanted else f"{returned} threads returned from main, not {wanted}",
            output=self._runner.output,
        )
