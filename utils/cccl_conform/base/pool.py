"""Spreads tasks over worker processes. Under lit, batches go to lit's own workers instead."""

from __future__ import annotations

import contextlib
import multiprocessing
import multiprocessing.connection
from collections.abc import Callable, Generator, Iterator, Sequence
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from cccl_conform.base import processes
from cccl_conform.base.errors import ConformError

State = TypeVar("State")
Task = TypeVar("Task")
Result = TypeVar("Result")


@contextlib.contextmanager
def _closing(state: State) -> Iterator[State]:
    """A state that holds processes has a `close`."""
    try:
        yield state
    finally:
        getattr(state, "close", lambda: None)()


def spread(
    make_state: Callable[[], State], work: Callable[[State, Task], list[Result]], tasks: Sequence[Task], workers: int
) -> Generator[Result, None, None]:
    """Results as they come. The standard pools either hang when a worker is killed or cannot stop a busy one."""
    if min(workers, len(tasks)) <= 1:
        with _closing(make_state()) as state:
            for task in tasks:
                yield from work(state, task)
        return

    def serve(connection: Connection) -> None:
        processes.die_with_children()
        for other in children:
            other.close()
        with _closing(make_state()) as state, contextlib.suppress(EOFError, BrokenPipeError):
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
