"""Symbolic values: tuples of bits, least significant first.

A bit is 0, 1, or a number that names one bit of a source, such as a parameter. `bit ^ 1` is its inverse.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

Bits = tuple[int, ...]

_SOURCE_SHIFT = 24
_ORIGIN = 1 << (_SOURCE_SHIFT - 1)  # mid-range, as memory can be read before its pointer


@lru_cache(maxsize=1024)
def constant(value: int, width: int) -> Bits:
    return tuple(value >> index & 1 for index in range(width))


def as_integer(bits: Bits, signed: bool = False) -> int | None:
    if max(bits) > 1:
        return None
    value = int(bytes(bits[::-1]).hex()[1::2], 2)
    return value - (bits[-1] << len(bits)) if signed else value


def resize(bits: Bits, width: int, signed: bool = False) -> Bits:
    missing = width - len(bits)
    return bits[:width] if missing <= 0 else bits + (bits[-1] if signed else 0,) * missing


def invert(bits: Bits) -> Bits:
    return tuple(bit ^ 1 for bit in bits)


@lru_cache(maxsize=4096)
def source_bits(source: int, start: int, width: int) -> Bits:
    first = (source << _SOURCE_SHIFT) + _ORIGIN + 2 * start
    return tuple(range(first, first + 2 * width, 2))


def locate(bit: int) -> tuple[int, int]:
    """The source of a symbolic bit, and its position there."""
    return bit >> _SOURCE_SHIFT, ((bit & (1 << _SOURCE_SHIFT) - 1) - _ORIGIN) >> 1


class Source(NamedTuple):
    name: str
    width: int  # 0 for memory, which has no bounds
    arguments: tuple[Bits, ...] = ()  # if it is the result of the operation `name`


class Symbols:
    """The sources of one trace. The same operation on the same values gives the same bits."""

    def __init__(self) -> None:
        self.sources = [Source("constant", 0)]
        # What a source that is shown under a name of its own stands for.
        self.definitions: dict[int, Bits] = {}
        self._terms: dict[Source, Bits] = {}
        self._displaced: dict[Bits, tuple[Bits, int]] = {}

    def add(self, source: Source) -> int:
        self.sources.append(source)
        return len(self.sources) - 1

    def fresh(self, name: str, width: int, definition: Bits = ()) -> Bits:
        source = self.add(Source(name, width))
        if definition:
            self.definitions[source] = definition
        return source_bits(source, 0, width)

    def term(self, name: str, width: int, *arguments: Bits) -> Bits:
        source = Source(name, width, arguments)
        if source not in self._terms:
            self._terms[source] = source_bits(self.add(source), 0, width)
        return self._terms[source]

    def source_of(self, bits: Bits) -> Source:
        return self.sources[locate(bits[0])[0]]

    def term_behind(self, bits: Bits) -> Source | None:
        """The operation that these bits are the whole result of."""
        source = self.source_of(bits)
        return source if source.arguments and self._terms.get(source) == bits else None

    def origins(self, bits: Bits) -> set[int]:
        """The sources that these bits come from, directly or not."""
        found: set[int] = set()
        pending = [bits]
        while pending:
            for index in {bit >> _SOURCE_SHIFT for bit in pending.pop()} - found:
                found.add(index)
                pending += [*self.sources[index].arguments, self.definitions.get(index, ())]
        return found - {0}

    def is_address_of_variable(self, index: int) -> bool:
        """Whether that source is the address of one of the module's own variables."""
        source = self.sources[index]
        return source in self._terms and not source.arguments and not source.name.startswith("%")

    def displace(self, bits: Bits, offset: int) -> Bits:
        """`bits + offset`, which `split_address` can take apart again."""
        base, earlier = self.split_address(bits)
        offset += earlier
        if not offset % (1 << len(base)):
            return base
        result = self.term("add", len(base), base, constant(offset, len(base)))
        self._displaced[result] = base, offset
        return result

    def split_address(self, bits: Bits) -> tuple[Bits, int]:
        return self._displaced.get(bits, (bits, 0))
