"""The state of one set of paths through a function, how several are merged, and in which order to follow them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from cccl_conform.ptx.proof.memory import Memory, Words
from cccl_conform.ptx.proof.terms import TRUE, Term, all_of, extract, ite, resize, substitute

Registers = dict[object, Term]


@dataclass
class State:
    conditions: tuple[Term, ...]  # all hold on these paths, and they are in the order of the branches
    registers: Registers
    words: Words

    def where(self, condition: Term) -> State:
        return State((*self.conditions, condition), dict(self.registers), dict(self.words))


def merge(states: Sequence[State], memory: Memory, unspecified: Callable[[int], Term], depth: int = 0) -> State:
    """Those that parted last are joined first, so that a condition and its opposite cancel."""
    if len(states) == 1:
        return states[0]
    by_turn: dict[Term | None, list[State]] = defaultdict(list)
    for state in states:
        by_turn[state.conditions[depth] if depth < len(state.conditions) else None].append(state)
    ended = by_turn.pop(None, [])
    result, *others = [*ended, *(merge(group, memory, unspecified, depth + 1) for group in by_turn.values())]
    for other in others:
        own = all_of(other.conditions[depth:])
        either = own | all_of(result.conditions[depth:])
        registers = dict(result.registers)
        for name, value in other.registers.items():
            if registers.get(name) is not value:
                registers[name] = _either(own, value, registers.get(name) or unspecified(value.width))
        for name in [name for name in registers if name not in other.registers]:
            registers[name] = ite(own, unspecified(registers[name].width), registers[name])
        words = {
            address: ite(own, memory.word(other.words, address), memory.word(result.words, address))
            for address in {**result.words, **other.words}
        }
        result = State(other.conditions[:depth] + (() if either is TRUE else (either,)), registers, words)
    return result


def _either(condition: Term, a: Term, b: Term) -> Term:
    """Before each 64-bit division, a compiler asks whether 32 bits would do. That short cut needs no second proof."""
    is_negated = condition.op == "xor" and condition.args[1] is TRUE
    test, short, general = (condition.args[0], b, a) if is_negated else (condition, a, b)
    if test.op == "eq" and test.args[1].value == 0 and (high := test.args[0]).op == "extract":
        [both] = high.args
        if high.number and not both.possible >> high.number + high.width:
            operands = both.args if both.op == "or" else (both,)
            shortened = {each: resize(extract(each, 0, high.number), each.width) for each in operands}
            if substitute(general, shortened) is short:
                return general
    return ite(condition, a, b)


def schedule(successors: Mapping[int, Sequence[int]]) -> dict[int, int]:
    """A rank for each block from 0 on: after all that lead to it, and after the whole of a loop that it follows."""
    finished: list[int] = []
    seen, pending = {0}, [(0, iter(successors[0]))]
    while pending:
        block, rest = pending[-1]
        following = next((each for each in rest if each not in seen), None)
        if following is None:
            finished.append(block)
            pending.pop()
        else:
            seen.add(following)
            pending.append((following, iter(successors[following])))

    predecessors = defaultdict(list)
    for block in finished:
        for following in successors[block]:
            predecessors[following].append(block)
    place = {block: index for index, block in enumerate(reversed(finished))}
    loop_of: dict[int, int] = {}
    for head in reversed(finished):
        members = [head]
        while members:
            block = members.pop()
            if block not in loop_of:
                loop_of[block] = place[head]
                members += predecessors[block]
    return {block: rank for rank, block in enumerate(sorted(finished, key=lambda each: (loop_of[each], place[each])))}


def live_registers(
    successors: Mapping[int, Sequence[int]], reads: Mapping[int, set[object]], writes: Mapping[int, set[object]]
) -> dict[int, set[object]]:
    """For each block, those that may be read before they are written again."""
    live = {block: set(reads[block]) for block in successors}
    changed = True
    while changed:
        changed = False
        for block in reversed(list(successors)):
            needed = set().union(*(live[each] for each in successors[block])) - writes[block]
            changed |= not needed <= live[block]
            live[block] |= needed
    return live
