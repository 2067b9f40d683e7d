"""The memory through which a claim gets its operands and gives its results: `ProofRecord` of harness/proof.h."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import IntEnum

from cccl_conform.ptx.proof.terms import Term, const, resize, signed, variable
from cccl_conform.ptx.syntax import UnreadablePtx

MARK = "// cccl-conform proof"
NAME, CIRCUMSTANCE, DEMAND, RETURNED, INPUTS = range(0, 40, 8)
CELL = 16
EXPECTED, SEEN, SIZE = INPUTS + 4 * CELL, INPUTS + 6 * CELL, INPUTS + 8 * CELL
_DESCRIPTION = re.compile(rf"{MARK} (-?\w+) (-?\w+)")
_NO_TYPE = 0xFF
_SECONDS = ("", "overflow", "remainder")


class Demand(IntEnum):
    NOTHING = 0
    BOTH_RESULTS = 1
    SECOND_RESULT = 2
    A_STOP = 3


@dataclass(frozen=True)
class IntegerType:
    bits: int  # of its largest value
    is_signed: bool

    @staticmethod
    def decode(code: int) -> IntegerType:
        return IntegerType(code % 128 + 1, code >= 128)

    @property
    def width(self) -> int:
        return self.bits + self.is_signed

    def value(self, bits: int) -> int:
        bits %= 1 << self.width
        return signed(bits, self.width) if self.is_signed else bits

    def __str__(self) -> str:
        return "bool" if self.width == 1 else f"{'' if self.is_signed else 'u'}int{-(-self.width // 8) * 8}_t"


@dataclass(frozen=True)
class Description:
    operands: tuple[IntegerType, ...]
    ranges: tuple[IntegerType, ...]
    result: IntegerType
    names_result: bool
    second: str  # what it gives beside its result

    @staticmethod
    def read(function_text: str) -> Description:
        match = _DESCRIPTION.search(function_text)
        if not match:
            raise UnreadablePtx("a claim does not describe its types")
        operands, results = (int(each, 0) % 2**64 for each in match.groups())
        codes = operands.to_bytes(8, "little")
        types, ranges = (
            tuple(IntegerType.decode(code) for code in part if code != _NO_TYPE) for part in (codes[:4], codes[4:])
        )
        return Description(
            types, ranges, IntegerType.decode(results % 256), bool(results & 256), _SECONDS[results >> 16]
        )

    def input_word(self, offset: int) -> Term:
        """Each half of each operand is a variable, with no more bits than its range has."""
        operand, half = divmod((offset - INPUTS) // 8, 2)
        range_ = self.ranges[operand]
        width = min(64, range_.width - 64 * half)
        if width <= 0:
            return const(0, 64)
        return resize(variable(2 * operand + half, width), 64, range_.is_signed)

    def call(self, name: str, values: list[int]) -> str:
        operands = (f"({type_}) {type_.value(bits)}" for type_, bits in zip(self.operands, values, strict=True))
        return f"{name}{f'<{self.result}>' if self.names_result else ''}({', '.join(operands)})"
