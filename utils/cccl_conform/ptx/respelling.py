"""Writes an instruction's operands as a directive does, where the ISA offers two ways to say the same."""

from __future__ import annotations

from typing import NamedTuple

from cccl_conform.ptx.bits import Bits, as_integer, constant
from cccl_conform.ptx.events import Event, Role, Value, Values
from cccl_conform.ptx.mnemonics import canonical
from cccl_conform.ptx.patterns import Atom, Atoms, Pattern


class Respelt(NamedTuple):
    mnemonic: str
    operands: list[Value | Values]
    origins: list[int]  # of each operand, among the event's own


def respell(event: Event, pattern: Pattern) -> Respelt:
    respelt = Respelt(event.mnemonic, list(event.operands), list(range(len(event.operands))))
    if canonical(event.mnemonic) not in pattern.mnemonics:
        return _one_coordinate(respelt, pattern)
    if len(event.operands) != len(pattern.operands):
        _match_optional_operands(respelt, pattern)
    data = {"ld": 0, "st": 1}.get(event.opcode)
    if data is not None and data < min(len(event.operands), len(pattern.operands)):
        respelt.operands[data] = _regroup(event.operands[data], pattern.operands[data])
    return respelt


def _one_coordinate(respelt: Respelt, pattern: Pattern) -> Respelt:
    """The vector form of get_first_ctaid gives each of the scalar forms' results."""
    vector = respelt.operands[0] if ".get_first_ctaid.v4" in respelt.mnemonic else None
    if isinstance(vector, Values):
        for name, item in zip("xyz", vector.items, strict=False):
            scalar = respelt.mnemonic.replace(".v4", f"::{name}")
            if canonical(scalar) in pattern.mnemonics:
                return Respelt(scalar, [item, *respelt.operands[1:]], respelt.origins)
    return respelt


def _match_optional_operands(respelt: Respelt, pattern: Pattern) -> None:
    """An arrival counts 1, and an MMA masks and scales nothing, unless an operand says otherwise."""
    mnemonic, operands, origins = respelt
    words = mnemonic.split(".")
    is_mma = words[:2] == ["tcgen05", "mma"]
    is_arrival = words[0] == "mbarrier" and words[1] in ("arrive", "arrive_drop") and "expect_tx" not in words
    if not is_mma and not is_arrival:
        return
    default = 0 if is_mma else 1
    if is_mma and not any(isinstance(each, Atoms) and each.kind == "{" for each in pattern.operands):
        for index, operand in reversed(list(enumerate(operands))):
            if isinstance(operand, Values) and operand.kind == "{" and not any(bits_of(operand)):
                del operands[index], origins[index]
    last = operands[-1]
    if len(operands) == len(pattern.operands) + 1 and isinstance(last, Value) and last.bits:
        if as_integer(last.bits) == default:
            del operands[-1], origins[-1]
    elif len(operands) + 1 == len(pattern.operands) and pattern.operands[-1] == Atom("constant", number=default):
        operands.append(Value(Role.IMMEDIATE, constant(default, 64)))
        origins.append(origins[-1])


def _regroup(seen: Value | Values, expected: Atom | Atoms) -> Value | Values:
    """The data of a load or store, cut into as many elements as are expected."""
    items = seen.items if isinstance(seen, Values) else (seen,)
    count = len(expected.items) if isinstance(expected, Atoms) else 1
    roles = {item.role if isinstance(item, Value) else Role.NAME for item in items}
    if len(items) == count or Role.NAME in roles:
        return seen
    bits, role = bits_of(seen), Role.DESTINATION if Role.DESTINATION in roles else Role.SOURCE
    width = len(bits) // count
    return Values("{", tuple(Value(role, bits[index * width :][:width]) for index in range(count)))


def bits_of(operand: Value | Values) -> Bits:
    return operand.bits if isinstance(operand, Value) else sum(map(bits_of, operand.items), ())
