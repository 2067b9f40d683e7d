"""One line that is rewritten as results come in. Where nobody watches, it says nothing."""

from __future__ import annotations

import shutil
import sys
import time
from collections.abc import Iterable, Iterator

from cccl_conform.gate.verdict import counted_as
from cccl_conform.model.kinds import Code
from cccl_conform.model.outcomes import Outcome

_CLEAR = "\r\x1b[K"
_BAR = 24
_INTERVAL = 0.1


def shown(outcomes: Iterable[Outcome], total: int) -> Iterator[Outcome]:
    if not sys.stderr.isatty():
        yield from outcomes
        return
    started = drawn = time.monotonic()
    failed = 0
    try:
        _draw(0, total, failed, 0)
        for done, outcome in enumerate(outcomes, 1):
            failed += counted_as(outcome) in (Code.FAIL, Code.TIMEOUT) and not outcome.reference
            yield outcome
            if (now := time.monotonic()) - drawn >= _INTERVAL:
                drawn = now
                _draw(done, total, failed, now - started)
    finally:
        print(_CLEAR, end="", file=sys.stderr, flush=True)


def _draw(done: int, total: int, failed: int, seconds: float) -> None:
    bar = "#" * (_BAR * done // max(total, 1))
    line = f"[{bar:<{_BAR}}] {done}/{total} results, {failed} failed, {seconds:.0f} s"
    print(_CLEAR + line[: shutil.get_terminal_size().columns - 1], end="", file=sys.stderr, flush=True)
