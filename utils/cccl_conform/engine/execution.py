"""Judges what a device saw when it ran a test."""

from __future__ import annotations

import re
import struct

from cccl_conform.backends.devices.device import Device, Observed, Runnable
from cccl_conform.base.wording import with_type_names
from cccl_conform.model.kinds import FailureKind
from cccl_conform.model.outcomes import Failure

_STOPS = {1: "a failed assertion", 2: "a trap"}
# What each way of stopping looks like from outside. GPUs differ in the error that they give for a trap.
_SIGNS = {
    1: {"SIGABRT", "CUDA_ERROR_ASSERT", "cudaErrorAssert"},
    2: {"SIGILL", "SIGTRAP", "CUDA_ERROR_LAUNCH_FAILED", "CUDA_ERROR_ILLEGAL_INSTRUCTION", "cudaErrorLaunchFailure"},
}
_VALUE = re.compile(r"\x01([suxfo])((?:[a-p]{2})*)\x02")
_HEX_DIGITS = str.maketrans("abcdefghijklmnop", "0123456789abcdef")
_OUTPUT_LINES = 12


def execute(device: Device, runnable: Runnable, timeout: int) -> list[Failure]:
    """Raises ConformError if the machine failed."""
    observed = device.run(runnable)
    if observed.timed_out:
        return [Failure(FailureKind.TIMEOUT, f"the test was killed after {timeout} s")]
    failure = _judge(observed, runnable.must_stop)
    if failure:
        failure.detail = "\n".join(line[:300] for line in observed.output.strip().splitlines()[-_OUTPUT_LINES:])
    return [failure] if failure else []


def _judge(observed: Observed, must_stop: bool) -> Failure | None:
    if observed.message:
        return _failed_check(observed.message)
    if must_stop:
        if observed.stopped_by in _SIGNS.get(observed.expected_stop, ()):
            return None
        seen = observed.stopped_by or "it ran to the end"
        if not observed.expected_stop:
            return Failure(FailureKind.STOP, "it did not reach the marked call", "a stop at the marked call", seen)
        return Failure(FailureKind.STOP, "it stopped in another way", _STOPS[observed.expected_stop], seen)
    if observed.stopped_by:
        assertion = re.search(r"Assertion .* failed", observed.output)
        seen = f"{observed.stopped_by}: {assertion[0]}" if assertion else observed.stopped_by
        return Failure(FailureKind.CRASH, "it was stopped", seen=seen)
    if observed.unfinished:
        return Failure(FailureKind.STATUS, observed.unfinished)
    if observed.status:
        return Failure(FailureKind.STATUS, "main did not return 0", "0", str(observed.status))
    return None if observed.checked else Failure(FailureKind.NO_CHECK, "it executed no check")


def _failed_check(message: str) -> Failure:
    message = with_type_names(_VALUE.sub(_decode_value, message))
    file, line, expression, expected, seen, context = [*message.split("\t", 5), *[""] * 5][:6]
    kind = FailureKind.STOP if expression.startswith("EXPECT_") else FailureKind.VALUE
    summary = f"{expression} failed" + (f": {context.strip()}" if context.strip() else "")
    return Failure(kind, summary, expected, seen, where=f"{file}:{line}")


def _decode_value(match: re.Match[str]) -> str:
    """The counterpart of `append` in support/harness/message.h."""
    kind, data = match[1], bytes.fromhex(match[2].translate(_HEX_DIGITS))
    if kind in "su":
        return str(int.from_bytes(data, "little", signed=kind == "s"))
    if kind == "x":
        return hex(int.from_bytes(data, "little"))
    if kind == "f" and len(data) in (4, 8):
        value = struct.unpack("<f" if len(data) == 4 else "<d", data)[0]
        return f"{value:.{9 if len(data) == 4 else 17}g} (0x{data[::-1].hex()})"
    return f"bytes{{{data.hex()}}}"
