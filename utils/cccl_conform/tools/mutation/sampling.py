"""Draws a seeded sample of mutants, in which the generated bulk crowds out nothing."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random

from cccl_conform.implementations.facilities import FACILITIES
from cccl_conform.tools.mutation.mutant import Mutant

_SHARES = {place.family: place.share for facility in FACILITIES for place in facility.places}

_Key = Callable[[Mutant], str]


def sample(mutants: Sequence[Mutant], count: int, seed: int) -> list[Mutant]:
    """The two groups of kinds take turns. Many kinds of usage fit few families, so there the kinds share alike."""
    of_code = _nested([each for each in mutants if not each.exposure], _family, _kind, seed)
    of_usage = _nested([each for each in mutants if each.exposure], _kind, _family, seed)
    return list(itertools.islice(_in_turn([of_code, of_usage], Random(seed)), count))


def _family(mutant: Mutant) -> str:
    return mutant.family


def _kind(mutant: Mutant) -> str:
    return mutant.kind


def _nested(mutants: Iterable[Mutant], outer: _Key, inner: _Key, seed: int) -> Iterator[Mutant]:
    """The outer classes take turns, and within each the inner ones do."""
    grouped: dict[str, dict[str, list[Mutant]]] = defaultdict(lambda: defaultdict(list))
    for mutant in mutants:
        grouped[outer(mutant)][inner(mutant)].append(mutant)
    turns = []
    for name, classes in grouped.items():
        random = Random(f"{seed} {name}")  # so that its draws do not depend on the others
        queue = _in_turn([iter(random.sample(each, len(each))) for each in classes.values()], random)
        turns += [queue] * _SHARES.get(name, 1)
    return _in_turn(turns, Random(seed))


def _in_turn(queues: list[Iterator[Mutant]], random: Random) -> Iterator[Mutant]:
    queues = random.sample(queues, len(queues))
    for row in itertools.zip_longest(*queues):
        yield from filter(None, row)
