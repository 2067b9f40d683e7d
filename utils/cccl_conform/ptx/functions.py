"""Parses a PTX function into instructions in which each name is bound to the declaration in its scope."""

from __future__ import annotations

import itertools
import re
from collections import ChainMap
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cccl_conform.ptx import expressions, syntax
from cccl_conform.ptx.arithmetic import types_in
from cccl_conform.ptx.syntax import UnreadablePtx

_COMMENT = re.compile(r'//[^\n]*|/\*.*?\*/|"[^"\n]*"|\.loc\b[^\n]*', re.DOTALL)
_BRACES_AND_LABELS = re.compile(r"(?:[\s{}]+|[\w$%]+\s*:(?!:))*")
_BRACE_OR_LABEL = re.compile(r"[{}]|[\w$%]+")
_PARAMETER = re.compile(r"\.[bsuf](\d{1,3})\s+(?:\.\w+\s+(?:\d+\s+)?)*([\w$%]+)\s*(?:\[(\d{1,5})\])?")
_DECLARATION = re.compile(r"\.(reg|local|param)((?:\s*\.align\s+\d+|\s*\.\w+)+)\s*(.*)", re.DOTALL)
_DECLARATOR = re.compile(r"\s*([\w$%]+)\s*(?:<([^>]*)>)?")
_NAMED = re.compile(r"(!?)(?!WARP_SZ\b)([A-Za-z_$%][\w$.]*)(\+.+)?")
_COMPONENTS = {letter: index for letters in ("xyzw", "rgba") for index, letter in enumerate(letters)}
_WITHOUT_MEANING = (".pragma", ".callprototype", ".calltargets", ".branchtargets", ".shared", ".const", ".global")


class Register(NamedTuple):
    name: str
    scope: int
    width: int


class Variable(NamedTuple):
    """A parameter, or memory on the stack. As an operand it is its address."""

    name: str
    scope: int
    size: int = 0  # in bytes, of a parameter of the function itself


class Immediate(NamedTuple):
    value: int


class Symbol(NamedTuple):
    """A name that the function does not declare as data: the sink, a special register, a label or a module's own."""

    name: str

    @property
    def is_special(self) -> bool:
        return self.name[0] == "%"


class Displaced(NamedTuple):
    base: Operand
    offset: int


class Negated(NamedTuple):
    predicate: Operand


class Compound(NamedTuple):
    """`[a, b]`, `{a, b}`, `a|b`, or a call's `(a, b)`."""

    kind: str
    items: tuple[Operand, ...]


Operand = Register | Variable | Immediate | Symbol | Displaced | Negated | Compound
SINK = Symbol("_")


class Instruction(NamedTuple):
    guard: Operand | None
    opcode: str  # up to the first dot
    modifiers: tuple[str, ...]
    operands: tuple[Operand, ...]
    labels: ChainMap[str, int]  # the positions that it can branch to

    @property
    def mnemonic(self) -> str:
        return ".".join((self.opcode, *self.modifiers))


@dataclass
class Function:
    result: Variable | None
    parameters: list[Variable]
    instructions: list[Instruction]
    has_stack: bool


class _Declared(NamedTuple):
    space: str
    name: str
    extent: int | None  # how many names a range such as %r<9> has
    width: int
    lanes: int  # of a vector register


class _Scope:
    """The names of one pair of braces. A label holds in all of it, and other names from their declaration on."""

    def __init__(self, number: int, outer: _Scope | None) -> None:
        self.number, self.outer = number, outer
        self.labels: ChainMap[str, int] = outer.labels.new_child() if outer else ChainMap()
        self.names: dict[str, Operand] = {}
        self._ranges: dict[str, _Declared] = {}

    def declare(self, declared: _Declared) -> None:
        if declared.extent is None:
            self.names[declared.name] = self._make(declared.name, declared)
        else:
            self._ranges[declared.name] = declared

    def find(self, name: str) -> Operand | None:
        if known := self.names.get(name):
            return known
        for cut in range(len(name.rstrip("0123456789")), len(name)):
            declared = self._ranges.get(name[:cut])
            if declared and int(name[cut:]) < (declared.extent or 0):
                self.names[name] = self._make(f"{declared.name}{int(name[cut:])}", declared)
                return self.names[name]
        return self.outer.find(name) if self.outer else None

    def _make(self, name: str, declared: _Declared) -> Operand:
        if declared.space != "reg":
            return Variable(name, self.number)
        if not declared.lanes:
            return Register(name, self.number, declared.width)
        lanes = (Register(f"{name}.{lane}", self.number, declared.width) for lane in range(declared.lanes))
        return Compound("{", tuple(lanes))

    def bind(self, operand: syntax.Operand) -> Operand:
        if isinstance(operand, syntax.Group):
            return Compound(operand.kind, tuple(map(self.bind, operand.items)))
        if known := self.names.get(operand):
            return known
        negated, name, component, offset = _take_apart(operand)
        if not name:
            return Immediate(offset)
        bound = self.find(name) or Symbol(f"{name}.{component}" if component else name)
        if component and not isinstance(bound, Symbol):
            if not isinstance(bound, Compound) or _COMPONENTS.get(component, 4) >= len(bound.items):
                raise UnreadablePtx(f"{operand!r} is not an element of a vector")
            bound = bound.items[_COMPONENTS[component]]
        bound = Displaced(bound, offset) if offset else bound
        return Negated(bound) if negated else bound

    def bind_in_call(self, operand: syntax.Operand) -> Operand:
        if isinstance(operand, str) and operand[0] == "(":
            return Compound("(", tuple(map(self.bind, syntax.parse_operands(operand[1:-1]))))
        return self.bind(operand)


@lru_cache(maxsize=4096)
def _take_apart(operand: str) -> tuple[bool, str, str, int]:
    """The parts of `!name.component+offset`. A constant is an offset from no name."""
    named = _NAMED.fullmatch(operand)
    if not named:
        return False, "", "", expressions.evaluate(operand)
    name, _, component = named[2].partition(".")
    return bool(named[1]), name, component, expressions.evaluate(named[3][1:]) if named[3] else 0


def parse_function(text: str) -> Function:
    header, brace, body = _COMMENT.sub(" ", text).partition("{")
    if not brace:
        raise UnreadablePtx("the function has no body")
    if ".reg" in header:
        raise UnreadablePtx("a function takes its arguments in registers")
    variables = [
        Variable(name, 0, int(width) // 8 * int(count or 1)) for width, name, count in _PARAMETER.findall(header)
    ]
    scope = _Scope(0, None)
    scope.names.update((variable.name, variable) for variable in variables)
    result = variables.pop(0) if variables and re.search(r"\.func\s*\(", header) else None
    return Function(result, variables, _parse_body(body, _Scope(1, scope)), ".local" in body)


def _parse_body(body: str, scope: _Scope) -> list[Instruction]:
    instructions: list[Instruction] = []
    numbers = itertools.count(scope.number + 1)
    for piece in body.split(";"):
        prefix = _BRACES_AND_LABELS.match(piece)
        assert prefix is not None
        for mark in () if prefix[0].isspace() else _BRACE_OR_LABEL.findall(prefix[0]):
            if mark == "{":
                scope = _Scope(next(numbers), scope)
            elif mark != "}":
                scope.labels[mark] = len(instructions)
            elif scope.outer:
                scope = scope.outer
        text = piece[prefix.end() :]
        if text.startswith("."):
            for declared in _parse_declaration(text):
                scope.declare(declared)
        elif text:
            guard, opcode, modifiers, operands = syntax.parse_instruction(text)
            bound = tuple(map(scope.bind_in_call if opcode == "call" else scope.bind, operands))
            instructions.append(
                Instruction(scope.bind(guard) if guard else None, opcode, modifiers, bound, scope.labels)
            )
    return instructions


@lru_cache(maxsize=1024)
def _parse_declaration(text: str) -> tuple[_Declared, ...]:
    if text.startswith(_WITHOUT_MEANING):
        return ()
    match = _DECLARATION.fullmatch(text)
    words = tuple(re.findall(r"\w+", match[2])) if match else ()
    if not match or not types_in(words):
        raise UnreadablePtx(f"{text.strip()!r} is not a declaration")
    lanes = next((int(word[1]) for word in words if word in ("v2", "v4", "v8")), 0)
    names = filter(None, map(_DECLARATOR.match, match[3].split(",")))
    return tuple(
        _Declared(
            match[1], name[1], expressions.evaluate(name[2]) if name[2] else None, types_in(words)[0].width, lanes
        )
        for name in names
    )
