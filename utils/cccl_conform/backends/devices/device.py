"""What the rest of the package knows of a device."""

from __future__ import annotations

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from cccl_conform.base.errors import ConformError
from cccl_conform.model.targets import Target


class DriverError(ConformError):
    """One that no kernel caused."""

    def __init__(self, name: str) -> None:
        super().__init__(f"the GPU or its driver failed, which says nothing of the test: {name}")
        self.name = name


# As the driver and the run-time library name them. Any other error is the machine's.
KERNEL_FAULTS = {
    *("CUDA_ERROR_ASSERT", "cudaErrorAssert"),
    *("CUDA_ERROR_HARDWARE_STACK_ERROR", "cudaErrorHardwareStackError"),
    *("CUDA_ERROR_ILLEGAL_ADDRESS", "cudaErrorIllegalAddress"),
    *("CUDA_ERROR_ILLEGAL_INSTRUCTION", "cudaErrorIllegalInstruction"),
    *("CUDA_ERROR_INVALID_ADDRESS_SPACE", "cudaErrorInvalidAddressSpace"),
    *("CUDA_ERROR_INVALID_PC", "cudaErrorInvalidPc"),
    *("CUDA_ERROR_LAUNCH_FAILED", "cudaErrorLaunchFailure"),
    *("CUDA_ERROR_MISALIGNED_ADDRESS", "cudaErrorMisalignedAddress"),
    *("CUDA_ERROR_TENSOR_MEMORY_LEAK", "cudaErrorTensorMemoryLeak"),
}


@dataclass(frozen=True)
class Runnable:
    binary: bytes
    index: int  # of the test in the binary
    is_program: bool  # else a cubin, or PTX for the emulator
    must_stop: bool
    launch: tuple[int, ...]
    returning_threads: int
    is_lenient: bool = False  # by libcu++'s rules, under which only its exit status counts
    may_not_stop: bool = False  # it must stop on the host or on the device, and this is only one of them


class Ending(Enum):
    """How the emulator says that a run ended."""

    FINISHED = "finished"
    FAULT = "fault"
    DEADLOCK = "deadlock"
    BUDGET = "budget"
    UNKNOWN = "unknown"  # it met an instruction that it does not know


@dataclass
class Observed:
    timed_out: bool = False  # it was busy all that time
    stopped_by: str = ""  # a signal, or the driver's error
    uncaught: str = ""  # what the C++ library said of an exception that ended it
    expected_stop: int = 0  # `Stop` in support/harness/protocol.h
    messages: Sequence[str] = ()  # of its failed checks
    checked: bool = False
    failed_before_main: bool = False
    status: int = 0
    unfinished: str = ""
    output: str = ""
    # Only the emulator can tell these.
    ending: Ending | None = None
    explanation: str = ""  # of that ending
    place: str = ""  # file:line of the instruction at which it ended
    swept: int = 0  # the cases that its sweeps tried


def observe_launch(reply: Sequence[str], runnable: Runnable, output: str) -> Observed:
    """From the answer that the runner and the emulator give to `run`."""
    error, stop, first, checked, status, returned, *others = reply
    wanted = runnable.returning_threads
    return Observed(
        stopped_by=error,
        expected_stop=int(stop),
        messages=[message for message in (first, *others) if message],
        checked=checked != "0",
        status=int(status),
        unfinished="" if int(returned) == wanted else f"{returned} threads returned from main, not {wanted}",
        output=output,
    )


class Device(ABC):
    """One per worker."""

    @abstractmethod
    def refusal(self, target: Target | None) -> str:
        """Why it cannot run code for a target, which is None for host code. Empty if it can."""

    @abstractmethod
    def run(self, runnable: Runnable) -> Observed:
        """Raises ConformError if the machine, and not the test, is at fault."""

    def turn(self) -> contextlib.AbstractContextManager[None]:
        """To be held around a batch of runs."""
        return contextlib.nullcontext()

    def close(self) -> None:  # noqa: B027 - most devices hold nothing
        """Gives up what it holds. It can still be used afterwards."""
