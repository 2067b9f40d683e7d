"""Spreads tasks over worker processes. Under lit, batches go to lit's own workers instead."""

from __future__ import annotations

import contextlib
import multiprocessing
import multiprocessing.connection
from collections.abc import Callable, Generator, Sequence
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from cccl_conform.base import processes
from cccl_conform.base.errors import ConformError
from cccl_conform.base.ownership import cleaning_up

State = TypeVar("State")
Task = TypeVar("Task")
Result = TypeVar("Result")


def _closing(state: object) -> contextlib.AbstractContextManager[None]:
    """A state that holds processes has a `close`."""
    return cleaning_up(getattr(state, "close", lambda: None))


def spread(
    make_state: Callable[[], State], work: Callable[[State, Task], list[Result]], tasks: Sequence[Task], workers: int
) -> Generator[Result, None, None]:
    """Results as they come. The standard pools either hang when a worker is killed or cannot stop a busy one."""
    if min(workers, len(tasks)) <= 1:
        with _closing(state := make_state()):
            for task in tasks:
                yield from work(state, task)
        return

    def serve(connection: Connection) -> None:
        processes.die_with_children()
        for other in children:
            other.close()
        try:
            with _closing(state := make_state()), contextlib.suppress(EOFError):
                while True:
                    connection.send(work(state, tasks[connection.recv()]))
        except (ConformError, OSError, MemoryError) as error:
            # No bug, so the parent raises it, as it would have with one worker.
            with contextlib.suppress(ConnectionError):
                connection.send(error)

    def stop_children() -> None:
        for child in children.values():
            if child.pid:
                child.terminate()
                child.join()

    # Workers inherit the tasks and the functions, which need not be picklable.
    context = multiprocessing.get_context("fork")
    children: dict[Any, Any] = {}
    pending = iter(range(len(tasks)))
    with cleaning_up(stop_children):
        for _, first in zip(range(workers), pending, strict=False):
            ours, theirs = context.Pipe()
            children[ours] = context.Process(target=serve, args=(theirs,))
            children[ours].start()
            theirs.close()
            _assign(ours, first)
        busy = list(children)
        while busy:
            for ready in multiprocessing.connection.wait(busy):
                assert isinstance(ready, Connection)
                results = _receive(ready)
                if (index := next(pending, None)) is None:
                    busy.remove(ready)
                else:
                    _assign(ready, index)
                yield from results
        # Told to go rather than killed, so that they wait for their runners and all CPU time is accounted for.
        for connection in children:
            connection.close()
        for child in children.values():
            child.join()


def _assign(worker: Connection, index: int) -> None:
    with contextlib.suppress(ConnectionError):  # `_receive` will say what became of the worker
        worker.send(index)


def _receive(worker: Connection) -> Any:
    try:
        reply = worker.recv()
    except (EOFError, OSError):
        raise ConformError("a worker died, perhaps for lack of memory; try fewer workers") from None
    if isinstance(reply, Exception):
        raise reply
    return reply
