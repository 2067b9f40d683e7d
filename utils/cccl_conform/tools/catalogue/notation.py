"""Reads the `wrapper` and `ptx` lines of a catalogue entry, once their placeholders are filled in."""

from __future__ import annotations

import operator
import re
from collections.abc import Mapping
from functools import lru_cache

from cccl_conform.base.documents import suggest
from cccl_conform.base.errors import ConformError
from cccl_conform.ptx.mnemonics import spellings
from cccl_conform.tools.catalogue.forms import Parameter, Signature, Tag

TYPES = (
    *(f"{kind}{width}" for kind in "bus" for width in (8, 16, 32, 64)),
    *("b128", "b256", "f16", "f16x2", "bf16", "bf16x2", "f32", "f64", "bool", "void"),
)
RESULT = "result"
NAME = re.compile(r"(?<![\w%.])[a-z_]\w*(?![\w(])")

_WRAPPER = re.compile(r"(\w+) ([A-Za-z]\w*) ?\((.*)\)", re.ASCII)
_PARAMETER = re.compile(r"(const )?(\w+)(?: ?([*&]) ?| )([a-z]\w*)(?:\[(\d{1,3})(?:([*/-])([1-9]\d?))?\])?", re.ASCII)
_NUMBERS = r"\d{1,10}(?:\|\d{1,10})*"
_IMMEDIATE = re.compile(rf"imm ([a-z]\w*) ?= ?({_NUMBERS})(?: ?\(({_NUMBERS})?\))?(?: default (\d{{1,10}}))?", re.ASCII)
_DEFAULTED = re.compile(r"([us]\d+) ([a-z]\w*) ?= ?(0x[0-9A-Fa-f]{1,16}|0|[1-9]\d{0,18})", re.ASCII)
_ARITHMETIC = {"*": operator.mul, "/": lambda a, b: -(-a // b), "-": operator.sub}
# The generated probes use these.
_RESERVED = (RESULT, "data", "trips", "out", "i", "ptx", "first", "second")


def parse_signature(text: str, tags: Mapping[str, Tag]) -> Signature:
    match = _WRAPPER.fullmatch(" ".join(text.split()))
    if not match:
        raise ConformError(f"{text.strip()!r} is not a signature such as 'u32 bfind(s64 a)'")
    arguments: list[Tag | Parameter] = []
    for item in filter(None, map(str.strip, match[3].split(","))):
        if not item.startswith("."):
            arguments.append(_parse_parameter(item))
        elif item[1:] in tags:
            arguments.append(tags[item[1:]])
        else:
            raise ConformError(f"no tag stands for {item}; {suggest(item[1:], tags)}")
    signature = Signature(_known_type(match[1]), match[2], tuple(arguments))
    names = [parameter.name for parameter in signature.parameters]
    if clash := next((name for name in names if name in _RESERVED or names.count(name) > 1), None):
        raise ConformError(f"the parameter name {clash!r} is taken")
    # An immediate's default is that of a template parameter, which `{}` takes at any place.
    others = [each for each in arguments if isinstance(each, Tag) or each.type != "imm"]
    has_default = [isinstance(each, Parameter) and each.default is not None for each in others]
    if has_default != sorted(has_default):
        raise ConformError("only the last parameters can have default arguments")
    return signature


@lru_cache(maxsize=1024)
def _parse_parameter(text: str) -> Parameter:
    if immediate := _IMMEDIATE.fullmatch(text):
        samples, further = (tuple(map(int, re.findall(r"\d+", immediate[group] or ""))) for group in (2, 3))
        default = int(immediate[4]) if immediate[4] else None
        return Parameter(immediate[1], "imm", samples=samples, further_samples=further, default=default)
    if defaulted := _DEFAULTED.fullmatch(text):
        return Parameter(defaulted[2], _known_type(defaulted[1]), default=int(defaulted[3], 0))
    match = _PARAMETER.fullmatch(text)
    if not match or (match[3] and match[5]) or (match[2] == "void" and match[3] != "*"):
        raise ConformError(f"{text!r} is not a parameter such as 'u32 size', 'const void* src' or 's32 coords[2]'")
    const, type_name, mark, name, count, sign, term = match.groups()
    if not count:
        return Parameter(name, _known_type(type_name), mark or "", bool(const))
    elements = _ARITHMETIC[sign](int(count), int(term)) if sign else int(count)
    if elements < 1:
        raise ConformError(f"the array {name!r} has no elements")
    return Parameter(name, _known_type(type_name), "[]", bool(const), elements)


def _known_type(name: str) -> str:
    if name not in TYPES:
        raise ConformError(f"unknown type {name!r}; {suggest(name, TYPES)}")
    return name


def parse_instruction(text: str, signature: Signature) -> str:
    """Tidies the text, and checks that its operands are the signature's parameters."""
    text = " ".join(text.split())
    if not text.endswith(";") or text.count(";") > 1:
        raise ConformError(f"{text!r} is not one instruction with a semicolon at its end")
    mnemonic, _, operands = text[:-1].strip().partition(" ")
    spellings(mnemonic)
    # An optional operand leaves its comma behind.
    operands = re.sub(r"\s*,[\s,]*", ", ", operands).replace(", ]", "]").strip(", ")
    used = set(NAME.findall(operands)) - {"_"}
    declared = {parameter.name for parameter in signature.parameters} | (
        {RESULT} if signature.result != "void" else set()
    )
    if unknown := sorted(used - declared):
        raise ConformError(f"the operand {unknown[0]!r} is no parameter of {signature.wrapper}")
    if unused := sorted(declared - used):
        raise ConformError(f"{mnemonic} has no operand for {unused[0]!r}")
    return f"{mnemonic} {operands}".strip() + ";"
