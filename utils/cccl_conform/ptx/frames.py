"""The registers and variables of one call of a function."""

from __future__ import annotations

from cccl_conform.ptx.bits import Bits, Symbols, as_integer, constant, invert, resize
from cccl_conform.ptx.functions import SINK, Compound, Displaced, Immediate, Negated, Operand, Register, Variable
from cccl_conform.ptx.memory import PrivateMemory
from cccl_conform.ptx.syntax import UnreadablePtx


class Frame:
    def __init__(self, symbols: Symbols, memory: PrivateMemory, addresses: dict[Variable, int]) -> None:
        """`addresses` are those of the parameters and the result."""
        self._symbols = symbols
        self._memory = memory
        self._addresses = addresses
        self.registers: dict[Register, Bits] = {}

    def address_of(self, variable: Variable) -> int:
        if variable not in self._addresses:
            self._addresses[variable] = self._memory.allocate()
        return self._addresses[variable]

    def read(self, operand: Operand) -> Bits:
        if isinstance(operand, Register):
            if operand not in self.registers:
                self.registers[operand] = self._symbols.fresh("undefined", operand.width)
            return self.registers[operand]
        if isinstance(operand, Immediate):
            return constant(operand.value, 64)
        if isinstance(operand, Variable):
            return constant(self.address_of(operand), 64)
        if isinstance(operand, Compound):
            return sum(map(self.read, operand.items), ())
        if isinstance(operand, Negated):
            return invert(self.read(operand.predicate))
        if isinstance(operand, Displaced):
            base = self.read(operand.base)
            number = as_integer(base)
            if number is None:
                return self._symbols.displace(base, operand.offset)
            return constant(number + operand.offset, len(base))
        return self._symbols.term(operand.name, 64)

    def read_predicate(self, operand: Operand) -> Bits:
        return (int(operand.value != 0),) if isinstance(operand, Immediate) else self.read(operand)[:1]

    def gather(self, operand: Operand, width: int) -> Bits:
        """The elements of a vector give equal parts of the width."""
        if not isinstance(operand, Compound):
            return resize(self.read(operand), width)
        return sum((resize(self.read(item), width // len(operand.items)) for item in operand.items), ())

    def write(self, operand: Operand, bits: Bits, signed: bool = False) -> None:
        """The elements of a vector take equal parts of the bits."""
        if isinstance(operand, Register):
            self.registers[operand] = resize(bits, operand.width, signed)
        elif isinstance(operand, Compound):
            part = len(bits) // len(operand.items)
            for index, item in enumerate(operand.items):
                self.write(item, bits[index * part : (index + 1) * part], signed)
        elif operand != SINK:
            raise UnreadablePtx("it writes to a name that is no register")
