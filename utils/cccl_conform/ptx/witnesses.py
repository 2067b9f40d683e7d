"""Looks for arguments on which a trace really goes wrong.

Two formulas that differ may still have the same value, and a path may be one that no argument takes. So only an
example refutes anything.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from cccl_conform.ptx import alu
from cccl_conform.ptx.arithmetic import types_in
from cccl_conform.ptx.bits import Bits, Source, Symbols, as_integer, constant, locate
from cccl_conform.ptx.trace import Trace

_TRIES = 400
# How many low bits of a special register some launch can set as it likes. Nothing is assumed of the others.
_FREE_BITS = {"%laneid": 5, "%warpid": 3, "%tid": 6, "%ctaid": 15, "%smid": 1, "%clock": 32, "%clock64": 32}


class Difference(NamedTuple):
    """Bits that are not, as they stand, any of those that would be right."""

    seen: Bits
    right: Sequence[Bits]


class NoModel(Exception):
    """A value comes from an instruction that cannot be calculated here."""


class Witnesses:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._found: list[Example] = []
        self._search = self._examples_on_the_path()

    def take_the_path(self) -> bool:
        return not self._trace.path.conditions or self._any(lambda _: True)

    def show(self, difference: Difference) -> bool:
        def differs(example: Example) -> bool:
            return example.values(difference.seen) not in map(example.values, difference.right)

        return self._any(differs)

    def _any(self, holds: Callable[[Example], bool]) -> bool:
        for examples in (self._found, self._search):
            for example in examples:
                if surely(holds, example):
                    return True
        return False

    def _examples_on_the_path(self) -> Iterator[Example]:
        symbols, conditions = self._trace.symbols, tuple(self._trace.path.conditions)
        arguments = (argument for source in symbols.sources for argument in source.arguments)
        numbers = {0, 32, *(number for argument in arguments if (number := as_integer(argument)) is not None)}
        notable = sorted({number + step for number in numbers for step in (-1, 0, 1)})
        for seed in range(_TRIES):
            example = Example(symbols, Random(seed), notable if seed else [])
            if surely(lambda each: all(each.values(conditions)), example):
                self._found.append(example)
                yield example


def surely(holds: Callable[[Example], bool], example: Example) -> bool:
    try:
        return holds(example)
    except (NoModel, RecursionError):
        return False


class Example:
    """Values for all sources, drawn as they are needed."""

    def __init__(self, symbols: Symbols, random: Random, notable: list[int]) -> None:
        self._symbols, self._random, self._notable = symbols, random, notable
        # Every pointer lies in one window, so that it has an address in each state space.
        self._window = random.getrandbits(64)
        self._words: dict[tuple[int, int], int] = {}
        self._results: dict[int, Bits] = {}

    def values(self, bits: Bits) -> Bits:
        return tuple([bit if bit < 2 else self._value(*locate(bit)) ^ bit & 1 for bit in bits])

    def _value(self, index: int, position: int) -> int:
        source = self._symbols.sources[index]
        definition = self._symbols.definitions.get(index)
        if definition or source.arguments:
            if index not in self._results:
                self._results[index] = self.values(definition) if definition else self._result(source)
            return self._results[index][position]
        # Memory has no width. Its words are drawn at the commonest size.
        word, shift = divmod(position, min(source.width, 64) or 32)
        if (index, word) not in self._words:
            self._words[index, word] = self._draw(source.name)
        return self._words[index, word] >> shift & 1

    def _draw(self, name: str) -> int:
        random = self._random
        number = random.getrandbits(64)
        if self._notable and random.random() < 0.7:
            number = random.choice([*self._notable, *self._words.values()][: len(self._notable) + 2])
        if name.startswith("generic("):
            return self._window + number % (1 << 32)
        if name.startswith("%"):
            if name.partition(".")[0] not in _FREE_BITS:
                raise NoModel
            return number % (1 << _FREE_BITS[name.partition(".")[0]])
        return number

    def _result(self, source: Source) -> Bits:
        inputs = [*map(self.values, source.arguments)]
        opcode, *modifiers = source.name.split(".")
        if types_in(tuple(modifiers)):
            result = alu.evaluate(alu.Operation(self._symbols, opcode, tuple(modifiers), inputs))
            if not result:
                raise NoModel
            return result
        offsets = {
            "add": 0,
            "global": 0,
            "global_to_generic": 0,
            "shared": -self._window,
            "shared_to_generic": self._window,
        }
        if opcode not in offsets:
            raise NoModel
        return constant(sum(as_integer(each) or 0 for each in inputs) + offsets[opcode], source.width)
