"""The text of PTX functions and instructions. Directives spell operands the same way, so they share the parser."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/|^[ \t]*\.loc\b[^\n]*", re.DOTALL | re.MULTILINE)
_SCOPES_AND_LABELS = re.compile(r"(?:[\s{}]+|[\w$%]+\s*:(?!:))*")
_LABEL = re.compile(r"[\w$%]+")
_VARIABLE = re.compile(r"\.[bsuf](\d{1,3})\s+(?:\.\w+\s+(?:\d+\s+)?)*([\w$%]+)\s*(?:\[(\d{1,5})\])?")
_INSTRUCTION = re.compile(r"(?:@\s*(!?\s*[\w$%]+)\s+)?([a-z]\w*(?:\s*\.[\w:]+)*)(.*)", re.DOTALL)
_TOKEN = re.compile(r"[^,\[\]{}|]+(?:\[[^\]]*\]\)?)?|.")
_INTEGER = re.compile(r"(-?)(?:0[xXfFdD]([0-9a-fA-F]+)|0[bB]([01]+)|(0[0-7]*)|([1-9][0-9]*))U?")
_CLOSING = {"[": "]", "{": "}"}


class UnreadablePtx(Exception):
    """Text that is not the PTX that this package understands."""


class Group(NamedTuple):
    """`[a, b]`, `{a, b}` or `a|b`, told apart by the first character that marks them."""

    kind: str
    items: tuple[Operand, ...]


Operand = str | Group


class Instruction(NamedTuple):
    guard: str
    opcode: str  # up to the first dot
    modifiers: tuple[str, ...]
    operands: tuple[Operand, ...]

    @property
    def mnemonic(self) -> str:
        return ".".join((self.opcode, *self.modifiers))


class Variable(NamedTuple):
    name: str
    size: int  # in bytes
    is_array: bool


@dataclass
class Function:
    result: Variable | None
    parameters: list[Variable]
    statements: list[str]
    labels: dict[str, int]


def parse_function(text: str) -> Function:
    header, brace, body = _COMMENT.sub("", text).partition("{")
    if not brace:
        raise UnreadablePtx("the function has no body")
    variables = parse_variables(header)
    result = variables.pop(0) if variables and re.search(r"\.func\s*\(", header) else None
    statements: list[str] = []
    labels: dict[str, int] = {}
    for piece in body.split(";"):
        prefix = _SCOPES_AND_LABELS.match(piece)
        assert prefix is not None
        if ":" in prefix[0]:
            labels.update(dict.fromkeys(_LABEL.findall(prefix[0]), len(statements)))
        if prefix.end() < len(piece):
            statements.append(piece[prefix.end() :])
    return Function(result, variables, statements, labels)


def parse_variables(text: str) -> list[Variable]:
    return [
        Variable(name, int(width) // 8 * int(count or 1), bool(count)) for width, name, count in _VARIABLE.findall(text)
    ]


@lru_cache(maxsize=4096)
def parse_instruction(text: str) -> Instruction:
    match = _INSTRUCTION.fullmatch(text)
    if not match:
        raise UnreadablePtx(f"{text.strip()!r} is not an instruction")
    opcode, *modifiers = "".join(match[2].split()).split(".")
    return Instruction("".join((match[1] or "").split()), opcode, tuple(modifiers), parse_operands(match[3]))


@lru_cache(maxsize=4096)
def parse_operands(text: str) -> tuple[Operand, ...]:
    tokens = _TOKEN.findall("".join(text.split()))
    if not tokens:
        return ()
    try:
        return _parse_list(["", *reversed(tokens)], "")
    except (IndexError, RecursionError):
        raise UnreadablePtx(f"{text.strip()!r} is not a list of operands") from None


def _parse_list(stack: list[str], closing: str) -> tuple[Operand, ...]:
    items = []
    while True:
        item = _parse_one(stack)
        if stack[-1] == "|":
            stack.pop()
            item = Group("|", (item, _parse_one(stack)))
        items.append(item)
        separator = stack.pop()
        if separator == closing:
            return tuple(items)
        if separator != ",":
            raise IndexError


def _parse_one(stack: list[str]) -> Operand:
    token = stack.pop()
    if token in _CLOSING:
        return Group(token, _parse_list(stack, _CLOSING[token]))
    if token in ("", ",", "]", "}", "|"):
        raise IndexError
    return token


@lru_cache(maxsize=4096)
def parse_integer(text: str) -> int | None:
    """The value of an integer literal, or the bits of a floating-point one."""
    match = _INTEGER.fullmatch(text)
    if not match:
        return None
    value = next(int(digits, base) for digits, base in zip(match.groups()[1:], (16, 2, 8, 10), strict=True) if digits)
    return -value if match[1] else value


def join_group(kind: str, items: list[str]) -> str:
    return "|".join(items) if kind == "|" else kind + ", ".join(items) + _CLOSING[kind]
