"""Shares one GPU among workers, and among runs on the same machine."""

from __future__ import annotations

import contextlib
import fcntl
import itertools
import os
import time
from collections.abc import Iterator
from pathlib import Path

from cccl_conform.base import digests

MOST_CONTEXTS = 4  # each takes hundreds of megabytes of device memory


@contextlib.contextmanager
def context_slot(directory: Path) -> Iterator[None]:
    """Waits until fewer than MOST_CONTEXTS of the run in `directory` are taken."""
    for slot in itertools.cycle(range(MOST_CONTEXTS)):
        with open(directory / f"gpu-slot-{slot}", "w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                time.sleep(0.01)
                continue
            yield
            return


@contextlib.contextmanager
def sole_use(directory: Path) -> Iterator[None]:
    """One test at a time. Some fault on purpose, and a driver may not recover from several faults at once.

    It also keeps a neighbour's kernel out of a test's time limit and its bounded waits.
    """
    name = f"cccl-conform-gpu-{os.getuid()}-{digests.of_values(os.environ.get('CUDA_VISIBLE_DEVICES'))[:8]}.lock"
    flags = os.O_CREAT | os.O_RDWR | os.O_NOFOLLOW
    try:
        lock = os.open(directory.parent / name, flags, 0o600)
    except OSError:
        lock = os.open(directory / name, flags, 0o600)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
    finally:
        os.close(lock)
