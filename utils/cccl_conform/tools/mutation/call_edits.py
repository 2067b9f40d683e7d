"""Mistakes that show in some calls only: a second one, or one with a constant, a default or an unusual type."""

from __future__ import annotations

import re
from collections.abc import Iterator
from random import Random

from cccl_conform.implementations.header_text import Definition, Header, split
from cccl_conform.tools.mutation.asm import Asm
from cccl_conform.tools.mutation.mutant import Edit

_SCOPED = re.compile(r"\s*\{(.*\.reg\b.*)\}((?:\s|\\[nt])*)", re.DOTALL)
_LIMITS = (1, 3, 7, 15, 31, 63, 127, 255)

_POWER_OF_TWO = "__builtin_constant_p({b}) && ({b} & ({b} - 1)) == 0"
_ANY_DIVISOR = "__builtin_constant_p({b})"
_ANY_DIVIDEND = "__builtin_constant_p({a})"
# Each is right for most operands.
_SHORTCUTS = {
    "ceil_div": [
        (_POWER_OF_TWO, "({a} + {b} - 1) / {b}"),
        (_POWER_OF_TWO, "static_cast<unsigned>({a}) / {b} + ({a} % {b} != 0)"),
        (_ANY_DIVISOR, "({a} - 1) / {b} + 1"),
        (_ANY_DIVISOR, "{a} / {b} + (({a} & ({b} - 1)) != 0)"),
        (_ANY_DIVIDEND, "({a} + {b} - 1) / {b}"),
        (_ANY_DIVIDEND + " && {a} <= 1", "1"),
    ],
    "round_up": [
        (_POWER_OF_TWO, "({a} + {b} - 1) & ~({b} - 1)"),
        (_POWER_OF_TWO, "({a} | ({b} - 1)) + 1"),
        (_ANY_DIVISOR, "({a} + {b} - 1) / {b} * {b}"),
        (_ANY_DIVIDEND + " && {a} <= 1", "{b}"),
    ],
    "round_down": [
        (_POWER_OF_TWO, "{a} & ~({b} - 1)"),
        (_ANY_DIVISOR + " && {b} % 2 == 0", "{a} - ({a} & ({b} - 1))"),
        (_ANY_DIVIDEND + " && {a} <= 1", "0"),
    ],
}

_STD = "::cuda::std::"
_INDIRECT = r"(?:[\w:]*::)?indirectly_readable<(Offset)>"
_PART_SLIPS = [
    (_INDIRECT, rf"{_STD}is_pointer_v<\1>"),
    (_INDIRECT, rf"{_STD}input_iterator<\1>"),
    (_INDIRECT, rf"(\g<0> && {_STD}is_trivially_copyable_v<\1>)"),
    (r"\*(m_offset|source\(\))(?=\))", r"\1[0]"),
    (r"\*(m_offset|source\(\))(?=\))", r"*&*\1"),
    *((r"Offset>, Iterator(?=>)", rf"\g<0>, use_default, {tag}_system_tag") for tag in ("host", "device", "any")),
    (r"is_convertible_v(?=<tag, std::random_access)", "is_same_v"),
]
_PART_DEMANDS = [
    f"{_STD}is_trivially_copyable_v<{{offset}}>",
    f"{_STD}is_trivially_destructible_v<{{offset}}>",
    "sizeof({offset}) <= sizeof(void*)",
    f"{_STD}is_same_v<typename {_STD}iterator_traits<{{base}}>::iterator_category, {_STD}random_access_iterator_tag>",
    f"{_STD}is_lvalue_reference_v<{_STD}iter_reference_t<{{base}}>>",
]
_CLASS = re.compile(r"template <\w+ (\w+), \w+ (\w+) =[^;{]*\bclass offset_iterator\b[^;{]*\{")


def statement_edits(span: tuple[int, int], asm: Asm, random: Random) -> Iterator[Edit]:
    if scoped := _SCOPED.fullmatch(asm.template):
        change, template = "the braces round its registers are lost", scoped[1]
    else:
        change, lead = random.choice([("a fixed label", "RETRY:"), ("a register outside braces", ".reg .b32 tmp;")])
        change, template = f"it has {change}", rf"{lead}\n\t{asm.template}"
    yield Edit("asm-name", *span, str(asm._replace(template=template)), f"{asm.mnemonic}: {change}")
    for index, operand in enumerate(asm.inputs):
        if operand.constraint == "n":
            value, limit = f"({operand.expression})", random.choice(_LIMITS)
            cut = random.choice([f"{value} & {limit}", f"{value} > {limit} ? {limit} : {value}"])
            new = asm._replace(inputs=(*asm.inputs[:index], operand._replace(expression=cut), *asm.inputs[index + 1 :]))
            yield Edit("immediate", *span, str(new), f"{operand.expression} -> {cut}", (asm, new), limit=limit)


def default_edits(header: Header, definition: Definition) -> Iterator[Edit]:
    code = header.code
    for start, end in split(code, *definition.parameters, ",")[-1:]:
        if default := re.compile(r"=\s*(\S.*?)\s*$", re.DOTALL).search(code, start, end):
            if definition.name != "next":  # the standard's own would take the call, and step once too
                yield Edit("default", *default.span(), "", f"{definition.name} loses its last default argument")
            is_named = bool(header.parameters(definition)[-1][1])
            if default[1][0].isdigit() and is_named:
                yield Edit("default", *default.span(1), f"{default[1]} + 1")
            elif code[start:end].split()[0] == "Offset":
                yield Edit("default", *default.span(1), "Offset{} + 1")
            # The default of an immediate is that of its template parameter.
            for number in header.find(r"(?<=\bint _N32 = )\d+", header.head(definition), definition.name_start):
                yield Edit("default", *number.span(), str(int(number[0]) + 1))


def constant_edits(header: Header, definition: Definition) -> Iterator[Edit]:
    """Constant evaluation is spared, as any test of that would notice. nvcc has no such builtin in device code."""
    at, parameters = definition.body + 1, header.parameters(definition)
    shortcuts = [
        (f"__builtin_constant_p({name}) && {name} {test}", f"{name} = {wrong};")
        for kind, name in parameters
        if kind == "difference_type" and name
        for test, wrong in (("== 1", "0"), ("< 0", f"-{name}"), ("> 1", "1"))
    ]
    if definition.name in _SHORTCUTS and not any(header.calls(definition.name, definition.body, definition.end)):
        a, b = (name for _, name in parameters)
        shortcuts += [
            (test.format(a=a, b=b), f"return {value.format(a=a, b=b)};") for test, value in _SHORTCUTS[definition.name]
        ]
    for test, action in shortcuts:
        text = f"\n#ifndef __CUDA_ARCH__\nif (!__builtin_is_constant_evaluated() && {test}) {{ {action} }}\n#endif\n"
        yield Edit("constant", at, at, text, f"if ({test}) {action}")


def part_edits(header: Header, qualified_name: str) -> Iterator[Edit]:
    """The iterator goes on working with pointers."""
    if not (head := _CLASS.search(header.code)):
        return
    control = f"#include <{{header}}>\nusing It = {qualified_name}<int*, int*>;\n"
    control += "#ifdef __CUDACC__\n__device__\n#endif\nint first(It it) { return *it; }\n"
    for pattern, replacement in _PART_SLIPS:
        if matches := list(header.find(pattern, 0, len(header.code))):
            start, end = matches[0].start(), matches[-1].end()
            new = header.text[start:end]
            for match in reversed(matches):
                new = new[: match.start() - start] + match.expand(replacement) + new[match.end() - start :]
            yield Edit("part", start, end, new, f"{matches[0][0]} -> {matches[0].expand(replacement)}", control=control)
    for demand in _PART_DEMANDS:
        text = f'static_assert({demand.format(base=head[1], offset=head[2])}, "");'
        yield Edit("part", head.end(), head.end(), text, control=control)
