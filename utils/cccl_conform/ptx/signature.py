"""What the checks need from a probe's C++ signature: names, widths and signs."""

from __future__ import annotations

import platform
import re
from functools import lru_cache
from typing import NamedTuple

from cccl_conform.base.errors import MalformedTest

_CHAR_IS_SIGNED = platform.machine().lower() not in ("aarch64", "arm64", "ppc64le")
_NOISE = re.compile(r"\[\[.*?\]\]|\b(?:const|volatile|struct|typename|__restrict__)\b|(?:::)?\b(?:cuda::)?std::")
_TEMPLATE_ARGUMENTS = re.compile(r"<[^<>]*>")
_DECLARATION = re.compile(r"([\w:\s]+?)\s*(?:\(\s*([*&])\s*(\w+)\s*\)|([*&\s]*)\b(\w+))\s*((?:\[[^\]]*\]\s*)*)")
_FIXED_WIDTH = re.compile(r"(?:__)?(u?)int(8|16|32|64|128)_t")
_INTEGER_WORDS = {"char": 8, "short": 16, "long": 64, "__int128": 128, "int": 32, "signed": 32, "unsigned": 32}


class ValueType(NamedTuple):
    width: int  # 0 for a class, whose size only the compiler knows
    signed: bool = False
    boolean: bool = False


ADDRESS = ValueType(64)
_NAMED_TYPES = {
    "bool": ValueType(8, boolean=True),
    "float": ValueType(32),
    "double": ValueType(64),
    "size_t": ValueType(64),
    "uintptr_t": ValueType(64),
    "ptrdiff_t": ValueType(64, signed=True),
    "intptr_t": ValueType(64, signed=True),
    "byte": ValueType(8),
    "char8_t": ValueType(8),
    "char16_t": ValueType(16),
    "char32_t": ValueType(32),
    "wchar_t": ValueType(32, signed=_CHAR_IS_SIGNED),
}


class Parameter(NamedTuple):
    name: str
    type: ValueType  # of what it refers to, if it is indirect
    indirection: str = ""  # "*" or "&"


class Signature(NamedTuple):
    name: str
    result: ValueType | None
    parameters: tuple[Parameter, ...]


def parse_signature(text: str) -> Signature:
    """`text` runs from the return type to the parenthesis that closes the parameters."""
    plain, replaced = _NOISE.sub(" ", text), 1
    while replaced:
        plain, replaced = _TEMPLATE_ARGUMENTS.subn(" ", plain)
    head, _, rest = plain.partition("(")
    function = _parse_declaration(head.strip())
    declarations = [" ".join(piece.split()) for piece in rest.rpartition(")")[0].split(",")]
    parameters = () if declarations in ([""], ["void"]) else tuple(map(_parse_declaration, declarations))
    result = ADDRESS if function.indirection else None if "void" in head.split() else function.type
    return Signature(function.name, result, parameters)


@lru_cache(maxsize=1024)
def _parse_declaration(text: str) -> Parameter:
    match = _DECLARATION.fullmatch(text)
    if not match or (match[5] in _INTEGER_WORDS):
        raise MalformedTest(f"cannot read {text!r} in a probe's signature as a type and a name")
    marks = (match[2] or match[4]).replace("&&", "&").replace(" ", "").strip() or ("*" if match[6] else "")
    return Parameter(match[3] or match[5], ADDRESS if len(marks) > 1 else _value_type(match[1].split()), marks[-1:])


def _value_type(words: list[str]) -> ValueType:
    if fixed := _FIXED_WIDTH.fullmatch(words[-1]):
        return ValueType(int(fixed[2]), signed=not fixed[1])
    if words[-1] in _NAMED_TYPES:
        return _NAMED_TYPES[words[-1]]
    width = next((width for word, width in _INTEGER_WORDS.items() if word in words), 0)
    return ValueType(width, _CHAR_IS_SIGNED if words == ["char"] else bool(width) and "unsigned" not in words)
