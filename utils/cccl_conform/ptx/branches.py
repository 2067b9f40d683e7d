"""One way through the branches and predicates that depend on unknown values."""

from __future__ import annotations

from cccl_conform.ptx.arithmetic import types_in
from cccl_conform.ptx.bits import Bits, Symbols, resize
from cccl_conform.ptx.syntax import UnreadablePtx

_MOST_CONDITIONS = 16
_OPPOSITES = {"ne": "eq", "ge": "lt", "le": "gt", "hs": "lo", "ls": "hi"}


class Path:
    def __init__(self, symbols: Symbols, choices: tuple[int, ...]) -> None:
        """`choices` are the values of the first unknown predicates that it meets. Later ones are false."""
        self._symbols = symbols
        self._given = len(choices)
        self._choices = list(choices)
        self._known: dict[int, int] = {}
        self._comparisons: dict[tuple[object, ...], int] = {}
        self.conditions: list[int] = []  # the bits that are 1 on this path

    def alternatives(self) -> list[tuple[int, ...]]:
        """The choices of the paths that leave this one where it had a free choice."""
        return [(*self._choices[:index], 1) for index in range(self._given, len(self._choices))]

    def assume(self, bits: Bits) -> Bits:
        """The bits, with those that the path fixes as constants."""
        return tuple([self._known.get(bit, bit) for bit in bits]) if self._known else bits

    def decide(self, bit: int) -> int:
        if bit < 2 or bit in self._known:
            return self._known.get(bit, bit)
        positive = bit & ~1
        source = self._symbols.term_behind((positive,))
        opcode, *modifiers = source.name.split(".") if source else [""]
        if not source or opcode != "setp" or len(modifiers) != 2 or types_in(tuple(modifiers))[0].floating:
            return self._choose(bit)
        # `a != b` is settled once `a == b` is, though they are different bits.
        kind = types_in(tuple(modifiers))[0]
        test = _OPPOSITES.get(modifiers[0], modifiers[0])
        holds = positive ^ (test != modifiers[0])
        a, b = sorted(sides := [resize(each, kind.width) for each in source.arguments], key=max)
        key = (test, a, b) if test == "eq" else (test, kind.signed, *sides)
        if key in self._comparisons:
            self._fix(holds, self._comparisons[key])
            return self._known[bit]
        self._choose(bit)
        self._comparisons[key] = self._known[holds]
        if test == "eq" and self._known[holds] and max(a) < 2:
            for value, unknown in zip(a, b, strict=True):
                self._fix(unknown, value)
        return self._known[bit]

    def _choose(self, bit: int) -> int:
        if len(self.conditions) == _MOST_CONDITIONS:
            raise UnreadablePtx(f"more than {_MOST_CONDITIONS} of its branches depend on run-time values")
        if len(self.conditions) == len(self._choices):
            self._choices.append(0)
        value = self._choices[len(self.conditions)]
        self.conditions.append(bit if value else bit ^ 1)
        self._fix(bit, value)
        return value

    def _fix(self, bit: int, value: int) -> None:
        if bit > 1 and bit not in self._known:
            self._known |= {bit: value, bit ^ 1: value ^ 1}
