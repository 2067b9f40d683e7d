"""Reads the tallies that test::Folded leaves in PTX or in LLVM IR."""

from __future__ import annotations

import re

from cccl_conform.model.answers import Answer, Holds, Refuted, Undecided
from cccl_conform.model.kinds import FailureKind
from cccl_conform.model.outcomes import Failure

MARK = " cccl-conform folded "

_TALLY = re.compile(rf"//{MARK}(.*)")
_TALLY_IN_IR = re.compile(rf'";{MARK}[^(\n]*\((.*?)\)')
# In PTX, and in IR.
_BRANCH = re.compile(r"^\s*(?:@\S+\s+)?(?:bra|trap|exit|br|switch|unreachable)\b|@llvm\.trap", re.MULTILINE)
_NUMBER = r"-?(?:0[xX][0-9a-fA-F]+|\d+)"


def read_tallies(function_text: str) -> list[Answer]:
    in_ptx = [operands.split() for operands in _TALLY.findall(function_text)]
    in_ir = [[each.split()[-1] for each in operands.split(",")] for operands in _TALLY_IN_IR.findall(function_text)]
    return [_read(operands, function_text) for operands in (*in_ptx, *in_ir)]


def _read(operands: list[str], text: str) -> Answer:
    values = [_constant(operand, text) for operand in operands]
    cases, mismatches, *details = values
    # Behind a branch, a constant tally would speak for only one of the paths.
    if cases is None or mismatches is None or _BRANCH.search(text):
        return Undecided("the optimiser did not fold the results to constants")
    if cases == 0:
        return Refuted((Failure(FailureKind.NO_CHECK, "a test::Folded tally holds no case"),))
    if mismatches == 0:
        return Holds()
    summary = f"{mismatches} of {cases} results that the device optimiser computed are wrong"
    types, *halves = (value or 0 for value in details)
    seen, expected, a, b = (_signed(low | high << 64) for low, high in zip(halves[::2], halves[1::2], strict=True))
    inputs = f"for ({_operand(types >> 8, a)}, {_operand(types & 255, b)})"
    return Refuted((Failure(FailureKind.VALUE, summary, expected=f"{expected} {inputs}", seen=str(seen)),))


def _constant(operand: str, text: str, depth: int = 0) -> int | None:
    if re.fullmatch(_NUMBER, operand):
        return int(operand, 0) % 2**64
    writes = re.findall(rf"^\s*(\S+)\s+{re.escape(operand)},\s*([^;]+);", text, re.MULTILINE)
    if len(writes) != 1 or not writes[0][0].startswith("mov.") or depth > 8:
        return None
    return _constant(writes[0][1].strip(), text, depth + 1)


def _signed(bits: int) -> int:
    return bits - (bits >> 127 << 128)


def _operand(description: int, value: int) -> str:
    signed, bits = description & 1, description // 2 * 8
    return f"{'' if signed else 'u'}int{bits}_t({value if signed else value % 2**bits})"
