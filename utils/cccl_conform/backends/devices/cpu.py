"""This machine's processor, on which each test is a process of its own."""

from __future__ import annotations

import os
import re
import signal
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.backends.devices.device import Device, Observed, Runnable
from cccl_conform.base import digests, processes
from cccl_conform.base.errors import ConformError
from cccl_conform.model.targets import Target

# The C and C++ run-time libraries abort too.
_OTHER_ABORT = re.compile(
    r"^(?:terminate called (?:after|recursively)|.*terminating (?:with|due to) uncaught|pure virtual method"
    r"|\*\*\* .* detected \*\*\*|(?:free|malloc|realloc|munmap_chunk)\(\): |double free|corrupted ).*",
    re.MULTILINE,
)
_TOLD = re.compile(r"\n@cccl-conform (\w+) (.*)\n")


@dataclass
class Cpu(Device):
    directory: Path
    seed: int
    timeout: int

    def refusal(self, target: Target | None) -> str:
        return f"the host cannot run {target}" if target else ""

    def run(self, runnable: Runnable) -> Observed:
        program = self.directory / f"program-{os.getpid()}-{digests.of_bytes(runnable.binary)}"
        if not program.exists():
            program.write_bytes(runnable.binary)
            program.chmod(0o755)
        finished = processes.run([program, str(runnable.index), str(self.seed)], self.timeout, self.directory)
        if finished.status is None:
            return Observed(timed_out=True)
        if finished.status == -signal.SIGKILL:
            raise ConformError("the test was killed from outside, perhaps for lack of memory")
        facts = _TOLD.findall(finished.output)
        told = dict(facts)
        if "unable" in told:
            raise ConformError(f"the test could not use the GPU: {told['unable']}")
        stopped_by = processes.describe_status(finished.status) if finished.status else told.get("error", "")
        if finished.status and (cause := _OTHER_ABORT.search(finished.output)):
            stopped_by += f" ({cause[0]})"
        return Observed(
            stopped_by=stopped_by,
            expected_stop=int(told.get("expected_stop", 0)),
            message=next((text for key, text in facts if key == "failure"), ""),
            checked=told.get("checked") == "1",
            status=int(told.get("status", 0)),
            unfinished="" if "status" in told else "the program ended before main returned",
            output=_TOLD.sub("", finished.output),
        )
