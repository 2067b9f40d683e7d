"""The reproducer of a wrong value: the one failing call, and no harness."""

from __future__ import annotations

import re
from dataclasses import dataclass

from cccl_conform.implementations.facilities import FACILITIES
from cccl_conform.model.kinds import FailureKind
from cccl_conform.model.outcomes import Failure
from cccl_conform.testfiles.sources import Source

_TYPE = r"[a-z_][\w ]*"
_OPERAND = rf"\(({_TYPE})\) (-?\d+)"
# As the sweeps and proofs of the integer functions spell a call.
_SWEPT = re.compile(rf"(cuda::\w+(?:<{_TYPE}>)?)\(({_OPERAND}(?:, {_OPERAND})*)\)")
_FOLDED = re.compile(r"(-?\d+) for \((\w+)\((-?\d+)\), (\w+)\((-?\d+)\)\)")
_LITERAL = re.compile(r"(cuda::[\w:]+(?:<[\w ,]+>)?)\(((?:[-+<>~|, ]|\d\w*|[A-Z_0-9]+)*)\)")
_WITH_BITS = re.compile(rf"failed: (\w+)\(({_TYPE}) with bits (0x\w+)(?:, (\d+))?\)$")
_NUMBER = re.compile(r"-?\d+|true|false")


@dataclass(frozen=True)
class SingleCall:
    function: str
    operands: tuple[tuple[str, str], ...]  # the type and the value of each
    member: str  # of its result
    expected: str

    @staticmethod
    def of(failure: Failure, source: Source) -> SingleCall | None:
        """None unless the failure states the whole call."""
        if failure.kind is not FailureKind.VALUE:
            return None
        folded, function = _FOLDED.fullmatch(failure.expected), re.search(r"\[(\w+)\.value\]", source.directives.claim)
        if folded and function:
            operands = ((folded[2], _literal(folded[3])), (folded[4], _literal(folded[5])))
            return SingleCall(f"cuda::{function[1]}", operands, "", folded[1])
        if not _NUMBER.fullmatch(failure.expected):
            return None
        if (swept := _SWEPT.search(failure.summary)) and "fast_mod_div" not in swept[1]:
            pairs = tuple((kind, _literal(value)) for kind, value in re.findall(_OPERAND, swept[2]))
            return SingleCall(swept[1], pairs, _member(swept[1], failure), failure.expected)
        if bits := _WITH_BITS.search(failure.summary):
            pairs = ((bits[2], bits[3]), *([("unsigned", bits[4])] if bits[4] else []))
            is_integer = re.search(r"int|long|short|char|unsigned", bits[2])
            return SingleCall(f"cuda::ptx::{bits[1]}", pairs, "", failure.expected) if is_integer else None
        if (literal := _LITERAL.search(failure.summary)) and "_overflow" not in literal[1]:
            pairs = tuple((f"decltype({each.strip()})", each.strip()) for each in literal[2].split(","))
            return SingleCall(literal[1], pairs, "", failure.expected)
        return None

    @property
    def header(self) -> str:
        """Empty if the function is of no facility."""
        name = self.function.removeprefix("cuda::").partition("<")[0]
        owners = (each for each in FACILITIES if name in each.names or name.startswith(f"{each.namespace}::"))
        return next((each.headers[0] for each in owners if "iterator" not in each.name), "")

    def program(self, on_host: bool) -> str:
        names = "abcd"[: len(self.operands)]
        lines = ["#include <climits>", "#include <cstdint>", "#include <cstdio>", f"#include <{self.header}>", ""]
        lines += ["void call(bool* is_right)" if on_host else "__global__ void call(bool* is_right)", "{"]
        lines += [
            f"  volatile {kind} {name} = {value};" for name, (kind, value) in zip(names, self.operands, strict=True)
        ]
        arguments = ", ".join(
            f"static_cast<{kind}>({name})" for name, (kind, _) in zip(names, self.operands, strict=True)
        )
        lines += [
            f"  const auto seen = {self.function}({arguments}){self.member};",
            f"  *is_right = seen == static_cast<decltype(seen)>({_literal(self.expected)});",
            "}",
            "",
            "int main()",
            "{",
        ]
        if on_host:
            lines += ["  bool is_right[1];", "  call(is_right);"]
        else:
            lines += ["  bool* is_right = nullptr;", "  cudaMallocHost(&is_right, 1);", "  call<<<1, 1>>>(is_right);"]
            lines += ['  if (cudaDeviceSynchronize() != cudaSuccess) return std::puts("no GPU ran it"), 2;']
        return "\n".join([*lines, '  return std::puts(*is_right ? "right" : "wrong"), !*is_right;', "}"])


def _member(function: str, failure: Failure) -> str:
    if "overflow" not in function:
        return ""
    return ".overflow" if failure.expected in ("true", "false") else ".value"


def _literal(number: str) -> str:
    """One that keeps its value, or its bits, in any type that can hold it."""
    if not number.lstrip("-").isdigit() or abs(int(number)) < 2**31:
        return number
    if -(2**63) < int(number) < 2**64:
        return f"{number}{'LL' if int(number) < 2**63 else 'ULL'}"
    high, low = divmod(int(number) % 2**128, 2**64)
    return f"((unsigned __int128){high:#x}ULL << 64 | {low:#x}ULL)"
