"""Executes a function of a host compiler's assembly on terms, one path at a time."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable

from cccl_conform.ptx.proof import paths
from cccl_conform.ptx.proof.instructions import division, population
from cccl_conform.ptx.proof.memory import Memory, Region, Words
from cccl_conform.ptx.proof.paths import State
from cccl_conform.ptx.proof.terms import FALSE, TRUE, Term, all_of, concat, const, extract
from cccl_conform.tools.mutation.equivalence.x86_instructions import execute
from cccl_conform.tools.mutation.equivalence.x86_machine import REGISTERS, Machine, Unfollowable

_STACK = 2048
_MOST_STEPS = 5000  # on all paths together, which a loop over an operand's bits exceeds
_STOPS = ("call __assert_fail", "call abort")
_TRAPS = ("ud2", "ud1l")
_WIDE_DIVISION = re.compile(r"__(u?)(div|mod)ti3")
_COMMA = re.compile(r",\s*(?![^(]*\))")


def run(text: str, memory: Memory, argument: Term, unspecified: Callable[[int], Term]) -> tuple[Words, Term, Term]:
    """Memory at the end of a function with one parameter, and the conditions under which it asserts or traps."""
    lines = text.replace("@PLT", "").splitlines()
    labels = {line[:-1]: index for index, line in enumerate(lines) if line.endswith(":")}
    stack = memory.allocate(Region(_STACK, functools.cache(lambda _: unspecified(64))))
    start = State((), {name: unspecified(width) for name, width in REGISTERS.items()}, {})
    start.registers.update(rdi=argument, rsp=const(stack + _STACK - 8, 64))
    pending, stopped, trapped = [(0, start)], FALSE, FALSE
    returned: list[State] = []
    for _ in range(_MOST_STEPS):
        if not pending:
            return paths.merge(returned or [State((), {}, {})], memory, unspecified).words, stopped, trapped
        index, state = pending.pop()
        if index == len(lines):
            raise Unfollowable("the end of a function that does not return")
        machine, (mnemonic, _, rest) = Machine(memory, state), lines[index].partition(" ")
        if mnemonic == "ret":
            returned.append(State(state.conditions, {}, state.words))
        elif lines[index] in _STOPS:
            stopped |= all_of(state.conditions)
        elif mnemonic in _TRAPS:
            trapped |= all_of(state.conditions)
        elif mnemonic.startswith("j"):
            if rest not in labels:
                raise Unfollowable(f"the jump to {rest}")
            taken = TRUE if mnemonic == "jmp" else machine.holds(mnemonic[1:])
            pending += [*_where(taken, labels[rest], state), *_where(~taken, index + 1, state)]
        else:
            if mnemonic == "call":
                _call(machine, rest, unspecified)
            elif not mnemonic.endswith(":"):
                execute(machine, mnemonic, _COMMA.split(rest))
            if machine.faults is not FALSE:
                trapped |= all_of(state.conditions) & machine.faults
            pending += _where(~machine.faults, index + 1, state)
    raise Unfollowable(f"more than {_MOST_STEPS} steps")


def _where(condition: Term, index: int, state: State) -> list[tuple[int, State]]:
    return [] if condition is FALSE else [(index, state if condition is TRUE else state.where(condition))]


def _call(machine: Machine, name: str, unspecified: Callable[[int], Term]) -> None:
    """Of a routine that the compiler supplies."""
    rdi, rsi, rdx, rcx = (machine.read(each, 64) for each in ("%rdi", "%rsi", "%rdx", "%rcx"))
    if routine := _WIDE_DIVISION.fullmatch(name):
        quotient, remainder, machine.faults = division(concat(rsi, rdi), concat(rcx, rdx), is_signed=not routine[1])
        result = quotient if routine[2] == "div" else remainder
    elif name == "__popcountdi2":
        result = concat(unspecified(96), population(rdi))
    else:
        raise Unfollowable(f"the call to {name}")
    machine.set_flags()
    machine.write("%rax", extract(result, 0, 64))
    machine.write("%rdx", extract(result, 64, 64))
