"""Just enough reading of C++ to find the functions of a header. Macros make a real parser no better at that."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cccl_conform.base import lexer

# The body of a macro with parameters stays, since it may define functions.
_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(?:define[ \t]+\w+\([^\n]*|(?:[^\n]*\\\n)*[^\n]*)|\\$", re.MULTILINE)
_BRACKET = re.compile(r"[][(){}]")
_BRACKET_OR_END = re.compile(r"[(){};]")
_ATTRIBUTES = r"(?:[A-Z_]+(?:\([^()]*\))?\s+)*"
_SCOPE = re.compile(
    rf"\b(?:namespace|struct|class)\s+{_ATTRIBUTES}\w+\s*(?:<.*>\s*)?(?::[^:].*)?$|\bnamespace\s*$", re.DOTALL
)
_CALLEE = re.compile(r"\b(operator\s*(?:\w+|\[\]|[^\w\s(]+)|\w+)\s*\($")
_NAMED = re.compile(r"(.*[\s*&])(\w+)", re.DOTALL)
_NOT_A_NAME = re.compile(r"sizeof|noexcept|decltype|alignas|_*[A-Z][A-Z_0-9]*")


def split(code: str, start: int, end: int, separator: str) -> list[tuple[int, int]]:
    """The spans between the separators that are outside all brackets."""
    spans, depth = [], 0
    for mark in re.compile(rf"[][(){{}}]|{separator}").finditer(code, start, end):
        if _BRACKET.match(mark[0]):
            depth += 1 if mark[0] in "([{" else -1
        elif depth == 0:
            spans.append((start, mark.start()))
            start = mark.end()
    return [*spans, (start, end)]


@dataclass(frozen=True)
class Definition:
    """A function with a body. The numbers are offsets into its header."""

    name: str
    start: int
    name_start: int
    parameters: tuple[int, int]
    body: int
    end: int


@dataclass
class Header:
    path: str  # as it is included
    text: str

    @cached_property
    def with_directives(self) -> str:
        return lexer.blanked(self.text)

    @cached_property
    def code(self) -> str:
        return _DIRECTIVE.sub(lambda directive: lexer.spaces(directive[0]), self.with_directives)

    @cached_property
    def definitions(self) -> list[Definition]:
        return list(_find_definitions(self.code))

    def find(self, pattern: str, start: int, end: int) -> Iterator[re.Match[str]]:
        return re.compile(pattern).finditer(self.code, start, end)

    def calls(self, callee: str, start: int, end: int) -> Iterator[tuple[int, int, int]]:
        """For each `callee(...)`: where it starts, and where the text between its parentheses starts and ends."""
        for call in self.find(rf"\b(?:{callee})\s*\(", start, end):
            yield call.start(), call.end(), lexer.closing(self.code, call.end() - 1)

    def head(self, definition: Definition) -> int:
        """Where its own text starts. A macro that opens the namespace is parted from it by an empty line."""
        start = max(definition.start, self.text.rfind("\n\n", 0, definition.name_start))
        return next(self.find(r"\S", start, definition.end)).start()

    def parameters(self, definition: Definition) -> list[tuple[str, str]]:
        """The type and the name of each. An array or a parameter without a name has an empty one."""
        texts = (self.code[start:end].partition("=")[0] for start, end in split(self.code, *definition.parameters, ","))
        matches = ((text.strip(), _NAMED.fullmatch(text.strip())) for text in texts if text.strip())
        return [(match[1].strip(), match[2]) if match else (text, "") for text, match in matches]

    def dispatch_arms(self, definition: Definition, on_device: bool) -> list[range]:
        dispatches = self.calls(r"NV_IF_ELSE_TARGET(?=\(\s*NV_IS_DEVICE)", definition.body, definition.end)
        return [range(*split(self.code, first, last, ",")[1 if on_device else 2]) for _, first, last in dispatches]

    def change(self, start: int, end: int, new: str) -> str:
        return " -> ".join(" ".join(text.split()) or "nothing" for text in (self.text[start:end], new))


def read_header(root: Path, path: str) -> Header:
    return Header(path, (root / path).read_text(encoding="utf-8", errors="surrogateescape"))


def _find_definitions(code: str) -> Iterator[Definition]:
    start = position = 0
    named: tuple[str, int, tuple[int, int]] | None = None
    while mark := _BRACKET_OR_END.search(code, position):
        position = mark.end()
        if mark[0] == "(":
            end = lexer.closing(code, mark.start())
            callee = _CALLEE.search(code, max(start, position - 120), position)
            if not named and callee and not _NOT_A_NAME.fullmatch(callee[1]):
                named = (callee[1], callee.start(), (position, end))
            position = end + 1
            continue
        if mark[0] == "{" and (named or not _SCOPE.search(code[start : mark.start()])):
            position = lexer.closing(code, mark.start()) + 1
            if named:
                yield Definition(named[0], start, named[1], named[2], mark.start(), position)
        start, named = position, None
