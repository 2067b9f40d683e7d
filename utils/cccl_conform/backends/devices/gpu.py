"""An NVIDIA GPU, reached through the runner."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.backends.devices import sharing
from cccl_conform.backends.devices.cpu import Cpu, observe
from cccl_conform.backends.devices.device import KERNEL_FAULTS, Device, DriverError, Observed, Runnable, observe_launch
from cccl_conform.backends.runner import Runner, RunnerError, RunnerTimeout
from cccl_conform.base import processes
from cccl_conform.base.errors import ConformError, OutOfTime
from cccl_conform.base.versions import Version
from cccl_conform.model.settings import GpuPolicy
from cccl_conform.model.targets import Target
from cccl_conform.testfiles import units

# What a GPU that allows one context at a time answers when it has one.
_TAKEN = (
    *("CUDA_ERROR_DEVICE_UNAVAILABLE", "CUDA_ERROR_CONTEXT_ALREADY_IN_USE", "CUDA_ERROR_INVALID_DEVICE"),
    *("cudaErrorDevicesUnavailable", "cudaErrorDeviceAlreadyInUse"),
)
_SHARED_MEMORY = b".nv.shared.cccl_conform"  # the section of a cubin


@dataclass(frozen=True)
class Gpu:
    name: str
    target: Target  # without a suffix
    driver: Version  # the newest CUDA that the driver supports

    def __str__(self) -> str:
        return f"{self.name} ({self.target}, driver for CUDA {self.driver})"


def find_gpu(runner_program: Path | None, policy: GpuPolicy, cuda: Version) -> tuple[Gpu | None, str]:
    """The GPU, or why there is none that can run what this version of CUDA compiles."""
    if policy is GpuPolicy.OFF:
        return None, "gpu=off"
    reason = "no mode that uses one can run"
    if runner_program:
        with contextlib.closing(Runner(runner_program)) as runner:
            try:
                gpu = _describe(runner)
                if gpu.driver[:1] >= cuda[:1]:
                    return gpu, ""
                reason = (
                    f"the driver, for CUDA {gpu.driver}, is too old for CUDA {cuda}; update it or use an older toolkit"
                )
            except RunnerError as error:
                reason = "no CUDA driver is installed" if "cannot open shared object" in str(error) else str(error)
    if policy is GpuPolicy.REQUIRED:
        raise ConformError(f"gpu=required, but there is no GPU to use: {reason}")
    return None, reason


def gpu_line(gpu: Gpu | None, no_gpu_reason: str, *, emulates: bool = False) -> str:
    fate = "run on the emulator" if emulates else "are only COMPILED"
    return f"GPU: {gpu}" if gpu else f"GPU: none ({no_gpu_reason}); tests with run-time checks {fate}"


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
        self._contexts = sharing.Contexts(cpu.directory)

    def refusal(self, target: Target | None) -> str:
        return "" if target and target.runs_on(self._gpu.target) else f"this GPU cannot run {target}"

    def close(self) -> None:
        self._runner.close()

    @contextlib.contextmanager
    def turn(self) -> Iterator[None]:
        """It ends with no context held."""
        with self._contexts.held():
            try:
                yield
            finally:
                with sharing.sole_use(self._cpu.directory):
                    self.close()

    def run(self, runnable: Runnable) -> Observed:
        try:
            return self._attempt(runnable)
        except DriverError as error:
            if error.name not in _TAKEN or self._contexts.is_exclusive:
                raise
        self.close()
        self._contexts.become_exclusive()
        return self._attempt(runnable)

    def _attempt(self, runnable: Runnable) -> Observed:
        if runnable.is_lenient and _SHARED_MEMORY in runnable.binary:
            self.close()  # libcu++'s tests take it for granted that no earlier kernel has written there
        if not self._lost and not self._runner.is_running:
            try:
                _describe(self._runner)  # the driver loads while another worker has the GPU
            except RunnerError as error:
                self._lost = str(error)
        if self._lost:
            raise ConformError(f"the GPU stopped answering: {self._lost}")
        with sharing.sole_use(self._cpu.directory):
            return self._run_program(runnable) if runnable.is_program else self._launch(runnable)

    def _too_slow(self) -> OutOfTime:
        # From outside, a kernel that hangs looks like a small or busy GPU.
        return OutOfTime(f"the GPU did not finish in {self._cpu.timeout} s; if it is slow, try a larger --timeout")

    def _run_program(self, runnable: Runnable) -> Observed:
        if self._contexts.is_exclusive:
            self.close()
        finished = processes.run(self._cpu.command(runnable), self._cpu.timeout, self._cpu.directory)
        if finished.status is None:
            raise self._too_slow()
        return observe(finished.status, finished.output, self._cpu.directory)

    def _launch(self, runnable: Runnable) -> Observed:
        request = ("run", runnable.binary, units.kernel_name(runnable.index), self._cpu.seed, *runnable.launch)
        try:
            reply = self._runner.ask(*request, timeout=self._cpu.timeout)
        except RunnerTimeout:
            raise self._too_slow() from None
        except RunnerError as problem:
            if (name := str(problem).rpartition(": ")[2]) in _TAKEN:
                raise DriverError(name) from None
            raise ConformError(f"the test could not be launched: {problem}") from None
        observed = observe_launch([field.decode(errors="replace") for field in reply], runnable, self._runner.output)
        if observed.stopped_by:
            self._runner.close()
            if observed.stopped_by not in KERNEL_FAULTS:
                raise DriverError(observed.stopped_by)
        return observed
