"""Copies the headers that have known defects, with a mark at the start of each defective function."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base import digests, lexer
from cccl_conform.base.paths import SUPPORT
from cccl_conform.implementations.header_text import Definition, Header, read_header
from cccl_conform.implementations.reach import Known, Reach

MARKS_HEADER = SUPPORT / "audit" / "marks.h"  # it is included first: some marked headers are inside a namespace
TRACE = "-DCCCL_CONFORM_TRACE_"  # and the side
_HELPER = re.compile(r"\b(?=(?:is_same|is_integer|is_signed|is_unsigned|any_underaligned|mentions|has_\w+)\b)")
_TEMPLATE = re.compile(r"\btemplate\s*<|\b_CCCL_TEMPLATE\(")
_TYPE_PARAMETER = re.compile(r"[<(,]\s*(?:class|typename)\s+(\w+)\s*[,>=)]")
_NAMED_PARAMETER = re.compile(r"[\s&*](__\w+)\s*(?=,|\)|$)")
_ADDED = "CcclConformMark"

_Insertion = tuple[int, str]


@dataclass(frozen=True)
class Mark:
    known: Known
    function: str


@dataclass(frozen=True)
class MarkedHeaders:
    directory: Path  # it goes first on the include path
    marks: tuple[Mark, ...]  # by number
    digest: str

    @staticmethod
    def write(directory: Path, include_dirs: Sequence[Path], defects: Sequence[Known]) -> MarkedHeaders:
        by_header: dict[tuple[Path, str], list[Known]] = defaultdict(list)
        for known in defects:
            for pattern in known.reach.headers if known.reach else ():
                for root in include_dirs:
                    for path in sorted(root.glob(pattern)):
                        by_header[root, str(path.relative_to(root))].append(known)
        marks: list[Mark] = []
        texts = {}
        for (root, name), own in by_header.items():
            header = read_header(root, name)
            if insertions := dict.fromkeys(_insertions(header, own, marks)):
                texts[name] = _inserted(header.text, list(insertions))
        directory.mkdir()
        for name, text in texts.items():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            (directory / name).write_text(text, encoding="utf-8", errors="surrogateescape")
        return MarkedHeaders(directory, tuple(marks), digests.of_values(texts, MARKS_HEADER.read_text()))


def _insertions(header: Header, defects: Sequence[Known], marks: list[Mark]) -> Iterator[_Insertion]:
    """Adds to `marks`."""
    for definition in header.definitions:
        name, head = definition.name.replace(" ", ""), header.code[header.head(definition) : definition.body]
        for known in defects:
            assert known.reach
            if not known.is_of(name) or not re.search(known.reach.signature, head):
                continue
            argument, insertion = _template_argument(header, definition, known.reach)
            if insertion:
                yield insertion
            types = [
                f"decltype({each})" for each in _NAMED_PARAMETER.findall(header.code[slice(*definition.parameters)])
            ]
            condition = _HELPER.sub("::cccl_conform_audit::", known.reach.when).replace("$*", ", ".join(types))
            yield (
                definition.body + 1,
                f" CCCL_CONFORM_MARK({len(marks)}, ({condition}), {', '.join([argument, *types])});",
            )
            marks.append(Mark(known, name))


def _template_argument(header: Header, definition: Definition, reach: Reach) -> tuple[str, _Insertion | None]:
    """A type that keeps the mark from being looked at until the function is used, and the edit that makes one."""
    if reach.depends_on:
        return reach.depends_on, None
    start = header.head(definition)
    if named := _TYPE_PARAMETER.search(header.code, start, definition.name_start):
        return named[1], None
    template = _TEMPLATE.search(header.code, start, definition.name_start)
    if not template:
        return _ADDED, (start, f"template <class {_ADDED} = void> ")
    return _ADDED, (_end_of_parameters(header.code, template.end() - 1), f", class {_ADDED} = void")


def _end_of_parameters(code: str, opening: int) -> int:
    if code[opening] == "(":
        return lexer.closing(code, opening)
    depth, position = 0, opening
    while position < len(code) and (depth := depth + (code[position] == "<") - (code[position] == ">")):
        position = (lexer.closing(code, position) if code[position] == "(" else position) + 1
    return position


def _inserted(text: str, insertions: list[_Insertion]) -> str:
    parts, position = [], 0
    for offset, addition in sorted(insertions, key=lambda each: each[0]):
        parts += [text[position:offset], addition]
        position = offset
    return "".join([*parts, text[position:]])
