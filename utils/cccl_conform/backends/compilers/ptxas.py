"""The assembler behind every CUDA compiler: its options, its targets and its errors."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.backends.compilers.jobs import Compilation, Goal, Job
from cccl_conform.base import processes
from cccl_conform.base.ownership import temporary_directory
from cccl_conform.base.versions import Version
from cccl_conform.model.targets import Target
from cccl_conform.ptx.module import Module

DRAFT = "-Ofc=max"
# Otherwise ptxas compiles a function again for each kernel that calls it. The option is undocumented, so a refusal is
# followed by a build without it.
_SHARE_FUNCTIONS = "--cloning=no"
# Only for a relocatable object does ptxas generate code for probes, which nothing calls. None is run, so none is tuned.
_CODE_FOR_PROBES = ["-c", "-O0"]
_ERROR = re.compile(r"^ptxas .*?(?:, line (\d+); )?(?:error|fatal) *: (.*)$", re.MULTILINE)
_TARGET_COMPLAINT = re.compile(
    r"requires \.target|not supported on \.target|cannot be compiled for arch|illegal modifier .*, for arch",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class PtxError:
    line: int | None  # of the PTX
    message: str

    @property
    def concerns_target(self) -> bool:
        return bool(_TARGET_COMPLAINT.search(self.message))


def errors(log: str) -> list[PtxError]:
    """Without those that only sum up others, or that `Module.unresolved_calls` places better."""
    found = [PtxError(int(line) if line else None, message) for line, message in _ERROR.findall(log)]
    summaries = ("Ptx assembly aborted", "Unresolved extern function")
    return [error for error in found if error.line or not error.message.startswith(summaries)]


def with_options(job: Job, build: Callable[[list[str]], Compilation]) -> Compilation:
    """Calls `build` with the options that ptxas needs for a job."""
    if job.goal is not Goal.KERNELS:
        return build(_CODE_FOR_PROBES)
    options = [DRAFT] if job.draft or job.quick_assembly else []
    if job.shares_functions:
        result = build([_SHARE_FUNCTIONS, *options])
        if result.ok or not re.search("cloning|regcount", result.log):
            return result
    return build(options)


def accepts(program: Path, ptx: str, job: Job, scratch: Path) -> bool:
    """For a virtual target it stops after its checks, which do not look for functions that nothing defines."""
    assert job.target
    if Module(ptx).unresolved_calls():
        return False
    with temporary_directory(scratch) as directory:
        (directory / "unit.ptx").write_bytes(ptx.encode())
        return processes.run([program, f"-arch={job.target.virtual}", "unit.ptx"], cwd=directory).status == 0


def targets(numbers: Iterable[int], cuda: Version) -> tuple[Target, ...]:
    """Compilers list only the plain targets. `a` came with sm_90, and `f` with sm_100 in CUDA 12.9."""
    found = []
    for number in numbers:
        found.append(Target(number))
        if number >= 90:
            found.append(Target(number, "a"))
        if number >= 100 and cuda >= (12, 9):
            found.append(Target(number, "f"))
    return tuple(sorted(found))
