"""The text of one PTX instruction. Directives spell operands the same way, so they share the parser."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

_INSTRUCTION = re.compile(r"(?:@\s*(!?\s*[\w$%]+)\s+)?([a-z]\w*(?:\s*\.[\w:]+)*)(.*)", re.DOTALL)
_TOKEN = re.compile(r"[^,\[\]{}|]+(?:\[[^\]]*\]\)?)?|.")
_INTEGER = re.compile(r"(-?)(?:0[xXfFdD]([0-9a-fA-F]+)|0[bB]([01]+)|(0[0-7]*)|([1-9][0-9]*))U?")
_ARITHMETIC = re.compile(r"[!+]*[\d(~-]")
_CLOSING = {"[": "]", "{": "}"}


class UnreadablePtx(Exception):
    """PTX that this package cannot read or follow. That says nothing about whether it is right."""


class Group(NamedTuple):
    """`[a, b]`, `{a, b}` or `a|b`, told apart by the first character that marks them."""

    kind: str
    items: tuple[Operand, ...]


Operand = str | Group


class Statement(NamedTuple):
    """An instruction whose names have not been looked up."""

    guard: str
    opcode: str  # up to the first dot
    modifiers: tuple[str, ...]
    operands: tuple[Operand, ...]


@lru_cache(maxsize=4096)
def parse_instruction(text: str) -> Statement:
    match = _INSTRUCTION.fullmatch(text)
    if not match:
        raise UnreadablePtx(f"{text.strip()!r} is not an instruction")
    opcode, *modifiers = "".join(match[2].split()).split(".")
    return Statement("".join((match[1] or "").split()), opcode, tuple(modifiers), parse_operands(match[3]))


@lru_cache(maxsize=4096)
def parse_operands(text: str) -> tuple[Operand, ...]:
    tokens = _TOKEN.findall("".join(text.split()))
    if "(" in text or "|" in text:
        tokens = _join_expressions(tokens)
    if not tokens:
        return ()
    try:
        return _parse_list(["", *reversed(tokens)], "")
    except (IndexError, RecursionError):
        raise UnreadablePtx(f"{text.strip()!r} is not a list of operands") from None


def _join_expressions(tokens: list[str]) -> list[str]:
    """Nothing inside parentheses separates operands, and after a number `|` is an operator."""
    joined: list[str] = []
    for token in tokens:
        last = joined[-1] if joined else ""
        continues = (token == "|" or last.endswith("|")) and _ARITHMETIC.match(last)
        if continues or last.count("(") > last.count(")"):
            joined[-1] += token
        else:
            joined.append(token)
    return joined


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
