"""Finds which of many things make a build fail, with few builds."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

Names = tuple[str, ...]


def culprits(
    names: Names, fails: Callable[[Names], bool], suspects: Callable[[Names], Sequence[str]]
) -> Iterator[Names]:
    """Least sets that fail, until the rest pass. No names must pass. `suspects` guesses from a set that has failed."""
    while names and fails(names):
        found: list[Names] = [(name,) for name in suspects(names) if fails((name,))]
        found = found or [_least((), names, fails)]
        yield from found
        cleared = {each[-1] for each in found}
        names = tuple(name for name in names if name not in cleared)


def _least(kept: Names, names: Names, fails: Callable[[Names], bool]) -> Names:
    """The part of `names` that `kept` needs in order to fail. It fails with all of them, and not alone."""
    if len(names) == 1:
        return names
    first, second = names[: len(names) // 2], names[len(names) // 2 :]
    for half in (first, second):
        if fails((*kept, *half)):
            return _least(kept, half, fails)
    of_first = _least((*kept, *second), first, fails)
    return (*of_first, *_least((*kept, *of_first), second, fails))
