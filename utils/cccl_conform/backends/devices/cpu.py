"""This machine's processor, on which each test is a process of its own."""

from __future__ import annotations

import os
import re
import signal
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.backends.devices.device import KERNEL_FAULTS, Device, DriverError, Observed, Runnable
from cccl_conform.base import digests, disks, processes
from cccl_conform.base.errors import ConformError, OutOfTime
from cccl_conform.model.targets import Target

# The C and C++ run-time libraries abort too, when the program has broken something of theirs.
_OTHER_ABORT = re.compile(
    r"^(?:pure virtual method|\*\*\* .* detected \*\*\*|(?:free|malloc|realloc|munmap_chunk)\(\): |double free"
    r"|corrupted ).*",
    re.MULTILINE,
)
_UNCAUGHT = re.compile(r"^(?:terminate called (?:after|recursively)|.*terminating (?:with|due to) uncaught).*", re.M)
_SHORT_OF_SOMETHING = re.compile(r"bad_alloc|std::(?:__1::)?system_error")
_THRUST_ERROR = re.compile(r"what\(\):.*\b(cudaError\w+)")
_OWN_SIGNALS = (signal.SIGABRT, signal.SIGBUS, signal.SIGFPE, signal.SIGILL, signal.SIGSEGV, signal.SIGTRAP)
_CANNOT_REPORT, _CANNOT_LOAD = 125, 127  # the first is from support/harness/checks.h, the second from the loader
# A test is timed by the processor time that it gets, so that a busy machine does not make it hang.
_PATIENCE = 4
_TOLD = re.compile(r"\n@cccl-conform (\w+) (.*)\n")


@dataclass
class Cpu(Device):
    directory: Path
    seed: int
    timeout: int

    def refusal(self, target: Target | None) -> str:
        return f"the host cannot run {target}" if target else ""

    def run(self, runnable: Runnable) -> Observed:
        finished = processes.run(
            self.command(runnable), self.timeout * _PATIENCE, self.directory, cpu_limit=self.timeout
        )
        if finished.used_up_cpu:
            return Observed(timed_out=True)
        if finished.status is None:
            raise OutOfTime(f"the test had not ended after {self.timeout * _PATIENCE} s, but was hardly running")
        return observe(finished.status, finished.output, self.directory)

    def command(self, runnable: Runnable) -> list[str]:
        program = self.directory / f"program-{os.getpid()}-{digests.of_bytes(runnable.binary)}"
        if not program.exists():
            partial = program.with_suffix(".partial")  # a full disk must not leave half a program to crash
            partial.write_bytes(runnable.binary)
            partial.chmod(0o755)
            partial.replace(program)
        return [str(program)] if runnable.is_lenient else [str(program), str(runnable.index), str(self.seed)]


def observe(status: int, output: str, directory: Path) -> Observed:
    """What a test's program did, from how it ended."""
    facts = _TOLD.findall(output)
    told = dict(facts)
    uncaught = _UNCAUGHT.search(output) if status else None
    thrown = _THRUST_ERROR.search(output) if uncaught else None
    error = told.get("error") or (thrown[1] if thrown else "")
    if "unable" in told or (error and error not in KERNEL_FAULTS):
        raise DriverError(told.get("unable", error))
    if status < 0 and -status not in _OWN_SIGNALS:
        raise ConformError(f"the test was killed from outside, by {processes.describe_status(status)}")
    if status in (_CANNOT_REPORT, _CANNOT_LOAD) or (uncaught and _SHORT_OF_SOMETHING.search(uncaught[0])):
        said = uncaught[0] if uncaught else output.strip()[-300:] or processes.describe_status(status)
        raise ConformError(f"the machine could not run the test: {disks.shortage(directory) or said}")
    stopped_by = processes.describe_status(status) if status else error
    if status and (cause := _OTHER_ABORT.search(output)):
        stopped_by += f" ({cause[0]})"
    return Observed(
        stopped_by=stopped_by,
        uncaught=uncaught[0] if uncaught else "",
        expected_stop=int(told.get("expected_stop", 0)),
        messages=[text for key, text in facts if key == "failure"],
        failed_before_main="failed_before_main" in told,
        checked=told.get("checked") == "1",
        status=int(told.get("status", 0)),
        unfinished="" if "status" in told else "the program ended before main returned",
        output=_TOLD.sub("", output),
    )
