"""Extended asm statements, taken apart so that they can be put together differently."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from cccl_conform.implementations.header_text import Definition, Header, split

_STRING = re.compile(r'"[^"]*"')
_OPERAND = re.compile(r'\s*"[^"]*"\s*\((.*)\)\s*', re.DOTALL)
_MNEMONIC = re.compile(r"(?:^|[{;]|\\n|\\t)\s*([a-z]\w*(?:\.[\w:]+)*)(?=[\s;])")
_PLUMBING = ("mov", "selp", "setp", "cvt")


class Operand(NamedTuple):
    constraint: str
    expression: str


class Asm(NamedTuple):
    volatile: bool
    template: str  # as written between the quotes
    outputs: tuple[Operand, ...]
    inputs: tuple[Operand, ...]
    clobbers_memory: bool

    def __str__(self) -> str:
        lists = (", ".join(f'"{kind}"({value})' for kind, value in side) for side in (self.outputs, self.inputs))
        clobbers = '"memory"' * self.clobbers_memory
        return f'asm{" volatile" * self.volatile}("{self.template}" : {" : ".join(lists)} : {clobbers});'

    @property
    def mnemonic(self) -> str:
        """Of the instruction that it exists for."""
        found = _MNEMONIC.findall(self.template) or [""]
        return str(next((name for name in found if name.partition(".")[0] not in _PLUMBING), found[0]))


def find_statements(header: Header, definition: Definition) -> Iterator[tuple[int, int, Asm]]:
    """Each with the offsets of its start and end."""
    code = header.code
    for start, first, last in header.calls(r"asm(?:\s+volatile)?", definition.body, definition.end):
        # Qualified names occur only inside the operands' parentheses, so every colon out here divides sections.
        sections = [*split(code, first, last, ":"), *[(last, last)] * 3]
        template = "".join(
            header.text[part.start() + 1 : part.end() - 1] for part in _STRING.finditer(code, *sections[0])
        )
        outputs, inputs = (_operands(header, *section) for section in sections[1:3])
        memory = "memory" in header.text[slice(*sections[3])]
        yield start, code.find(";", last) + 1, Asm("volatile" in code[start:first], template, outputs, inputs, memory)


def _operands(header: Header, start: int, end: int) -> tuple[Operand, ...]:
    matches = filter(None, (_OPERAND.fullmatch(header.code, *span) for span in split(header.code, start, end, ",")))
    quotes = ((header.code.index('"', match.start()) + 1, match) for match in matches)
    return tuple(Operand(header.text[at : header.code.index('"', at)], " ".join(m[1].split())) for at, m in quotes)
