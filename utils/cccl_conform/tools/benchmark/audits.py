"""What an audit costs, beside the plain compilation of the same files."""

from __future__ import annotations

import functools
import os
import time
from collections.abc import Iterator
from pathlib import Path

from cccl_conform.backends.compilers.jobs import Goal, Job
from cccl_conform.base import pool
from cccl_conform.base.errors import ConformError
from cccl_conform.engine.audit.auditing import targets_of
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.session import Session
from cccl_conform.model.kinds import Mode
from cccl_conform.tools.benchmark.measuring import Cost
from cccl_conform.tools.benchmark.suite import Suite

_KERNEL = "#include <cuda/ptx>\n__global__ void kernel_{0}(unsigned* out) {{ *out = cuda::ptx::{1}() + {0}; }}\n"
_ONE_REACHING_IN = 10


def costs_of_audit(suite: Suite, session: Session, count: int) -> Iterator[tuple[str, Cost]]:
    """Under NVRTC if the run has it, which is the cheapest compiler and so shows the audit's own cost the most."""
    mode = next((each for each in (Mode.NVRTC, Mode.DEVICE) if each in session.modes), None)
    if not mode:
        raise ConformError("--audit needs device or nvrtc mode")
    directory = suite.directory / "kernels"
    directory.mkdir()
    files = [directory / f"kernel_{index}.cu" for index in range(count)]
    for index, file in enumerate(files):
        file.write_text(_KERNEL.format(index, "get_sreg_laneid" if index % _ONE_REACHING_IN else "get_sreg_smid"))

    def compile_plainly(compilers: Compilers, file: Path) -> list[bool]:
        goal, target = Goal.KERNELS if mode is Mode.NVRTC else Goal.OBJECT, targets_of(session, mode)[0]
        job = Job(file.read_text(), goal, 17, target, include_dirs=session.implementation.include_dirs, name=str(file))
        return [compilers.run(mode, job).ok]

    before, started = sum(os.times()[:4]), time.monotonic()
    compiled = list(pool.spread(functools.partial(Compilers, session), compile_plainly, files, suite.workers))
    plain = Cost(sum(os.times()[:4]) - before, time.monotonic() - started, 0, int(not all(compiled)))
    yield f"{count} files, compiled", plain
    for name in ("audited", "audited again"):
        yield f"{count} files, {name}", suite.run_command("audit", f"--modes={mode}", str(directory), cache="audit")
