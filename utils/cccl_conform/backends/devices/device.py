"""What the rest of the package knows of a device."""

from __future__ import annotations

import contextlib
from abc import ABC, abstractmethod
from dataclasses import dataclass

from cccl_conform.model.targets import Target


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
    timed_out: bool = False
    stopped_by: str = ""  # a signal, or the driver's error
    expected_stop: int = 0  # `Stop` in support/harness/protocol.h
    message: str = ""  # of its failed checks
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
