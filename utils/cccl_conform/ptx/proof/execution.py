"""Executes a PTX function on terms, for all of its inputs at once."""

from __future__ import annotations

import functools
import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from cccl_conform.ptx import module
from cccl_conform.ptx.arithmetic import types_in
from cccl_conform.ptx.functions import (
    SINK,
    Compound,
    Displaced,
    Immediate,
    Instruction,
    Negated,
    Operand,
    Register,
    Symbol,
    Variable,
    parse_function,
)
from cccl_conform.ptx.proof import paths, terms
from cccl_conform.ptx.proof.instructions import Operation, calculate, width_of
from cccl_conform.ptx.proof.memory import Memory, Region
from cccl_conform.ptx.proof.paths import State
from cccl_conform.ptx.proof.terms import BOOL, FALSE, TRUE, Term, all_of, concat, const, extract, resize
from cccl_conform.ptx.syntax import UnreadablePtx

FIRST_UNSPECIFIED = 100  # the name of the first variable that is no input
_CARRY = "carry"
_MOST_ROUNDS = 300
_ROUNDS_ALWAYS_ASKED = 16
_MOST_CALLS = 16  # within each other
_SIZES = re.compile(r"\.(?:local|param)\s+(?:\.align\s+\d+\s+)?\.[bsuf](\d+)\s+([\w$%]+)(?:\[(\d+)\])?")
_ENDS_BLOCK = ("bra", "ret", "trap", "exit")
_WRITES_NOTHING = ("st", "call", *_ENDS_BLOCK)
_HARMLESS_OPTIONS = {"volatile", "weak", "param", "local", "global", "const", "nc", "to", "uni"}


@dataclass
class _Code:
    """A function, cut into blocks. Each is known by its first instruction, and the last one is empty."""

    result: Variable | None
    parameters: list[Variable]
    blocks: dict[int, Sequence[Instruction]]
    ranks: dict[int, int]
    live: dict[int, set[object]]
    sizes: dict[str, int]  # of its variables


@dataclass
class _Frame:
    code: _Code
    addresses: dict[Variable, int] = field(default_factory=dict)


class Executor:
    def __init__(
        self,
        functions: Mapping[str, module.Function],
        memory: Memory,
        is_possible: Callable[[Term], bool],
        names: Iterator[int] | None = None,
    ) -> None:
        """`is_possible` may err towards true. It ends loops whose count depends on the inputs."""
        self._functions, self._memory, self._is_possible = functions, memory, is_possible
        self._names = names or itertools.count(FIRST_UNSPECIFIED)
        self._depth = 0
        self._stopped: list[State] = []  # by a trap, an assertion or a bad address
        self.is_undefined = FALSE  # the condition under which it divides by zero, or overflows in a division

    def unspecified(self, width: int) -> Term:
        return terms.variable(next(self._names), width)

    def run(self, name: str, argument: Term) -> tuple[State, Term]:
        """Memory at the end of a function with one parameter, and the condition under which it stopped the program."""
        state, parameter = State((), {}, {}), self._memory.allocate(self._uninitialised(8))
        self._memory.store(state.words, const(parameter, 64), argument)
        returned = self._call(name, None, [parameter], state)
        stopped = FALSE
        for each in self._stopped:
            stopped |= all_of(each.conditions)
        return self._merge([State(each.conditions, {}, each.words) for each in (*returned, *self._stopped)]), stopped

    def _uninitialised(self, size: int) -> Region:
        return Region(size, functools.cache(lambda _: self.unspecified(64)))

    def _merge(self, states: Sequence[State]) -> State:
        return paths.merge(states, self._memory, self.unspecified)

    def _call(self, name: str, result: int | None, arguments: Sequence[int], start: State) -> list[State]:
        """The state in which it returns, if it ever does."""
        if name not in self._functions or self._depth == _MOST_CALLS:
            raise UnreadablePtx(f"the prover cannot follow the call to {name}")
        code = _cut(self._functions[name].text)
        frame = _Frame(code, dict(zip(code.parameters, arguments, strict=True)))
        if code.result and result is not None:
            frame.addresses[code.result] = result
        waiting: dict[int, list[State]] = defaultdict(list)
        waiting[0].append(State(start.conditions, {}, start.words))
        rounds: Counter[int] = Counter()
        returned = []
        self._depth += 1
        while waiting:
            block = min(waiting, key=code.ranks.__getitem__)
            states = waiting.pop(block)
            for each in states if len(states) > 1 else ():
                each.registers = {name: value for name, value in each.registers.items() if name in code.live[block]}
            for following, state in self._run_block(frame, block, self._merge(states)):
                if following is None:
                    returned.append(State(state.conditions, {}, state.words))
                elif code.ranks[following] > code.ranks[block] or self._goes_round(rounds, following, state):
                    waiting[following].append(state)
        self._depth -= 1
        return [self._merge(returned)] if returned else []

    def _goes_round(self, rounds: Counter[int], block: int, state: State) -> bool:
        rounds[block] += 1
        count = rounds[block]
        # The question grows with each round, so a long loop is asked ever more rarely. A needless round does no harm.
        is_asked = count <= _ROUNDS_ALWAYS_ASKED or count.bit_count() == 1 or count > _MOST_ROUNDS
        if is_asked and not self._is_possible(all_of(state.conditions)):
            return False
        if count > _MOST_ROUNDS:
            raise UnreadablePtx(f"a loop may run more than {_MOST_ROUNDS} times")
        return True

    def _run_block(self, frame: _Frame, block: int, state: State) -> Iterator[tuple[int | None, State]]:
        """Where it can go next, which is None for its caller."""
        instructions = frame.code.blocks[block]
        for instruction in instructions:
            guard = self._read(frame, state, instruction.guard, BOOL) if instruction.guard else TRUE
            if guard is FALSE:
                continue
            taken = state if guard is TRUE else state.where(guard)
            left = [] if guard is TRUE else [state.where(~guard)]
            if instruction.opcode == "bra":
                yield _target(instruction), taken
            elif instruction.opcode == "ret":
                yield None, taken
            elif instruction.opcode == "trap":
                self._stopped.append(taken)
            else:
                left += self._execute(frame, instruction, taken)
            if not left:
                return
            state = self._merge(left)
        yield block + len(instructions) if instructions else None, state

    def _execute(self, frame: _Frame, instruction: Instruction, state: State) -> list[State]:
        """The state after it, unless the program has stopped."""
        opcode, operands, types = instruction.opcode, instruction.operands, types_in(instruction.modifiers)
        options = [each for each in instruction.modifiers if not types_in((each,))]
        if opcode == "call":
            return self._execute_call(frame, operands, state)
        if not types or not operands:
            raise UnreadablePtx(f"the prover does not know {instruction.mnemonic}")
        if opcode in ("ld", "st", "mov", "cvta") and not _HARMLESS_OPTIONS.issuperset(set(options) - {"v2", "v4"}):
            raise UnreadablePtx(f"the prover does not know {instruction.mnemonic}")
        if opcode in ("ld", "st"):
            return self._access(frame, instruction, state)
        if opcode in ("mov", "cvta"):
            self._write(state, operands[0], self._read(frame, state, operands[1], width_of(types[0])))
            return [state]

        def read(index: int, width: int) -> Term:
            return self._read(frame, state, operands[1 + index], width)

        takes_carry = opcode in ("addc", "subc", "madc")
        carry = state.registers.get(_CARRY) or (self.unspecified(BOOL) if takes_carry else FALSE)
        operation = Operation(opcode, options, types, read, carry)
        self._write(state, operands[0], calculate(operation), types[0].signed)
        if operation.is_undefined is not FALSE:
            self.is_undefined |= all_of(state.conditions) & operation.is_undefined
        if "cc" in instruction.modifiers:
            state.registers[_CARRY] = operation.carry
        return [state]

    def _execute_call(self, frame: _Frame, operands: Sequence[Operand], state: State) -> list[State]:
        at = next((index for index, each in enumerate(operands) if not isinstance(each, Compound)), 0)
        callee = operands[at]
        if not isinstance(callee, Symbol):
            raise UnreadablePtx("the prover cannot follow a call through a pointer")
        if callee.name == "__assertfail":
            self._stopped.append(state)
            return []
        results, arguments = (
            [self._variable(frame, item) for group in side for item in _items(group)]
            for side in (operands[:at], operands[at + 1 :])
        )
        returned = self._call(callee.name, results[0] if results else None, arguments, state)
        return [State(each.conditions, state.registers, each.words) for each in returned]

    def _access(self, frame: _Frame, instruction: Instruction, state: State) -> list[State]:
        is_load, [type_] = instruction.opcode == "ld", types_in(instruction.modifiers)
        data, place = instruction.operands if is_load else reversed(instruction.operands)
        address, is_bad = self._read(frame, state, _items(place)[0], 64), FALSE
        if type_.width > 64:
            raise UnreadablePtx(f"the prover does not know {instruction.mnemonic}")
        for index, item in enumerate(_items(data)):
            at = address + index * type_.width // 8
            if is_load:
                value, bad = self._memory.load(state.words, at, type_.width)
                self._write(state, item, value, type_.signed)
            else:
                bad = self._memory.store(state.words, at, self._read(frame, state, item, type_.width))
            is_bad |= bad
        if is_bad is not FALSE:
            self._stopped.append(state.where(is_bad))
        return [] if is_bad is TRUE else [state if is_bad is FALSE else state.where(~is_bad)]

    def _variable(self, frame: _Frame, operand: Operand) -> int:
        if not isinstance(operand, Variable):
            raise UnreadablePtx("a call takes an argument in a register")
        if operand not in frame.addresses:
            frame.addresses[operand] = self._memory.allocate(self._uninitialised(frame.code.sizes[operand.name]))
        return frame.addresses[operand]

    def _read(self, frame: _Frame, state: State, operand: Operand, width: int) -> Term:
        if isinstance(operand, Register):
            if operand not in state.registers:
                state.registers[operand] = self.unspecified(_width_of(operand))
            return resize(state.registers[operand], width)
        if isinstance(operand, Immediate):
            return const(operand.value != 0 if width == BOOL else operand.value, width)
        if isinstance(operand, Negated):
            return ~self._read(frame, state, operand.predicate, BOOL)
        if isinstance(operand, Displaced):
            return self._read(frame, state, operand.base, width) + operand.offset
        if isinstance(operand, Compound):
            parts = (self._read(frame, state, each, width // len(operand.items)) for each in reversed(operand.items))
            return functools.reduce(concat, parts)
        if isinstance(operand, Variable):
            return const(self._variable(frame, operand), width)
        return const(self._memory.address_of(operand.name), width)

    def _write(self, state: State, operand: Operand, value: Term, is_signed: bool = False) -> None:
        if isinstance(operand, Register):
            state.registers[operand] = resize(value, _width_of(operand), is_signed)
        elif isinstance(operand, Compound) and operand.kind == "{":
            width = value.width // len(operand.items)
            for index, item in enumerate(operand.items):
                self._write(state, item, extract(value, index * width, width))
        elif operand != SINK:
            raise UnreadablePtx("the prover does not know an instruction with such a result")


def _width_of(register: Register) -> int:
    return BOOL if register.width == 1 else register.width


def _items(operand: Operand) -> Sequence[Operand]:
    return operand.items if isinstance(operand, Compound) else [operand]


def _target(branch: Instruction) -> int:
    label = branch.operands[0]
    if not isinstance(label, Symbol) or label.name not in branch.labels:
        raise UnreadablePtx("a branch has no label")
    return branch.labels[label.name]


def _registers_in(operand: Operand | None) -> Iterator[Register]:
    if isinstance(operand, Register):
        yield operand
    elif isinstance(operand, Compound):
        for item in operand.items:
            yield from _registers_in(item)
    elif isinstance(operand, (Negated, Displaced)):
        yield from _registers_in(operand[0])


@functools.lru_cache(maxsize=64)
def _cut(text: str) -> _Code:
    function = parse_function(text)
    instructions = function.instructions
    starts = {0, len(instructions)}
    starts.update(index + 1 for index, each in enumerate(instructions) if each.opcode in _ENDS_BLOCK)
    starts.update(_target(each) for each in instructions if each.opcode == "bra")
    bounds = sorted(starts)
    blocks = {start: instructions[start:end] for start, end in zip(bounds, [*bounds[1:], bounds[-1]], strict=True)}

    successors: dict[int, list[int]] = {}
    reads: dict[int, set[object]] = {start: {_CARRY} for start in blocks}
    writes: dict[int, set[object]] = {start: set() for start in blocks}
    for start, block in blocks.items():
        successors[start] = [_target(each) for each in block if each.opcode == "bra"]
        if block and (block[-1].guard or block[-1].opcode not in _ENDS_BLOCK):
            successors[start].append(start + len(block))
        for each in block:
            results = 0 if each.guard or each.opcode in _WRITES_NOTHING else 1
            for operand in (each.guard, *each.operands[results:]):
                reads[start].update(name for name in _registers_in(operand) if name not in writes[start])
            for operand in each.operands[:results]:
                writes[start].update(_registers_in(operand))

    sizes: dict[str, int] = defaultdict(int)
    for bits, name, count in _SIZES.findall(text):
        sizes[name] = max(sizes[name], int(bits) // 8 * int(count or 1))
    live = paths.live_registers(successors, reads, writes)
    return _Code(function.result, function.parameters, dict(blocks), paths.schedule(successors), live, sizes)
