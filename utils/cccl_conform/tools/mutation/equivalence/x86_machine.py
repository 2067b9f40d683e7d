"""The registers, flags and memory of an x86-64 processor on one path, by their names in AT&T syntax."""

from __future__ import annotations

import re
from dataclasses import dataclass

from cccl_conform.ptx.proof.memory import Memory
from cccl_conform.ptx.proof.paths import State
from cccl_conform.ptx.proof.terms import FALSE, Term, concat, const, extract, resize


class Unfollowable(Exception):
    """The code does something that is not modelled, so nothing is known of it."""


_NAMES = [
    *((f"r{each}x", f"e{each}x", f"{each}x", f"{each}l") for each in "abcd"),
    *((f"r{each}", f"e{each}", each, f"{each}l") for each in ("si", "di", "bp", "sp")),
    *((f"r{each}", f"r{each}d", f"r{each}w", f"r{each}b") for each in range(8, 16)),
]
# For each name, the whole register and the width of that part of it.
_PARTS = {f"%{name}": (names[0], 64 >> index) for names in _NAMES for index, name in enumerate(names)}
_PARTS |= {f"%xmm{number}": (f"xmm{number}", 128) for number in range(16)}
REGISTERS = {whole: max(width, 64) for whole, width in _PARTS.values()}
ACCUMULATOR, EXTENSION = ({64 >> index: f"%{name}" for index, name in enumerate(_NAMES[each])} for each in (0, 3))

_ADDRESS = re.compile(r"(-?\d+)?\((%\w+)?(?:,(%\w+)(?:,(\d))?)?\)")
_GLOBAL = re.compile(r"(?:(\d+)\+)?([A-Za-z_.][\w.]*)(?:\+(\d+))?\(%rip\)")
_CONDITIONS = {"e": "z", "ae": "nc", "b": "c", "a": "nbe", "ge": "nl", "g": "nle"}


def width_of(register: str) -> int:
    if register not in _PARTS:
        raise Unfollowable(f"the register {register}")
    return _PARTS[register][1]


@dataclass
class Machine:
    memory: Memory
    state: State  # a flag is a register too, and is missing while it is undefined
    faults: Term = FALSE  # the condition under which the last instruction faulted

    def read(self, operand: str, width: int) -> Term:
        if re.fullmatch(r"\$-?\d+", operand):
            return const(int(operand[1:]), width)
        if operand in _PARTS:
            return resize(self.state.registers[_PARTS[operand][0]], width)
        return self._load(self.address(operand), width)

    def write(self, operand: str, value: Term) -> None:
        if operand not in _PARTS:
            self._store(self.address(operand), value)
            return
        whole, _ = _PARTS[operand]
        old = self.state.registers[whole]
        if value.width < old.width and (value.width < 32 or old.width == 128):
            value = concat(extract(old, value.width, old.width - value.width), value)
        self.state.registers[whole] = resize(value, old.width)

    def address(self, operand: str) -> Term:
        if named := _GLOBAL.fullmatch(operand):
            return const(self.memory.address_of(named[2]) + int(named[1] or named[3] or 0), 64)
        parts = _ADDRESS.fullmatch(operand)
        if not parts:
            raise Unfollowable(f"the operand {operand}")
        base, index = (self.read(each or "$0", 64) for each in (parts[2], parts[3]))
        return base + int(parts[1] or 0) + index * int(parts[4] or 1)

    def _load(self, address: Term, width: int) -> Term:
        if width == 128:
            return concat(self._load(address + 8, 64), self._load(address, 64))
        value, is_bad = self.memory.load(self.state.words, address, width)
        if address.value is not None and is_bad is not FALSE:
            raise Unfollowable("a load from outside its variables")
        self.faults |= is_bad
        return value

    def _store(self, address: Term, value: Term) -> None:
        if value.width == 128:
            self._store(address, extract(value, 0, 64))
            self._store(address + 8, extract(value, 64, 64))
        elif self.memory.store(self.state.words, address, value) is not FALSE:
            raise Unfollowable("a store to outside its variables")

    def set_flags(self, **flags: Term) -> None:
        """The others become undefined."""
        for name in "czso":
            self.state.registers.pop(name, None)
        self.state.registers.update(flags.items())

    def holds(self, condition: str) -> Term:
        """`condition` ends a mnemonic, as `ge` does `jge`."""
        condition = _CONDITIONS.get(condition, condition)
        if condition.startswith("n"):
            return ~self.holds(condition[1:])
        if condition in ("be", "le"):
            return self.holds(condition[0]) | self.holds("z")
        if condition == "l":
            return self.holds("s") ^ self.holds("o")
        if len(condition) > 1 or condition not in self.state.registers:
            raise Unfollowable(f"the condition {condition}")
        return self.state.registers[condition]
