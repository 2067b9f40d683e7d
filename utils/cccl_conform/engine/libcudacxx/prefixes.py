"""Chooses which leading includes to precompile. A test gets only its own, in its order, so no verdict can change."""

from __future__ import annotations

import functools
import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from cccl_conform.testfiles.includes import INCLUDE

Prefix = tuple[str, ...]

# As shares of the cost of parsing a prefix, and in bytes of headers. Measured with g++ and NVRTC.
_TO_WRITE, _TO_WRITE_ANY, _TO_LOAD = 1.3, 600_000, 0.1


class HeaderSizes:
    """The bytes that some includes lead to, taking every #if as true."""

    def __init__(self, directories: Sequence[Path]) -> None:
        self._directories = directories
        self._read = functools.cache(self._size_and_includes)

    def of(self, prefix: Prefix) -> int:
        names = dict.fromkeys(angled or quoted for angled, quoted in INCLUDE.findall("\n".join(prefix)))
        pending, total = list(names), 0
        for name in pending:  # grows as it goes
            size, includes = self._read(name)
            total += size
            pending += [each for each in includes if each not in names]
            names.update(dict.fromkeys(includes))
        return total

    def _size_and_includes(self, name: str) -> tuple[int, list[str]]:
        file = next((each / name for each in self._directories if os.path.isfile(each / name)), None)
        text = file.read_text(errors="replace") if file else ""
        return len(text), list(dict.fromkeys(angled or quoted for angled, quoted in INCLUDE.findall(text)))


def choose(prologues: Sequence[Prefix], size_of: Callable[[Prefix], int]) -> list[Prefix]:
    """For each test, the prefix that is best precompiled for it. It is empty where none pays."""
    size_of = functools.cache(size_of)
    ending: dict[Prefix, int] = defaultdict(int)
    longer: dict[Prefix, dict[Prefix, None]] = defaultdict(dict)
    for prologue in prologues:
        ending[prologue] += 1
        for length in range(len(prologue)):
            longer[prologue[:length]][prologue[: length + 1]] = None

    @functools.cache
    def best(prefix: Prefix, at_hand: Prefix) -> tuple[float, frozenset[Prefix]]:
        """What can be saved on the tests that start with `prefix`, and with which further prefixes."""
        options = [with_nearest(prefix, at_hand)]
        if prefix:
            saved, chosen = with_nearest(prefix, prefix)
            options.append((saved - size_of(prefix) * _TO_WRITE - _TO_WRITE_ANY, chosen | {prefix}))
        return max(options, key=lambda option: option[0])

    def with_nearest(prefix: Prefix, nearest: Prefix) -> tuple[float, frozenset[Prefix]]:
        below = [best(each, nearest) for each in longer[prefix]]
        saved = ending[prefix] * size_of(nearest) * (1 - _TO_LOAD) + sum(each for each, _ in below)
        return saved, frozenset().union(*(chosen for _, chosen in below))

    _, chosen = best((), ())
    return [max((each for each in chosen if own[: len(each)] == each), key=len, default=()) for own in prologues]
