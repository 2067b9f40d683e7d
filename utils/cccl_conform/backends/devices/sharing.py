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


class Contexts:
    """A worker's right to hold a context. It shares that right until the GPU turns out to allow only one."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._lock: int | None = None
        self.is_exclusive = False

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        with _slot(self._directory), _machine_lock(self._directory, "contexts") as self._lock:
            fcntl.flock(self._lock, fcntl.LOCK_EX if self.is_exclusive else fcntl.LOCK_SH)
            yield

    def become_exclusive(self) -> None:
        """Waits until every other worker has ended its turn. The caller must have given up its context."""
        assert self._lock is not None
        self.is_exclusive = True
        fcntl.flock(self._lock, fcntl.LOCK_UN)
        fcntl.flock(self._lock, fcntl.LOCK_EX)


@contextlib.contextmanager
def _slot(directory: Path) -> Iterator[None]:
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
    with _machine_lock(directory, "gpu") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextlib.contextmanager
def _machine_lock(directory: Path, purpose: str) -> Iterator[int]:
    name = f"cccl-conform-{purpose}-{os.getuid()}-{digests.of_values(os.environ.get('CUDA_VISIBLE_DEVICES'))[:8]}.lock"
    flags = os.O_CREAT | os.O_RDWR | os.O_NOFOLLOW
    try:
        lock = os.open(directory.parent / name, flags, 0o600)
    except OSError:
        lock = os.open(directory / name, flags, 0o600)
    try:
        yield lock
    finally:
        os.close(lock)
