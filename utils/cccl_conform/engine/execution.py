"""Runs a built test, on the host or on the GPU, and judges what happened."""

from __future__ import annotations

import contextlib
import os
import re
import signal
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.backends.devices import sharing
from cccl_conform.backends.runner import Runner, RunnerError, RunnerTimeout
from cccl_conform.base import digests, processes
from cccl_conform.base.errors import ConformError
from cccl_conform.model.outcomes import Failure
from cccl_conform.testfiles import units

_STOPS = {1: "a failed assertion", 2: "a trap"}
# What each way of stopping looks like from outside. GPUs differ in the error that they give for a trap.
_SIGNS = {
    1: {"SIGABRT", "CUDA_ERROR_ASSERT", "cudaErrorAssert"},
    2: {"SIGILL", "SIGTRAP", "CUDA_ERROR_LAUNCH_FAILED", "CUDA_ERROR_ILLEGAL_INSTRUCTION", "cudaErrorLaunchFailure"},
}
# The C and C++ run-time libraries abort too.
_OTHER_ABORT = re.compile(
    r"^(?:terminate called (?:after|recursively)|.*terminating (?:with|due to) uncaught|pure virtual method"
    r"|\*\*\* .* detected \*\*\*|(?:free|malloc|realloc|munmap_chunk)\(\): |double free|corrupted ).*",
    re.MULTILINE,
)
_TOLD = re.compile(r"\n@cccl-conform (\w+) (.*)\n")
_VALUE = re.compile(r"\x01([suxfo])((?:[a-p]{2})*)\x02")
_HEX_DIGITS = str.maketrans("abcdefghijklmnop", "0123456789abcdef")
_OUTPUT_LINES = 12


@dataclass(frozen=True)
class Runnable:
    binary: bytes
    index: int
    is_program: bool  # else a cubin
    must_stop: bool
    launch: tuple[int, ...]
    returning_threads: int


@dataclass
class _Observed:
    stopped_by: str = ""
    expected_stop: int = 0
    message: str = ""
    checked: bool = False
    status: int = 0
    unfinished: str = ""
    output: str = ""


class Executor:
    """One per worker. Its runner is not the one that compiles, since a trap means starting it again."""

    def __init__(self, runner_program: Path | None, directory: Path, seed: int, timeout: int) -> None:
        self._runner = Runner(runner_program) if runner_program else None
        self._directory = directory
        self._seed = seed
        self._timeout = timeout
        self._gpu_lost = ""

    def close(self) -> None:
        if self._runner:
            self._runner.close()

    @contextlib.contextmanager
    def gpu_turn(self) -> Iterator[None]:
        """For a batch of runs on the GPU. It ends with no context held."""
        with sharing.context_slot(self._directory):
            yield
            with sharing.sole_use(self._directory):
                self.close()

    def run_on_gpu(self, runnable: Runnable) -> Failure | None:
        assert self._runner
        if not self._gpu_lost and not self._runner.is_running:
            try:
                self._runner.describe_gpu()  # the driver loads while another worker has the GPU
            except RunnerError as error:
                self._gpu_lost = str(error)
        if self._gpu_lost:
            raise ConformError(f"the GPU stopped answering: {self._gpu_lost}")
        with sharing.sole_use(self._directory):
            return self.run(runnable)

    def run(self, runnable: Runnable) -> Failure | None:
        """Raises ConformError if the test could not be started."""
        observed = self._run_program(runnable) if runnable.is_program else self._run_kernel(runnable)
        if observed is None:
            return Failure("timeout", f"the test was killed after {self._timeout} s")
        failure = _judge(observed, runnable.must_stop)
        if failure:
            failure.detail = "\n".join(line[:300] for line in observed.output.strip().splitlines()[-_OUTPUT_LINES:])
        return failure

    def _run_program(self, runnable: Runnable) -> _Observed | None:
        program = self._directory / f"program-{os.getpid()}-{digests.of_bytes(runnable.binary)}"
        if not program.exists():
            program.write_bytes(runnable.binary)
            program.chmod(0o755)
        finished = processes.run([program, str(runnable.index), str(self._seed)], self._timeout, self._directory)
        if finished.status is None:
            return None
        if finished.status == -signal.SIGKILL:
            raise ConformError("the test was killed from outside, perhaps for lack of memory")
        facts = _TOLD.findall(finished.output)
        told = dict(facts)
        if "unable" in told:
            raise ConformError(f"the test could not use the GPU: {told['unable']}")
        stopped_by = processes.describe_status(finished.status) if finished.status else told.get("error", "")
        if finished.status and (cause := _OTHER_ABORT.search(finished.output)):
            stopped_by += f" ({cause[0]})"
        return _Observed(
            stopped_by=stopped_by,
            expected_stop=int(told.get("expected_stop", 0)),
            message=next((text for key, text in facts if key == "failure"), ""),
            checked=told.get("checked") == "1",
            status=int(told.get("status", 0)),
            unfinished="" if "status" in told else "the program ended before main returned",
            output=_TOLD.sub("", finished.output),
        )

    def _run_kernel(self, runnable: Runnable) -> _Observed | None:
        assert self._runner
        request = ("run", runnable.binary, units.kernel_name(runnable.index), self._seed, *runnable.launch)
        try:
            reply = self._runner.ask(*request, timeout=self._timeout)
        except RunnerTimeout:
            return None
        except RunnerError as problem:
            raise ConformError(f"the test could not be launched: {problem}") from None
        error, stop, message, checked, status, returned = (field.decode(errors="replace") for field in reply)
        if error:
            self._runner.close()
        wanted = runnable.returning_threads
        unfinished = "" if int(returned) == wanted else f"{returned} threads returned from main, not {wanted}"
        return _Observed(error, int(stop), message, checked != "0", int(status), unfinished, self._runner.output)


def _judge(observed: _Observed, must_stop: bool) -> Failure | None:
    if observed.message:
        return _failed_check(observed.message)
    if must_stop:
        if observed.stopped_by in _SIGNS.get(observed.expected_stop, ()):
            return None
        seen = observed.stopped_by or "it ran to the end"
        if not observed.expected_stop:
            return Failure("stop", "it did not reach the marked call", "a stop at the marked call", seen)
        return Failure("stop", "it stopped in another way", _STOPS[observed.expected_stop], seen)
    if observed.stopped_by:
        assertion = re.search(r"Assertion .* failed", observed.output)
        seen = f"{observed.stopped_by}: {assertion[0]}" if assertion else observed.stopped_by
        return Failure("crash", "it was stopped", seen=seen)
    if observed.unfinished:
        return Failure("status", observed.unfinished)
    if observed.status:
        return Failure("status", "main did not return 0", "0", str(observed.status))
    return None if observed.checked else Failure("no-check", "it executed no check")


def _failed_check(message: str) -> Failure:
    message = _VALUE.sub(_decode_value, message)
    file, line, expression, expected, seen, context = [*message.split("\t", 5), *[""] * 5][:6]
    kind = "stop" if expression.startswith("EXPECT_") else "value"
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
