"""Spreads batches over worker processes, for the command line. Under lit, lit's own workers do that."""

from __future__ import annotations

import contextlib
import functools
import multiprocessing
import multiprocessing.connection
from collections.abc import Callable, Generator, Sequence
from multiprocessing.connection import Connection
from typing import Any, Protocol, TypeVar

from cccl_conform.engine import processes
from cccl_conform.engine.judging import Worker
from cccl_conform.engine.planning import Batch
from cccl_conform.engine.session import Session
from cccl_conform.errors import ConformError
from cccl_conform.outcome import Outcome


class _Closable(Protocol):
    def close(self) -> None: ...


State = TypeVar("State", bound=_Closable)
Task = TypeVar("Task")
Result = TypeVar("Result")


def judge(session: Session, batches: Sequence[Batch], workers: int) -> Generator[Outcome, None, None]:
    return spread(functools.partial(Worker, session), Worker.judge, batches, workers)


def spread(
    make_state: Callable[[], State], work: Callable[[State, Task], list[Result]], tasks: Sequence[Task], workers: int
) -> Generator[Result, None, None]:
    """Results as they come. The standard pools either hang when a worker is killed or cannot stop a busy one."""
    if min(workers, len(tasks)) <= 1:
        with contextlib.closing(make_state()) as state:
            for task in tasks:
                yield from work(state, task)
        return

    def serve(connection: Connection) -> None:
        processes.die_with_children()
        for other in children:
            other.close()
        with contextlib.closing(make_state()) as state, contextlib.suppress(EOFError, BrokenPipeError):
            while True:
                connection.send(work(state, tasks[connection.recv()]))

    context = multiprocessing.get_context("fork")
    children: dict[Any, Any] = {}
    pending = iter(range(len(tasks)))
    try:
        for _, first in zip(range(workers), pending, strict=False):
            ours, theirs = context.Pipe()
            children[ours] = context.Process(target=serve, args=(theirs,))
            children[ours].start()
            theirs.close()
            ours.send(first)
        busy = list(children)
        while busy:
            for ready in multiprocessing.connection.wait(busy):
                assert isinstance(ready, Connection)
                try:
                    results = ready.recv()
                except (EOFError, OSError):
                    raise ConformError("a worker died, perhaps for lack of memory; try fewer workers") from None
                if (index := next(pending, None)) is None:
                    busy.remove(ready)
                else:
                    ready.send(index)
                yield from results
        # Told to go rather than killed, so that they wait for their runners and all CPU time is accounted for.
        for connection in children:
            connection.close()
        for child in children.values():
            child.join()
    finally:
        for child in children.values():
            if child.pid:
                child.terminate()
                child.join()
