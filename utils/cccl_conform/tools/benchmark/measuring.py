"""Runs a command as a user would, and measures its time and memory."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base import processes
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import PACKAGE

_SAMPLING_SECONDS = 0.25


@dataclass(frozen=True)
class Cost:
    cpu: float  # user and system seconds, of the command and all that it started
    wall: float
    worker_bytes: int  # the most that one child and its descendants held at any sample
    status: int


def measure_python(code: str, arguments: Sequence[str]) -> Cost:
    command = [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(PACKAGE.parent)!r}); {code}", *arguments]
    before, started, peak = _children_cpu(), time.monotonic(), 0
    with tempfile.TemporaryFile() as log, subprocess.Popen(command, stdout=log, stderr=log) as child:
        try:
            while not _ends_soon(child):
                peak = max(peak, _largest_worker(child.pid))
        finally:
            child.terminate()
        cost = Cost(_children_cpu() - before, time.monotonic() - started, peak, child.returncode)
        if cost.status not in (0, 1):
            last = processes.read_log(log).strip().rpartition("\n")[2]
            raise ConformError(f"the measured run ended with {processes.describe_status(cost.status)}: {last}")
    return cost


def _ends_soon(child: subprocess.Popen[bytes]) -> bool:
    with contextlib.suppress(subprocess.TimeoutExpired):
        child.wait(_SAMPLING_SECONDS)
    return child.returncode is not None


def _children_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _largest_worker(root: int) -> int:
    children: dict[int, list[int]] = defaultdict(list)
    pages = {}
    for pid in (int(entry.name) for entry in Path("/proc").glob("[0-9]*")):
        if status := processes.status_of(pid):
            children[status.parent].append(pid)
            pages[pid] = status.resident_pages

    def held(pid: int) -> int:
        return pages.get(pid, 0) + sum(map(held, children[pid]))

    return max(pages.get(root, 0), 0, *map(held, children[root])) * os.sysconf("SC_PAGE_SIZE")
