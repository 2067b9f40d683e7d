"""Mistakes in the statements of a function's body."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cccl_conform.base import lexer
from cccl_conform.implementations.header_text import Definition, Header, split
from cccl_conform.tools.mutation.mutant import Edit

ASSERTION = r"(?:_\w*_ASSERT|assert)"
_ONLY_AN_ASSERTION = re.compile(rf"\)\s*\{{\s*{ASSERTION}\([^;]*;\s*\}}(?!\s*else)")
_TERM = r"(?<![\w.>:*])[a-z_][\w.]*(?:\(\))?(?![\w.(<{:])"
_AS_WIDE_AS_INT = re.compile(r"(?:const )?(?:int|unsigned|[\w:]*int32_t)")
# Spaces around an operator tell it from a template's bracket or a declarator.
_SLIPS = [
    ("off-by-one", r"(?<= )([<>])=(?= )", r"\1"),
    ("off-by-one", r"(?<= )([<>])(?= )", r"\1="),
    ("off-by-one", r" [-+] 1\b|\b1 \+ ", ""),
    ("off-by-one", r"(?<= [-+]= )(\w+)(?=;)", r"\1 + 1"),
    ("off-by-one", r"(?<=[ \[])0(?=[;\]])", "1"),
    ("sign", r"(?<= )\+(?==? )", "-"),
    ("sign", r"(?<= )-(?==? )", "+"),
    ("sign", r"\+\+", "--"),
    ("sign", r"--", "++"),
    ("sign", r"\bis_signed", "is_unsigned"),
    ("overflow", r"\bmake_unsigned_t", "make_signed_t"),
    ("operand", r"(?<= )==(?= )", "!="),
    ("operand", r"(?<= )!=(?= )", "=="),
    ("operand", r"(?<= )/(?= )", "%"),
    ("operand", r"(?<= )&(?= )", "|"),
    ("operand", r"(?<= )[|^](?= )", "&"),
    ("operand", r"(?<=::)min(?=\(\w)", "max"),
    ("operand", r"\bother\.", "this->"),
    ("operand", rf" \+ {_TERM}", ""),
    ("swap", rf"({_TERM}) ([-/]) ({_TERM})", r"\3 \2 \1"),
]


def branch_edits(header: Header, definition: Definition) -> Iterator[Edit]:
    for _, first, last in header.calls(r"if(?:\s+constexpr)?", definition.body, definition.end):
        condition = header.text[first:last]
        yield Edit("branch", first, last, f"({condition}) && false")


def concerns_assertions(header: Header, edit: Edit) -> bool:
    """Whether it edits an assertion, or turns off a branch that holds nothing else."""
    if edit.kind != "branch":
        return edit.kind == "assertion"
    return bool(_ONLY_AN_ASSERTION.match(header.code, edit.end))


def expression_edits(header: Header, definition: Definition, narrow_type: str) -> Iterator[Edit]:
    """`narrow_type` is an integer type too small for the function's values."""
    span = definition.body, definition.end
    assertions = [(first, last) for _, first, last in header.calls(ASSERTION, *span)]
    skipped = [(first, last) for _, first, last in header.calls(r"static_assert|decltype|asm(?:\s+volatile)?", *span)]
    preconditions = [each for each in assertions if _is_precondition(header, definition, header.code[slice(*each)])]
    for edit in (*_slips(header, definition), *_value_edits(header, definition, narrow_type)):
        if any(first <= edit.start < last for first, last in preconditions):
            yield edit._replace(kind="assertion")
        elif not any(first <= edit.start < last for first, last in (*assertions, *skipped)):
            yield edit
    for first, last in preconditions:
        start, end = split(header.code, first, last, ",")[0]
        yield Edit("assertion", start, end, "true")


def _is_precondition(header: Header, definition: Definition, assertion: str) -> bool:
    """Any other assertion checks the library's own work, and no caller can make it fire."""
    parameters = {name for _, name in header.parameters(definition)}
    return not definition.name.startswith("__") and not parameters.isdisjoint(lexer.IDENTIFIER.findall(assertion))


def _slips(header: Header, definition: Definition) -> Iterator[Edit]:
    for kind, pattern, replacement in _SLIPS:
        for match in header.find(pattern, definition.body, definition.end):
            yield Edit(kind, *match.span(), match.expand(replacement))


def _value_edits(header: Header, definition: Definition, narrow_type: str) -> Iterator[Edit]:
    code, text, span = header.code, header.text, (definition.body, definition.end)
    declared = {name: kind for kind, name in header.parameters(definition)}
    for cast, first, last in header.calls(r"static_cast<(?!bool>)[^()]*>", *span):
        types = (code[cast:first].partition("<")[2].rpartition(">")[0], declared.get(code[first:last], ""))
        # Nothing is lost on the way through an int from, or to, a type of the same width.
        if narrow_type != "int" or not any(map(_AS_WIDE_AS_INT.fullmatch, types)):
            yield Edit("width", first, last, f"static_cast<{narrow_type}>({text[first:last]})")
    for _, first, last in header.calls(r"ceil_div|round_up|round_down", *span):
        arguments = split(code, first, last, ",")
        if len(arguments) == 2:
            yield Edit("swap", first, last, ", ".join(text[start:end].strip() for start, end in arguments[::-1]))
    parameters = [re.findall(r"\w+", code[slice(*each)]) for each in split(code, *definition.parameters, ",")]
    for statement in header.find(r"\breturn (?!\*this;)([^;]+);", *span):
        start, end = statement.span(1)
        yield Edit("result", start, end, f"({text[start:end]}) + 1")
        if definition.name == "ceil_div" and "/" in code[slice(*span)] and len(parameters) == 2:
            a, b = (words[-1] for words in parameters)
            yield Edit("overflow", start, end, f"({a} + {b} - 1) / {b}")
