"""Nothing that a forked child inherits cleans up for its parent, and a worker's errors reach the parent."""

import errno
import gc
import os
import re
import signal
import threading
from pathlib import Path

import pytest

from cccl_conform.base import pool, processes
from cccl_conform.base.errors import ConformError
from cccl_conform.base.ownership import cleaning_up, temporary_directory

# Only xdist's threads are about, and the children do not touch them.
pytestmark = pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")


def in_a_child(action):
    if (pid := os.fork()) == 0:
        status = 1
        try:
            action()
            gc.collect()
            status = 0
        finally:
            os._exit(status)
    assert os.waitpid(pid, 0)[1] == 0


def test_a_child_that_collects_a_temporary_directory_leaves_it():
    holder = [temporary_directory()]
    directory = holder[0].__enter__()
    in_a_child(holder.clear)
    assert directory.is_dir()
    holder.clear()
    assert not directory.exists()


@pytest.mark.parametrize("workers", [1, 2])
def test_a_child_that_closes_a_suspended_pool_ends_no_worker_and_closes_no_state(tmp_path, workers):
    class State:
        def close(self):
            (tmp_path / str(os.getpid())).touch()

    results = pool.spread(State, lambda _, task: [task], range(6), workers)
    first = next(results)
    in_a_child(results.close)
    assert not list(tmp_path.iterdir())
    assert sorted([first, *results]) == list(range(6))
    assert len(list(tmp_path.iterdir())) == workers


@pytest.mark.parametrize("error", [ConformError("no tool"), OSError(errno.ENOSPC, "full"), MemoryError()], ids=repr)
def test_what_stops_a_worker_is_raised_in_the_parent_without_a_traceback(capfd, error):
    def work(_state, _task):
        raise error

    with pytest.raises(type(error)) as raised:
        list(pool.spread(object, work, range(4), 2))
    assert raised.value.args == error.args
    assert capfd.readouterr().err == ""


def test_under_nohup_a_worker_outlives_a_hang_up():
    previous = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        results = list(pool.spread(object, lambda _, task: signal.raise_signal(signal.SIGHUP) or [task], range(2), 2))
    finally:
        signal.signal(signal.SIGHUP, previous)
    assert sorted(results) == [0, 1]


def test_a_time_limit_leaves_signals_to_the_main_thread_and_no_thread_to_a_fork():
    before = set(threading.enumerate())
    child = processes.start(["sleep", "200"])
    with cleaning_up(lambda: processes.stop(child)), processes.time_limit(child, 200):
        [timer] = set(threading.enumerate()) - before
        blocked = re.search(r"SigBlk:\s*(\w+)", Path(f"/proc/self/task/{timer.native_id}/status").read_text())
    assert all(int(blocked[1], 16) >> (number - 1) & 1 for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP))
    assert not timer.is_alive()
