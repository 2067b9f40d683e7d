"""Runs one PTX function on symbolic arguments, and records the instructions that do more than move bits."""

from __future__ import annotations

import re
from typing import NamedTuple

from cccl_conform.ptx import alu
from cccl_conform.ptx.bits import Bits, Source, Symbols, as_integer, constant, invert, resize
from cccl_conform.ptx.memory import Region
from cccl_conform.ptx.signature import Parameter, Signature
from cccl_conform.ptx.syntax import (
    Function,
    Group,
    Instruction,
    Operand,
    UnreadablePtx,
    Variable,
    parse_instruction,
    parse_integer,
    parse_variables,
)

ENDS_THREAD = frozenset({"exit", "trap"})
_STEP_LIMIT = 50_000
_DIGITS = "0123456789"
# With a run-time control operand these are wrappers' instructions rather than a compiler's packing.
_SUBJECTS_WHEN_VARIABLE = frozenset({"shl", "shr", "prmt"})
_FIRST_OPERAND_IS_SOURCE = re.compile(r"tcgen05\.dealloc|nanosleep|bar(?:rier)?\.(?!.*red)")
_PLAIN_ACCESS = re.compile(r"(?:ld|st)(?:\.param(?:::func)?|\.local)?(?:\.v([248]))?\.[bsuf]\d+")
_REGISTERS = re.compile(r"\.reg\s*\.(\w+)\s+(.*)", re.DOTALL)
# Parameters and the stack get made-up constant addresses, so that any arithmetic on them can be followed.
_PRIVATE_SHIFT = 40


class Value(NamedTuple):
    """An executed operand. `role` is source, immediate, destination, or name for the sink and special registers."""

    role: str
    bits: Bits = ()
    name: str = ""


class Values(NamedTuple):
    kind: str
    items: tuple[Value | Values, ...]


class Event(NamedTuple):
    mnemonic: str
    operands: tuple[Value | Values, ...]
    guard: Bits = ()  # the unknown predicate that it depends on


class Trace:
    def __init__(self, function: Function, signature: Signature, known: dict[str, int], reads_count: bool) -> None:
        """`known` fixes integer parameters. `reads_count` says whether reading a special register is an event."""
        if len(function.parameters) != len(signature.parameters):
            raise UnreadablePtx(f"its PTX has {len(function.parameters)} parameters, not {len(signature.parameters)}")
        self.symbols = Symbols()
        self.events: list[Event] = []
        self.arguments: dict[str, Bits] = {}
        self.pointees: dict[str, Region] = {}
        self._reads_count = reads_count
        self._widths: dict[str, int] = {}
        self._registers: dict[str, Bits] = {}
        self._private: list[Region] = []
        self._private_index: dict[str, int] = {}
        self._pointee_at: dict[Bits, Region] = {}
        self._destinations = 0
        self.result = self._allocate(function.result.name if function.result else "", "undefined")
        self.result_size = function.result.size if function.result else 0
        if signature.result and signature.result.width:
            self.result_size = min(self.result_size, signature.result.width // 8)
        for variable, parameter in zip(function.parameters, signature.parameters, strict=True):
            self._pass_argument(variable, parameter, known.get(parameter.name))
        self._run(function)

    def _allocate(self, name: str, content: str, width: int = 0) -> Region:
        self._private_index[name] = len(self._private)
        self._private.append(Region(self.symbols.add(Source(content, width))))
        return self._private[-1]

    def _pass_argument(self, variable: Variable, parameter: Parameter, value: int | None) -> None:
        width = 64 if parameter.indirection else parameter.type.width or variable.size * 8
        boolean = parameter.type.boolean and not parameter.indirection
        name = f"generic({parameter.name})" if parameter.indirection else parameter.name
        region = self._allocate(variable.name, name, 1 if boolean else width)
        region.holds_bools = boolean
        bits = region.initial(0, width // 8) if value is None else constant(value, width)
        self.arguments[parameter.name] = bits
        if parameter.indirection:
            pointee = Region(self.symbols.add(Source(parameter.name, 0)), parameter.type.boolean)
            self.pointees[parameter.name] = self._pointee_at[bits] = pointee
        elif value is not None or width < variable.size * 8:
            # The caller widens a small integer to 32 bits.
            region.store(0, resize(bits, variable.size * 8, parameter.type.signed))

    def _run(self, function: Function) -> None:
        position = 0
        for _ in range(_STEP_LIMIT):
            if position >= len(function.statements):
                return
            text = function.statements[position]
            position += 1
            if text[0] == ".":
                self._declare(text)
                continue
            instruction = parse_instruction(text)
            guard = self._read(instruction.guard)[:1] if instruction.guard else (1,)
            if guard == (0,):
                continue
            if guard != (1,) or instruction.opcode == "call":
                self._record(instruction, () if guard == (1,) else guard)
                return
            if instruction.opcode == "ret":
                return
            if instruction.opcode == "bra":
                position = function.labels[str(instruction.operands[0])]
            elif not self._follow(instruction):
                self._record(instruction)
                if instruction.opcode in ENDS_THREAD:
                    return
        self.events.append(Event("(a loop that does not end)", ()))

    def _declare(self, text: str) -> None:
        if registers := _REGISTERS.match(text):
            kinds = alu.types_in((registers[1],))
            for name in registers[2].split(","):
                name = name.partition("<")[0].strip()
                self._widths[name] = kinds[0].width if kinds else 64
                self._registers.pop(name, None)
        elif text.startswith((".local", ".param")):
            for variable in parse_variables(text):
                self._allocate(variable.name, "undefined")

    def _width(self, name: str) -> int | None:
        return self._widths.get(name) or self._widths.get(name.rstrip(_DIGITS))

    def _read(self, operand: Operand) -> Bits:
        if isinstance(operand, Group):
            return sum(map(self._read, operand.items), ())
        if operand in self._registers:
            return self._registers[operand]
        if (number := parse_integer(operand)) is not None:
            return constant(number, 64)
        if operand[0] == "!":
            return invert(self._read(operand[1:]))
        name, offset = _split_offset(operand)
        if name in self._private_index:
            return constant((self._private_index[name] + 1 << _PRIVATE_SHIFT) + offset, 64)
        if name != operand:
            base = self._read(name)
            number = as_integer(base)
            return self.symbols.displace(base, offset) if number is None else constant(number + offset, len(base))
        width = self._width(name)
        return self.symbols.fresh("undefined", width) if width else self.symbols.term(name, 64)

    def _write(self, operand: Operand, bits: Bits, signed: bool = False) -> None:
        """A vector takes equal parts of the bits."""
        if isinstance(operand, Group):
            part = len(bits) // len(operand.items)
            for index, item in enumerate(operand.items):
                self._write(item, bits[index * part : (index + 1) * part], signed)
        elif operand != "_":
            self._registers[operand] = resize(bits, self._width(operand) or len(bits), signed)

    def _follow(self, instruction: Instruction) -> bool:
        """Carries out an instruction that has no effect of its own, and says whether it was one."""
        opcode, operands = instruction.opcode, instruction.operands
        kinds = alu.types_in(instruction.modifiers)
        if not kinds or len(operands) < 2:
            return False
        if opcode in ("ld", "st"):
            return self._access(instruction, kinds[0])
        if opcode == "mov":
            if self._reads_count and self._is_special(operands[1]):
                return False
            bits = self._gather(operands[1], kinds[0].width)
        elif opcode == "cvta":
            bits = self._convert_address(instruction.modifiers, self._read(operands[1]))
        elif opcode in alu.WITHOUT_EFFECT:
            inputs = [self._read(operand) for operand in operands[1:]]
            operation = alu.Operation(self.symbols, opcode, instruction.modifiers, kinds[-1], inputs)
            result = alu.evaluate(operation)
            if result is None and opcode in _SUBJECTS_WHEN_VARIABLE:
                return False
            bits = result or operation.unknown()
            if isinstance(operands[0], Group):  # setp p|q
                bits += invert(bits) if result else self.symbols.fresh("unknown", len(bits))
        else:
            return False
        self._write(operands[0], bits, kinds[0].signed)
        return True

    def _gather(self, operand: Operand, width: int) -> Bits:
        items = operand.items if isinstance(operand, Group) else (operand,)
        return sum((resize(self._read(item), width // len(items)) for item in items), ())

    def _is_special(self, operand: Operand) -> bool:
        return isinstance(operand, str) and operand[0] == "%" and not self._width(_split_offset(operand)[0])

    def _convert_address(self, modifiers: tuple[str, ...], address: Bits) -> Bits:
        space = modifiers[-2].partition("::")[0]
        if space in ("local", "param") and max(address) < 2:
            return address
        if modifiers[0] == "to":
            return self.symbols.term(space, 64, address)
        origin = self.symbols.source_of(address)
        if origin.name == space and origin.arguments and address == self.symbols.term(space, 64, *origin.arguments):
            return origin.arguments[0]
        return self.symbols.term(f"{space}_to_generic", 64, address)

    def _access(self, instruction: Instruction, kind: alu.Type) -> bool:
        """The probe's own loads and stores, which have no state space or qualifier of a wrapper's."""
        plain = _PLAIN_ACCESS.fullmatch(instruction.mnemonic)
        address, data = instruction.operands[:2] if instruction.opcode == "st" else instruction.operands[1::-1]
        if not plain or not isinstance(address, Group):
            return False
        region, offset = self._locate(str(address.items[0]))
        if region is None:
            return False
        width = kind.width * int(plain[1] or 1)
        region.widest_access = max(region.widest_access, width // 8)
        if instruction.opcode == "st":
            region.store(offset, self._gather(data, width))
            region.write_times.append(len(self.events))
        else:
            self._write(data, region.load(offset, width // 8), kind.signed)
            region.read_times.append(len(self.events))
        return True

    def _locate(self, address: str) -> tuple[Region | None, int]:
        name, offset = _split_offset(address)
        if name in self._private_index:
            return self._private[self._private_index[name]], offset
        base, displacement = self.symbols.split_address(self._read(name))
        number = as_integer(base)
        if number is None:
            return self._pointee_at.get(base), displacement + offset
        index, offset = divmod(number + offset, 1 << _PRIVATE_SHIFT)
        return self._private[index - 1] if 0 < index <= len(self._private) else None, offset

    def _record(self, instruction: Instruction, guard: Bits = ()) -> None:
        operands, mnemonic = instruction.operands, instruction.mnemonic
        if instruction.opcode in ("call", "bra"):
            target = next((item for item in operands if isinstance(item, str) and not set(item) & set("()")), "")
            self.events.append(Event(instruction.opcode, (Value("name", name=target),), guard))
            return
        # Destinations come first: all that precede an address, or else one.
        addresses = (index for index, item in enumerate(operands) if isinstance(item, Group) and item.kind == "[")
        outputs = 0 if _FIRST_OPERAND_IS_SOURCE.match(mnemonic) else next(addresses, 1)
        # A load or store may keep its data in a wider register.
        kinds = alu.types_in(instruction.modifiers)
        data = {"ld": 0, "st": 1}.get(instruction.opcode) if kinds else None
        limits = [kinds[-1].width if index == data else None for index in range(len(operands))]
        sources = [self._source(*pair) for pair in zip(operands[outputs:], limits[outputs:], strict=True)]
        results = [self._destination(*pair) for pair in zip(operands[:outputs], limits[:outputs], strict=True)]
        self.events.append(Event(mnemonic, (*results, *sources), guard))

    def _source(self, operand: Operand, limit: int | None) -> Value | Values:
        if isinstance(operand, Group):
            return Values(operand.kind, tuple(self._source(item, limit) for item in operand.items))
        if operand in self._registers:
            return Value("source", self._registers[operand][:limit])
        if operand == "_" or self._is_special(operand):
            return Value("name", name=operand)
        return Value("source" if parse_integer(operand) is None else "immediate", self._read(operand)[:limit])

    def _destination(self, operand: Operand, limit: int | None) -> Value | Values:
        if isinstance(operand, Group):
            return Values(operand.kind, tuple(self._destination(item, limit) for item in operand.items))
        width = self._width(operand)
        if not width:
            return self._source(operand, limit)
        self._destinations += 1
        name = f"t{self._destinations}"
        bits = self.symbols.fresh(name, min(width, limit or width))
        self._registers[operand] = bits + (
            self.symbols.fresh("padding", width - len(bits)) if width > len(bits) else ()
        )
        return Value("destination", bits, name)


def _split_offset(address: str) -> tuple[str, int]:
    name, plus, offset = address.partition("+")
    number = parse_integer(offset) if plus else None
    return (address, 0) if number is None else (name, number)
