"""Puts a trace into the operand language, so that a failure can show it beside what was expected."""

from __future__ import annotations

import itertools
import re

from cccl_conform.ptx.bits import Bits, as_integer, locate, resize, source_bits
from cccl_conform.ptx.events import Event, Role, Value, Values
from cccl_conform.ptx.memory import Region
from cccl_conform.ptx.patterns import RESULT
from cccl_conform.ptx.signature import Signature
from cccl_conform.ptx.syntax import join_group
from cccl_conform.ptx.trace import Trace

_MOST_STATEMENTS = 8
_DEEPEST_TERM = 4
_ELEMENT = re.compile(r"(\w+)\[(\d+)\]")


class Description:
    """`text` is all that a trace does. The methods give parts of it."""

    def __init__(self, trace: Trace, signature: Signature, ordered: str) -> None:
        self._trace = trace
        self._types = {parameter.name: parameter.type for parameter in signature.parameters}
        self._outputs = {RESULT: trace.result} | {name: at for name, at in trace.pointees.items() if name != ordered}
        # The bytes that the probe wrote and that no destination has accounted for yet.
        self._unexplained = {name: set(region.written) for name, region in self._outputs.items()}
        self._unexplained[RESULT] &= set(range(trace.result_size))
        self._temporaries: list[str] = []
        self._operands = [[*map(self._operand, event.operands)] for event in trace.events]
        self._assignments = self._other_writes()
        self.text = self._join()

    def operand(self, event: int, index: int) -> str:
        """With a destination comes what the probe delivers in its place."""
        shown = self._operands[event][index]
        if self._assignments and set(re.findall(r"\w+", shown)) & {"_", *self._temporaries}:
            return f"{shown}; {' '.join(self._assignments[:_MOST_STATEMENTS])}"
        return shown

    def statement(self, event: int) -> str:
        return self._event(self._trace.events[event], self._operands[event])

    def condition(self) -> str:
        return " and ".join(self._bits((bit,)) for bit in self._trace.path.conditions)

    def _other_writes(self) -> list[str]:
        statements = []
        for name, offsets in self._unexplained.items():
            for _, run in itertools.groupby(enumerate(sorted(offsets)), key=lambda pair: pair[1] - pair[0]):
                bytes_ = [offset for _, offset in run]
                value = self._bits(self._outputs[name].load(bytes_[0], len(bytes_)))
                statements.append(f"{self._place(name, bytes_[0], len(bytes_))} = {value};")
        return statements

    def _join(self) -> str:
        statements = [*map(self.statement, range(len(self._operands))), *self._assignments]
        if len(statements) > _MOST_STATEMENTS:
            statements[_MOST_STATEMENTS:] = ["..."]
        text = " ".join(statements if self._trace.events else ["nothing;", *statements])
        for name in self._temporaries:
            if len(re.findall(rf"\b{name}\b", text)) == 1:
                text = re.sub(rf"\b{name}\b", "_", text)
        return text

    def _event(self, event: Event, operands: list[str]) -> str:
        guard = f"@{self._bits(event.guard)} " if event.guard else ""
        return f"{guard}{event.mnemonic} {', '.join(operands)}".rstrip() + ";"

    def _operand(self, operand: Value | Values) -> str:
        if isinstance(operand, Values):
            return join_group(operand.kind, _join_ranges([self._operand(item) for item in operand.items]))
        if operand.role is Role.DESTINATION:
            return self._destination(operand)
        return operand.name or self._bits(operand.bits)

    def _destination(self, value: Value) -> str:
        size = (len(value.bits) + 7) // 8
        stored = resize(self._trace.path.assume(value.bits), size * 8)
        for name, region in self._outputs.items():
            for offset in sorted(self._unexplained[name]):
                if self._holds(region, offset, stored) and (name != RESULT or offset + size <= self._trace.result_size):
                    self._unexplained[name] -= set(range(offset, offset + size))
                    return self._place(name, offset, size)
        self._temporaries.append(value.name)
        return value.name

    def _holds(self, region: Region, offset: int, bits: Bits) -> bool:
        assume = self._trace.path.assume
        return assume(region.written[offset]) == bits[:8] and assume(region.load(offset, len(bits) // 8)) == bits

    def _place(self, name: str, offset: int, size: int) -> str:
        if offset % size:
            return f"{name}<{offset * 8}..{(offset + size) * 8 - 1}>"
        if name == RESULT:
            return name if size == self._trace.result_size else f"{name}[{offset // size}]"
        return f"*{name}" if len(self._outputs[name].written) == size and not offset else f"{name}[{offset // size}]"

    def _bits(self, bits: Bits, depth: int = 0) -> str:
        number = as_integer(bits, signed=len(bits) > 1)
        if number is not None:
            return str(number) if abs(number) < 4096 else hex(number)
        for name, argument in self._trace.arguments.items():
            kind = self._types[name]
            fits = name not in self._trace.pointees and (len(argument) <= len(bits) or kind.boolean)
            if fits and resize(argument, len(bits), kind.signed) == bits:
                return name
        pieces = [self._run(run, depth) for run in _runs(bits)]
        return pieces[0] if len(pieces) == 1 else f"pack({', '.join(pieces)})"

    def _run(self, run: Bits, depth: int) -> str:
        """`a<8..15>` is some bits of `a`, and `0:24` is 24 zero bits."""
        if run[0] < 2:
            return f"{as_integer(run)}:{len(run)}"
        if len(run) > 1 and run[0] == run[1]:
            return f"{self._run(run[:1], depth)}:{len(run)}"
        if run[0] & 1:
            return "!" + self._run(tuple(bit ^ 1 for bit in run), depth)
        index, start = locate(run[0])
        source = self._trace.symbols.sources[index]
        name = source.name
        if source.arguments and depth < _DEEPEST_TERM:
            name += f"({', '.join(self._bits(argument, depth + 1) for argument in source.arguments)})"
            name = re.sub(r"^(shared|global)\(generic\((\w+)\)\)$", r"\1(\2)", name)
        is_address = source.name == "shared" and bool(source.arguments)
        if name == "undefined" or run == source_bits(index, 0, 32 if is_address and len(run) == 32 else source.width):
            return name
        if len(run) % 8 == 0 and start % len(run) == 0 and not source.arguments:
            return f"{name}[{start // len(run)}]"
        return f"{name}<{start}>" if len(run) == 1 else f"{name}<{start}..{start + len(run) - 1}>"


def _runs(bits: Bits) -> list[Bits]:
    """Splits bits into constants, consecutive bits of one source, and repeats of one bit."""
    runs: list[list[int]] = []
    for bit in bits:
        run = runs[-1] if runs else []
        if run and bit > 1 and run[-1] > 1:
            step = bit - run[-1]
            continues = step in (0, 2) and (len(run) == 1 or step == run[1] - run[0])
        else:
            continues = bool(run) and bit < 2 and run[-1] < 2
        if continues:
            run.append(bit)
        else:
            runs.append([bit])
    return [tuple(run) for run in runs]


def _join_ranges(items: list[str]) -> list[str]:
    """`v[0], v[1], v[2]` becomes `v[0..2]`."""

    def key(pair: tuple[int, str]) -> tuple[str, int]:
        element = _ELEMENT.fullmatch(pair[1])
        return (element[1], int(element[2]) - pair[0]) if element else ("", pair[0])

    joined = []
    for (name, shift), group in itertools.groupby(enumerate(items), key):
        members = list(group)
        whole = f"{name}[{members[0][0] + shift}..{members[-1][0] + shift}]"
        joined.append(whole if len(members) > 1 else members[0][1])
    return joined
