"""One line that is rewritten as results come in. Where nobody watches, it says nothing."""

from __future__ import annotations

import shutil
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from cccl_conform.gate.verdict import counted_as
from cccl_conform.model.kinds import Code
from cccl_conform.model.outcomes import Outcome

_CLEAR = "\r\x1b[K"
_BAR = 24
_INTERVAL = 0.1

Item = TypeVar("Item")


def shown(outcomes: Iterable[Outcome], total: int) -> Iterator[Outcome]:
    failed = 0

    def noting() -> Iterator[Outcome]:
        nonlocal failed
        for outcome in outcomes:
            failed += counted_as(outcome) in (Code.FAIL, Code.TIMEOUT) and not outcome.reference
            yield outcome

    return _drawn(noting(), total, lambda: f"results, {failed} failed")


def counted(items: Iterable[Item], total: int, label: str) -> Iterator[Item]:
    return _drawn(items, total, lambda: f"units with {label}")


def _drawn(items: Iterable[Item], total: int, words: Callable[[], str]) -> Iterator[Item]:
    if not sys.stderr.isatty():
        yield from items
        return
    started = drawn = time.monotonic()
    try:
        _draw(0, total, words(), 0)
        for done, item in enumerate(items, 1):
            yield item
            if (now := time.monotonic()) - drawn >= _INTERVAL:
                drawn = now
                _draw(done, total, words(), now - started)
    finally:
        print(_CLEAR, end="", file=sys.stderr, flush=True)


def _draw(done: int, total: int, words: str, seconds: float) -> None:
    bar = "#" * (_BAR * done // max(total, 1))
    line = f"[{bar:<{_BAR}}] {done}/{total} {words}, {seconds:.0f} s"
    print(_CLEAR + line[: shutil.get_terminal_size().columns - 1], end="", file=sys.stderr, flush=True)
