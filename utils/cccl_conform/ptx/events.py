"""What a trace records: the instructions that do more than move bits, with the values of their operands."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from cccl_conform.ptx.bits import Bits

ENDS_THREAD = frozenset({"exit", "trap"})


class Role(Enum):
    SOURCE = "source"
    IMMEDIATE = "immediate"
    DESTINATION = "destination"
    NAME = "name"  # the sink, a special register, a label or a function


class Value(NamedTuple):
    role: Role
    bits: Bits = ()
    name: str = ""


class Values(NamedTuple):
    kind: str
    items: tuple[Value | Values, ...]


class Event(NamedTuple):
    mnemonic: str
    operands: tuple[Value | Values, ...]
    guard: Bits = ()  # the unknown predicate that it depends on
    has_effect: bool = True  # otherwise it matters only through its results

    @property
    def opcode(self) -> str:
        return self.mnemonic.partition(".")[0]
