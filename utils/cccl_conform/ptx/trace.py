"""Runs one path of a PTX function on symbolic arguments, and records the instructions that do more than move bits."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from cccl_conform.ptx import alu
from cccl_conform.ptx.arithmetic import Type, types_in
from cccl_conform.ptx.bits import Bits, Source, Symbols, as_integer, constant, invert, resize
from cccl_conform.ptx.branches import Path
from cccl_conform.ptx.events import ENDS_THREAD, Event, Role, Value, Values
from cccl_conform.ptx.frames import Frame
from cccl_conform.ptx.functions import (
    SINK,
    Compound,
    Displaced,
    Function,
    Immediate,
    Instruction,
    Operand,
    Register,
    Symbol,
    Variable,
)
from cccl_conform.ptx.memory import PrivateMemory, Region
from cccl_conform.ptx.mnemonics import is_strong, lanes_of
from cccl_conform.ptx.module import SYSTEM_CALLS
from cccl_conform.ptx.signature import Parameter, Signature
from cccl_conform.ptx.syntax import UnreadablePtx

ENDLESS = "(a loop that does not end)"
_MOST_STEPS = 20_000
_DEEPEST_CALL = 16
_FIRST_OPERAND_IS_SOURCE = re.compile(r"tcgen05\.dealloc|nanosleep|bar(?:rier)?\.(?!.*red)")
_PLAIN_ACCESS = re.compile(r"(?:ld|st)(?:\.weak|\.v[248]|\.[bsuf]\d+)+")
_PRIVATE_SPACES = frozenset({"local", "param", "param::func"})


@dataclass(frozen=True)
class Setting:
    """What the paths of one probe have in common."""

    function: Function
    signature: Signature
    known: Mapping[str, int]  # the values of integer parameters
    subjects: frozenset[str]  # the opcodes and special registers that the directives name
    find_function: Callable[[str], Function | None]
    spaces: Mapping[str, Mapping[str, bool]] = field(default_factory=dict)  # which ones a pointer is known to be in


class _Stop(Exception):
    """The path ends here, however deep in calls it is."""


class Trace:
    def __init__(self, setting: Setting, choices: tuple[int, ...] | None = ()) -> None:
        """With None for the choices of a path, it ends at the first unknown predicate, as an event with a guard."""
        function, signature = setting.function, setting.signature
        if len(function.parameters) != len(signature.parameters):
            raise UnreadablePtx(f"it has {len(function.parameters)} parameters, not {len(signature.parameters)}")
        self.symbols = Symbols()
        self.path = Path(self.symbols, choices or ())
        self.events: list[Event] = []
        self.arguments: dict[str, Bits] = {}
        self.pointees: dict[str, Region] = {}
        self.lost = ""  # why the rest of the path could not be followed
        self.steps = 0
        self._setting = setting
        self._branches = choices is not None
        self._memory = PrivateMemory(self.symbols)
        self._pointee_at: dict[Bits, Region] = {}
        self._destinations = self._stores = 0
        self._has_stack = False
        result = self._memory.allocate()
        self.result = self._memory.region(result)
        self.result_size = function.result.size if function.result else 0
        if signature.result and signature.result.width:
            self.result_size = min(self.result_size, signature.result.width // 8)
        arguments = list(map(self._pass_argument, function.parameters, signature.parameters))
        try:
            self._run(function, [result] if function.result else [], arguments, depth=0)
        except _Stop:
            pass
        except UnreadablePtx as error:
            self.lost = str(error)

    def _pass_argument(self, variable: Variable, parameter: Parameter) -> int:
        value = self._setting.known.get(parameter.name)
        width = 64 if parameter.indirection else parameter.type.width or variable.size * 8
        boolean = parameter.type.boolean and not parameter.indirection
        name = f"generic({parameter.name})" if parameter.indirection else parameter.name
        address = self._memory.allocate(name, 1 if boolean else width)
        region = self._memory.region(address)
        region.holds_bools = boolean
        bits = region.initial(0, width // 8) if value is None else constant(value, width)
        self.arguments[parameter.name] = bits
        if parameter.indirection:
            pointee = Region(self.symbols.add(Source(parameter.name, 0)), parameter.type.boolean)
            self.pointees[parameter.name] = self._pointee_at[bits] = pointee
        elif value is not None or width < variable.size * 8:
            # The caller widens a small integer to 32 bits.
            region.store(0, resize(bits, variable.size * 8, parameter.type.signed))
        return address

    def _run(self, function: Function, results: list[int], arguments: list[int], depth: int) -> None:
        variables = [function.result, *function.parameters] if function.result else function.parameters
        frame = Frame(self.symbols, self._memory, dict(zip(variables, results + arguments, strict=True)))
        self._has_stack |= function.has_stack
        position = 0
        states: dict[int, object] = {}  # at the latest jump back to each position
        while position < len(function.instructions):
            instruction = function.instructions[position]
            position += 1
            self.steps += 1
            if self.steps > _MOST_STEPS:
                raise UnreadablePtx(f"it takes more than {_MOST_STEPS} steps")
            if instruction.guard and not self._is_executed(frame, instruction, instruction.guard):
                continue
            if instruction.opcode == "ret":
                return
            if instruction.opcode == "bra":
                target = instruction.labels[_target_of(instruction)]
                if target < position:
                    state = (dict(frame.registers), self._stores)
                    if states.get(target) == state:
                        self._stop(Event(ENDLESS, ()))
                    states[target] = state
                position = target
            elif instruction.opcode == "call":
                self._call(frame, instruction, depth)
            else:
                self._execute(frame, instruction)

    def _stop(self, event: Event) -> None:
        self.events.append(event)
        raise _Stop

    def _is_executed(self, frame: Frame, instruction: Instruction, guard: Operand) -> bool:
        [bit] = frame.read_predicate(guard)
        if bit > 1 and not self._branches:
            if instruction.opcode in ("call", "bra"):
                self._stop(Event(instruction.opcode, (Value(Role.NAME, name=_target_of(instruction)),), (bit,)))
            self._stop(self._event(frame, instruction)._replace(guard=(bit,)))
        return bool(self.path.decide(bit))

    def _call(self, frame: Frame, instruction: Instruction, depth: int) -> None:
        name = _target_of(instruction)
        callee = self._setting.find_function(name)
        if not callee and name in SYSTEM_CALLS:
            self._stop(Event("call", (Value(Role.NAME, name=name),)))
        if not callee or depth == _DEEPEST_CALL:
            raise UnreadablePtx(f"it calls {name or 'a function through a pointer'}")
        results: list[int] = []
        arguments: list[int] = []
        for index, operand in enumerate(instruction.operands):
            for item in operand.items if isinstance(operand, Compound) else ():
                if not isinstance(item, Variable):
                    raise UnreadablePtx(f"it calls {name} with registers")
                (arguments if index else results).append(frame.address_of(item))
        self._run(callee, results, arguments, depth + 1)

    def _execute(self, frame: Frame, instruction: Instruction) -> None:
        opcode, operands = instruction.opcode, instruction.operands
        kinds = types_in(instruction.modifiers)
        if opcode in ("ld", "st", "ldu") and kinds:
            self._access(frame, instruction, kinds[0])
        elif opcode in ("mov", "cvt") and "mov" in self._setting.subjects and _is_special(operands[1]):
            self._read_special(frame, instruction, kinds)
        elif opcode == "mov" and kinds[0].width == 1:
            frame.write(operands[0], frame.read_predicate(operands[1]))
        elif opcode == "mov":
            frame.write(operands[0], frame.gather(operands[1], kinds[0].width * lanes_of(instruction.modifiers)))
        elif opcode == "cvta":
            frame.write(operands[0], self._convert_address(instruction.modifiers, frame.read(operands[1])))
        elif opcode == "setp":
            self._compare(frame, instruction)
        elif opcode == "isspacep":
            self._test_space(frame, instruction)
        elif opcode in alu.WITHOUT_EFFECT:
            self._calculate(frame, instruction)
        elif opcode == "brx":
            raise UnreadablePtx("it branches through a table")
        elif opcode in ENDS_THREAD:
            self._stop(self._event(frame, instruction))
        else:
            self.events.append(self._event(frame, instruction)._replace(has_effect=opcode != "activemask"))

    def _calculate(self, frame: Frame, instruction: Instruction) -> None:
        opcode, modifiers, (destination, *sources) = instruction.opcode, instruction.modifiers, instruction.operands
        is_subject = opcode in self._setting.subjects
        if not types_in(modifiers) or (isinstance(destination, Compound) and destination.kind == "|"):
            self._record_without_effect(frame, instruction)
            return
        inputs = [frame.read(each) if is_subject else self.path.assume(frame.read(each)) for each in sources]
        if opcode == "selp":
            inputs[2] = self.path.assume(frame.read_predicate(sources[2]))
        operation = alu.Operation(self.symbols, opcode, modifiers, inputs)
        # A compiler packs bits with shifts and permutations by constants, even around a wrapper of those.
        result = None if is_subject and opcode not in alu.PLUMBING | {"shl", "shr", "prmt"} else alu.evaluate(operation)
        if result or (opcode in alu.PLUMBING and not is_subject):
            frame.write(destination, result or operation.unknown(), types_in(modifiers)[0].signed)
            return
        # Without a model, the result of the instruction under test may be anything.
        is_free = is_subject and not alu.evaluate(operation._replace(inputs=[constant(1, 64)] * len(inputs)))
        event = self._event(frame, instruction, () if is_free else operation.unknown())
        self.events.append(event._replace(has_effect=False))

    def _record_without_effect(self, frame: Frame, instruction: Instruction) -> None:
        """Unless it is the instruction under test, nothing is known of its results, not even that they can vary."""
        unknown = self.symbols.term("unknown", 128, constant(len(self.events), 32))
        is_subject = instruction.opcode in self._setting.subjects - {"ld"}
        self.events.append(self._event(frame, instruction, () if is_subject else unknown)._replace(has_effect=False))

    def _compare(self, frame: Frame, instruction: Instruction) -> None:
        def result_of(opcode: str, modifiers: tuple[str, ...], inputs: list[Bits]) -> Bits:
            operation = alu.Operation(self.symbols, opcode, modifiers, [*map(self.path.assume, inputs)])
            return alu.evaluate(operation) or operation.unknown()

        destination, *sources = instruction.operands
        join = next((modifier for modifier in instruction.modifiers if modifier in ("and", "or", "xor")), "")
        modifiers = tuple(modifier for modifier in instruction.modifiers if modifier != join)
        holds = result_of("setp", modifiers, [*map(frame.read, sources[:2])])
        results = [holds, invert(holds)] if isinstance(destination, Compound) else [holds]
        if join:
            results = [result_of(join, ("pred",), [each, frame.read_predicate(sources[2])]) for each in results]
        frame.write(destination, sum(results, ()))

    def _read_special(self, frame: Frame, instruction: Instruction, kinds: tuple[Type, ...]) -> None:
        """Whether by mov, a vector mov or cvt, each register that is read makes one scalar mov."""
        destination, special = instruction.operands[:2]
        assert isinstance(special, Symbol)
        lanes = lanes_of(instruction.modifiers)
        bits: Bits = ()
        for name in [f"{special.name}.{lane}" for lane in "xyzw"[:lanes]] if lanes > 1 else [special.name]:
            value = self._fresh_destination(kinds[-1].width)
            operands = (value, Value(Role.NAME, name=name))
            self.events.append(Event(f"mov.{kinds[-1].name}", operands, has_effect=name in self._setting.subjects))
            bits += value.bits
        if instruction.opcode == "cvt":
            conversion = alu.Operation(self.symbols, "cvt", instruction.modifiers, [bits])
            bits = alu.evaluate(conversion) or conversion.unknown()
        frame.write(destination, bits, kinds[0].signed)

    def _test_space(self, frame: Frame, instruction: Instruction) -> None:
        address = frame.read(instruction.operands[1])
        name = next((name for name in self.pointees if self.arguments[name] == address), "")
        answer = self._setting.spaces.get(name, {}).get(instruction.modifiers[0])
        if answer is None:
            self._record_without_effect(frame, instruction)
        else:
            frame.write(instruction.operands[0], (int(answer),))

    def _convert_address(self, modifiers: tuple[str, ...], address: Bits) -> Bits:
        space = next(modifier for modifier in modifiers if modifier != "to").partition("::")[0]
        if space in ("local", "param") and max(address) < 2:
            return address
        origin = self.symbols.source_of(address)
        whole = self.symbols.term(origin.name, origin.width, *origin.arguments) if origin.arguments else ()
        if "to" in modifiers:
            if origin.name == f"{space}_to_generic" and address == whole:
                return origin.arguments[0]
            return self.symbols.term(space, 64, address)
        # An address in shared memory fits in 32 bits.
        if origin.name == space and (address == whole or (space == "shared" and address == resize(whole[:32], 64))):
            return origin.arguments[0]
        return self.symbols.term(f"{space}_to_generic", 64, address)

    def _access(self, frame: Frame, instruction: Instruction, kind: Type) -> None:
        """The probe's own loads and stores are those of its stack, and others with no qualifier of a wrapper's."""
        stores = instruction.opcode == "st"
        address, data = instruction.operands[:2] if stores else instruction.operands[1::-1]
        is_private = not _PRIVATE_SPACES.isdisjoint(instruction.modifiers)
        is_plain = not is_private and bool(_PLAIN_ACCESS.fullmatch(instruction.mnemonic))
        place = self._locate(frame, address.items[0], is_plain) if isinstance(address, Compound) else None
        if place:
            region, offset = place
            width = kind.width * lanes_of(instruction.modifiers)
            region.widest_access = max(region.widest_access, width // 8)
            if stores:
                region.store(offset, frame.gather(data, width))
                region.write_times.append(len(self.events))
                self._stores += 1
            else:
                frame.write(data, region.load(offset, width // 8), kind.signed)
                region.read_times.append(len(self.events))
        elif is_private or (is_plain and stores and self._has_stack):
            raise UnreadablePtx("it accesses its stack at an address that depends on run-time values")
        elif (
            stores
            or is_strong(instruction.modifiers)
            or ("ld" in self._setting.subjects and not is_plain and "const" not in instruction.modifiers)
        ):
            self.events.append(self._event(frame, instruction))
        else:
            self._record_without_effect(frame, instruction)

    def _locate(self, frame: Frame, address: Operand, may_be_pointee: bool) -> tuple[Region, int] | None:
        base, offset = address if isinstance(address, Displaced) else (address, 0)
        if isinstance(base, Variable):
            return self._memory.region(frame.address_of(base)), offset
        bits, displacement = self.symbols.split_address(frame.read(base))
        if bits in self._pointee_at:
            return (self._pointee_at[bits], displacement + offset) if may_be_pointee else None
        number = as_integer(self.path.assume(bits))
        return None if number is None else self._memory.locate(number + displacement + offset)

    def _event(self, frame: Frame, instruction: Instruction, definition: Bits = ()) -> Event:
        """Gives each destination new bits. Without a `definition` of them, they may be anything."""
        operands, mnemonic = instruction.operands, instruction.mnemonic
        # Destinations come first: all that precede an address, or else one.
        addresses = (index for index, item in enumerate(operands) if isinstance(item, Compound) and item.kind == "[")
        outputs = 0 if _FIRST_OPERAND_IS_SOURCE.match(mnemonic) else next(addresses, 1)
        # A load or store may keep its data in a wider register.
        kinds = types_in(instruction.modifiers)
        data = {"ld": 0, "st": 1}.get(instruction.opcode) if kinds else None
        held = [kinds[-1] if index == data else None for index in range(len(operands))]
        sources = [self._source(frame, operands[index], held[index]) for index in range(outputs, len(operands))]
        results = [self._destination(frame, *pair, definition) for pair in zip(operands[:outputs], held, strict=False)]
        return Event(mnemonic, (*results, *sources))

    def _source(self, frame: Frame, operand: Operand, held: Type | None) -> Value | Values:
        if isinstance(operand, Compound):
            return Values(operand.kind, tuple(self._source(frame, item, held) for item in operand.items))
        if isinstance(operand, Symbol) and (operand == SINK or operand.is_special):
            return Value(Role.NAME, name=operand.name)
        role = Role.IMMEDIATE if isinstance(operand, Immediate) else Role.SOURCE
        return Value(role, frame.read(operand)[: held.width if held else None])

    def _destination(self, frame: Frame, operand: Operand, held: Type | None, definition: Bits) -> Value | Values:
        if isinstance(operand, Compound):
            items = (self._destination(frame, item, held, definition) for item in operand.items)
            return Values(operand.kind, tuple(items))
        if not isinstance(operand, Register):
            return self._source(frame, operand, held)
        value = self._fresh_destination(min(operand.width, held.width) if held else operand.width, definition)
        padding = resize(value.bits, operand.width, bool(held and held.signed))[len(value.bits) :]
        frame.write(operand, value.bits + (self.symbols.fresh("padding", len(padding), padding) if padding else ()))
        return value

    def _fresh_destination(self, width: int, definition: Bits = ()) -> Value:
        self._destinations += 1
        name = f"t{self._destinations}"
        return Value(Role.DESTINATION, self.symbols.fresh(name, width, definition and resize(definition, width)), name)


def _is_special(operand: Operand) -> bool:
    return isinstance(operand, Symbol) and operand.is_special


def _target_of(instruction: Instruction) -> str:
    """The label of a branch, or the function of a direct call."""
    target = next(operand for operand in instruction.operands if not isinstance(operand, Compound))
    return target.name if isinstance(target, Symbol) else ""
