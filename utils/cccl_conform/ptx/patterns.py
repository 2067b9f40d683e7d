"""The instructions that a directive expects, in the operand language of docs/contributing/ptx-checks.md."""

from __future__ import annotations

import re
from typing import NamedTuple

from cccl_conform.base.errors import MalformedTest
from cccl_conform.ptx.mnemonics import Canonical, canonical, spellings
from cccl_conform.ptx.signature import Signature, ValueType
from cccl_conform.ptx.syntax import Group, Operand, UnreadablePtx, join_group, parse_integer, parse_operands

RESULT = "result"
_CALL = re.compile(r"(shared|global|generic)\((\w+)\)|([su])(8|16|32|64)\((.+)\)")
_PLACE = re.compile(r"(\*?)([A-Za-z_]\w*)(?:\[(?:(i)|(\d{1,4})(?:\.\.(\d{1,4}))?)\])?")


class Atom(NamedTuple):
    """`kind` is unused, constant, special, argument, memory, result, or the state space of an address."""

    kind: str
    name: str = ""
    number: int | None = None  # a constant's value, or an index
    type: ValueType = ValueType(0)
    converted: ValueType | None = None


class Atoms(NamedTuple):
    kind: str
    items: tuple[Atom | Atoms, ...]


class Pattern(NamedTuple):
    text: str
    opcode: str
    mnemonics: frozenset[Canonical]
    operands: tuple[Atom | Atoms, ...]
    operand_texts: tuple[str, ...]


def parse_pattern(text: str, signature: Signature, trip: int | None = None) -> Pattern:
    """`text` is one instruction without its semicolon. `trip` is the value of the index `i`."""
    mnemonic, _, rest = text.partition(" ")
    names = spellings(mnemonic)
    shown = text if trip is None else text.replace("[i]", f"[{trip}]")
    try:
        resolved = [
            (each, _spell(one)) for one in parse_operands(rest) for each in _resolve_all((one,), signature, trip)
        ]
    except UnreadablePtx as error:
        raise MalformedTest(str(error)) from None
    operands, texts = (
        tuple(each for each, _ in resolved),
        tuple(each.replace("[i]", f"[{trip}]") for _, each in resolved),
    )
    return Pattern(f"{shown};", names[0].partition(".")[0], frozenset(map(canonical, names)), operands, texts)


def _spell(operand: Operand) -> str:
    return operand if isinstance(operand, str) else join_group(operand.kind, [*map(_spell, operand.items)])


def _resolve_all(operands: tuple[Operand, ...], signature: Signature, trip: int | None) -> tuple[Atom | Atoms, ...]:
    resolved: list[Atom | Atoms] = []
    for operand in operands:
        if isinstance(operand, Group):
            resolved.append(Atoms(operand.kind, _resolve_all(operand.items, signature, trip)))
        else:
            resolved += _resolve(operand, signature, trip)
    return tuple(resolved)


def _resolve(text: str, signature: Signature, trip: int | None) -> list[Atom]:
    if text == "_":
        return [Atom("unused")]
    if text[0] == "%":
        return [Atom("special", text)]
    if (number := parse_integer(text)) is not None:
        return [Atom("constant", number=number)]
    call = _CALL.fullmatch(text)
    if call and call[1]:
        if not any(parameter.name == call[2] and parameter.indirection for parameter in signature.parameters):
            raise MalformedTest(f"{text}: {signature.name} has no pointer or reference parameter {call[2]}")
        return [Atom(call[1], call[2])]
    if call:
        converted = ValueType(int(call[4]), signed=call[3] == "s")
        return [atom._replace(converted=converted) for atom in _resolve_place(call[5], signature, trip)]
    return _resolve_place(text, signature, trip)


def _resolve_place(text: str, signature: Signature, trip: int | None) -> list[Atom]:
    match = _PLACE.fullmatch(text)
    if not match:
        raise MalformedTest(f"{text!r} is not an operand")
    star, name, by_trip, first, last = match.groups()
    if by_trip and trip is None:
        raise MalformedTest(f"{text}: only EMITS_IN_LOOP has the index i")
    indices: list[int | None] = [*range(int(first), int(last or first) + 1)] if first else [trip if by_trip else None]
    if not indices:
        raise MalformedTest(f"{text} is an empty range")
    parameter = next((parameter for parameter in signature.parameters if parameter.name == name), None)
    if parameter is None:
        if name != RESULT or star:
            raise MalformedTest(f"{text}: {signature.name} has no parameter {name}")
        if signature.result is None:
            raise MalformedTest(f"{text}: {signature.name} returns nothing")
        return [Atom(RESULT, name, index, signature.result) for index in indices]
    if star and not parameter.indirection:
        raise MalformedTest(f"{text}: {name} is not a pointer or a reference")
    if parameter.indirection == "*" and not star and indices == [None]:
        return [Atom("generic", name)]
    return [Atom("memory" if parameter.indirection else "argument", name, index, parameter.type) for index in indices]
