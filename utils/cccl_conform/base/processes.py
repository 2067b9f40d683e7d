"""Child processes that obey a time limit and never outlive the run."""

from __future__ import annotations

import contextlib
import os
import resource
import signal
import subprocess
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from cccl_conform.base.errors import ConformError

_OUTPUT_LIMIT = 64 << 20
# Each of these could put another copy of CCCL, or unseen flags, into a compilation.
_HIDDEN_INPUTS = (
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "INCLUDES",
    "SYSTEM_INCLUDES",
    "CCC_OVERRIDE_OPTIONS",
)

_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)

_children: set[int] = set()
os.register_at_fork(after_in_child=_children.clear)


@dataclass(frozen=True)
class Finished:
    status: int | None  # None: killed at the time limit; negative: killed by that signal
    output: str
    used_up_cpu: bool = False


@dataclass(frozen=True)
class Status:
    parent: int
    cpu_seconds: float
    resident_pages: int


def status_of(pid: int) -> Status | None:
    """None if the process is gone, or the system has no /proc."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
        return Status(int(fields[1]), sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK"), int(fields[21]))
    except (OSError, IndexError):
        return None


def cpu_seconds() -> float:
    """Of this process and all that it has started, the runners that are still alive included."""
    return sum(os.times()[:4]) + sum(status.cpu_seconds for status in map(status_of, _children) if status)


def environment(**extra: str) -> dict[str, str]:
    kept = {k: v for k, v in os.environ.items() if k not in _HIDDEN_INPUTS and not k.startswith("NVCC_")}
    return {**kept, "LC_ALL": "C", **extra}


def start(command: Sequence[str | Path], **options: Any) -> subprocess.Popen[bytes]:
    """In a process group of its own, because nvcc and g++ do their work in grandchildren."""
    with _signals_deferred():
        try:
            child = subprocess.Popen(command, start_new_session=True, **options)
        except OSError as error:
            raise ConformError(f"cannot run {command[0]}: {error.strerror}") from None
        _children.add(child.pid)
    return child


@contextlib.contextmanager
def _signals_deferred() -> Iterator[None]:
    """A child that is started but not yet listed would survive. Blocking will not do, as it inherits the mask."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    handled = [number for number in _ENDING_SIGNALS if on_main_thread and callable(signal.getsignal(number))]
    received: list[int] = []
    handlers = {number: signal.signal(number, lambda number, _: received.append(number)) for number in handled}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if received:
            _kill_children()
            signal.raise_signal(received[0])


def stop(child: subprocess.Popen[bytes]) -> None:
    if child.pid in _children:  # else it is stopped already, or belongs to the process that forked this one
        _kill_group(child.pid)
        child.wait()
        _children.discard(child.pid)


@contextlib.contextmanager
def time_limit(child: subprocess.Popen[bytes], seconds: float) -> Iterator[threading.Event]:
    """Kills the child if the block takes too long, and then sets the event."""
    expired = threading.Event()

    def expire() -> None:
        expired.set()
        _kill_group(child.pid)

    timer = threading.Timer(seconds, expire)
    timer.daemon = True
    # The thread inherits this mask. If it took a signal, the main thread would go on waiting and run no handler.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, _ENDING_SIGNALS)
    try:
        timer.start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    try:
        yield expired
    finally:
        timer.cancel()
        timer.join()  # a process with threads must not fork


def run(
    command: Sequence[str | Path],
    timeout: float = 120,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    cpu_limit: int | None = None,
) -> Finished:
    """`timeout` is by the clock, and `cpu_limit` in seconds of processor time."""
    with tempfile.TemporaryFile() as log:
        child = start(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, cwd=cwd, env=env or environment())
        try:
            limited = cpu_limit is not None and _limit_cpu(child.pid, cpu_limit)
            with time_limit(child, timeout) as expired:
                os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)  # leaves its times to be read
            used = status_of(child.pid) if limited else None
        finally:
            stop(child)
        # Anyone can send the signal, and its times are rounded.
        spent = child.returncode == -signal.SIGXCPU and used is not None and used.cpu_seconds > (cpu_limit or 0) * 0.8
        return Finished(None if expired.is_set() else child.returncode, read_log(log), spent)


def _limit_cpu(pid: int, seconds: int) -> bool:
    """False if the user's own limit is lower, or the child is gone."""
    soft, hard = resource.getrlimit(resource.RLIMIT_CPU)
    if soft != resource.RLIM_INFINITY and soft <= seconds:
        return False
    with contextlib.suppress(ProcessLookupError):
        resource.prlimit(pid, resource.RLIMIT_CPU, (seconds, hard))
        return True
    return False


def read_log(log: IO[bytes]) -> str:
    log.seek(max(0, log.seek(0, os.SEEK_END) - _OUTPUT_LIMIT))
    return log.read().decode(errors="replace")


def describe_status(status: int) -> str:
    if status >= 0:
        return f"exit status {status}"
    return next((known.name for known in signal.Signals if known == -status), f"signal {-status}")


def die_with_children() -> None:
    """For a worker, which its pool ends with SIGTERM and which would otherwise leave its compilers running."""

    def terminate(signal_number: int, _frame: object) -> None:
        _kill_children()
        os._exit(128 + signal_number)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, terminate)
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, terminate)


def _kill_children() -> None:
    for pid in list(_children):
        _kill_group(pid)


def _kill_group(pid: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)
