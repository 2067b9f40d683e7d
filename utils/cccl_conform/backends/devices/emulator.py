"""The emulator, which executes a test's PTX on this machine's processor."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from cccl_conform.backends.devices.device import Device, Ending, Observed, Runnable, observe_launch
from cccl_conform.backends.emulator_program import EmulatorProgram
from cccl_conform.backends.runner import Runner, RunnerError, RunnerTimeout
from cccl_conform.base import digests
from cccl_conform.base.errors import ConformError, OutOfTime
from cccl_conform.model.targets import Target
from cccl_conform.testfiles import units

# For each second of `timeout`. It is a count, so that no verdict depends on how fast or busy the machine is.
BUDGET_PER_SECOND = 10**8
_PATIENCE = 10


class Emulator(Device):
    """It is deterministic, so what it saw is cached."""

    def __init__(self, program: EmulatorProgram, locate: Callable[[], Path], seed: int, timeout: int) -> None:
        self._program = program
        self._locate = locate  # calls that of the program, and may time it
        self._seed = seed
        self._timeout = timeout
        self._runner: Runner | None = None
        self._module, self._digest = b"", ""  # the tests of a batch share their PTX
        self._loaded = ""
        self.instructions = 0  # that it has executed, and so without those of cached runs

    def refusal(self, target: Target | None) -> str:
        return "" if target else "the emulator cannot run host code"

    def close(self) -> None:
        if self._runner:
            self._runner.close()
        self._module, self._digest, self._loaded = b"", "", ""

    def run(self, runnable: Runnable) -> Observed:
        if runnable.binary != self._module:
            self._module, self._digest = runnable.binary, digests.of_bytes(runnable.binary)
        budget = self._timeout * BUDGET_PER_SECOND
        request = ("run", budget, units.kernel_name(runnable.index), self._seed, *runnable.launch)
        identity = ("emulation", self._program.identity, self._digest, request)
        output, ending, explanation, place, _, swept, *launch = self._program.cache.remember(
            identity, lambda: self._ask(request)
        )
        seen = observe_launch(launch, runnable, output)
        return replace(seen, ending=Ending(ending), explanation=explanation, place=place, swept=int(swept))

    def scratch_after(self, ptx: str, kernel: str, launch: tuple[int, ...]) -> tuple[Ending, str, bytes]:
        """How a kernel ends, the explanation of that, and the scratch memory that it leaves."""
        self._module = ptx.encode()
        self._digest = digests.of_bytes(self._module)
        request = ("run-reading", self._timeout * BUDGET_PER_SECOND, kernel, self._seed, *launch)
        ending, explanation, scratch = self._exchange(request)
        return Ending(ending.decode()), explanation.decode(errors="replace"), scratch

    def _ask(self, request: tuple[object, ...]) -> list[str]:
        """What the kernel printed, and then the reply."""
        reply = [field.decode(errors="replace") for field in self._exchange(request)]
        assert self._runner
        self.instructions += int(reply[3])
        return [self._runner.output, *reply]

    def _exchange(self, request: tuple[object, ...]) -> list[bytes]:
        runner = self._runner = self._runner or Runner(self._locate())
        seconds = self._timeout * _PATIENCE
        try:
            if self._loaded != self._digest or not runner.is_running:
                runner.ask("load", self._module, timeout=seconds)
                self._loaded = self._digest
            return runner.ask(*request, timeout=seconds)
        except RunnerTimeout:
            raise OutOfTime(f"the emulator did not finish in {seconds} s; try a larger --timeout") from None
        except RunnerError as problem:
            raise ConformError(f"the emulator failed, which says nothing of the test: {problem}") from None
