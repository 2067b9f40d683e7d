"""What the rest of the package knows of a device."""

from __future__ import annotations

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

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
    is_program: bool  # else a cubin
    must_stop: bool
    launch: tuple[int, ...]
    returning_threads: int


@dataclass
class Observed:
    timed_out: bool = False  # it was busy all that time
    stopped_by: str = ""  # a signal, or the driver's error
    uncaught: str = ""  # what the C++ library said of an exception that ended it
    expected_stop: int = 0  # `Stop` in support/harness/protocol.h
    messages: Sequence[str] = ()  # of its failed checks
    checked: bool = False
    status: int = 0
    unfinished: str = ""
    output: str = ""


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
