"""Splits a PTX module into its functions, and tells where in the C++ source a line came from."""

from __future__ import annotations

import bisect
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

_HEAD = re.compile(
    r"^((?:\.(?:visible|weak|extern)\s+)*)\.(?:func|entry)\s+(?:\.attribute\([^)]*\)\s*)?(?:\([^)]*\)\s*)?([\w$]+)",
    re.MULTILINE,
)
_AFTER_HEAD = re.compile(r"[;{]")
_BRACE = re.compile(r'//[^\n]*|/\*.*?\*/|"[^"\n]*"|([{}])', re.DOTALL)
_CALL = re.compile(r"\bcall(?:\.uni)?\s+(?:\([^)]*\)\s*,\s*)?([\w$]+)")
_LOC = re.compile(r"\.loc\s+(\d+)\s+(\d+)\s+(\d+)(?:.*inlined_at\s+(\d+)\s+(\d+)\s+(\d+))?")
# clang has no inlined_at. It lists the callers in the comment, as in `// a.h:3:1 @[ b.h:7:2 @[ c.cpp:9:3 ] ]`.
_CALLER = re.compile(r" @\[ (.+?):(\d+)(?::\d+)?(?= @\[ | \])")
_FILE = re.compile(r'^\s*\.file\s+(\d+)\s+"((?:[^"\\]|\\.)*)"(?:\s+"((?:[^"\\]|\\.)*)")?', re.MULTILINE)
# The driver supplies these.
SYSTEM_CALLS = {"vprintf", "malloc", "free", "__assertfail", "__cuda_syscall_aligned_malloc"}


@dataclass(frozen=True)
class Function:
    name: str
    text: str
    offset: int


class Module:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def functions(self) -> dict[str, Function]:
        """Those that it defines."""
        text, functions = self.text, {}
        heads = list(_HEAD.finditer(text))
        for head, limit in zip(heads, [*(head.start() for head in heads[1:]), len(text)], strict=False):
            after = _AFTER_HEAD.search(text, head.end())
            if after and after[0] == "{":
                end = _end_of_block(text, after.start(), limit)
                functions[head[2]] = Function(head[2], text[head.start() : end], head.start())
        return functions

    def reachable(self, roots: Iterable[Function]) -> list[Function]:
        """Those functions and whatever they call or take the address of."""
        found = {function.name: function for function in roots}
        pending = list(found.values())
        while pending:
            for name in set(re.findall(r"\b_Z[\w$]+", pending.pop().text)) & self.functions.keys() - found.keys():
                found[name] = self.functions[name]
                pending.append(found[name])
        return list(found.values())

    def unresolved_calls(self) -> list[tuple[str, int]]:
        """The name and offset of each call to a function that nothing defines."""
        lines = (self.text.rfind("\n", 0, mark.start()) + 1 for mark in re.finditer(r"\.extern", self.text))
        heads = (_HEAD.match(self.text, start) for start in lines)
        declared = {head[2] for head in heads if head and "extern" in head[1]} - SYSTEM_CALLS
        if not declared:
            return []
        external = declared - self.functions.keys()
        return [(call[1], call.start()) for call in _CALL.finditer(self.text) if call[1] in external]

    def offset_of_line(self, line: int) -> int:
        return self._line_offsets[max(0, min(line, len(self._line_offsets)) - 1)]

    def line_at(self, offset: int) -> str:
        return " ".join(self.text[offset : self.text.find("\n", offset)].partition("//")[0].split())

    def function_at(self, offset: int) -> Function | None:
        index = bisect.bisect_right(self._ordered, offset, key=lambda function: function.offset) - 1
        function = self._ordered[index] if index >= 0 else None
        return function if function and offset < function.offset + len(function.text) else None

    def origin(self, offset: int) -> list[tuple[str, int]]:
        """The source line of the code at an offset, then the lines that it was inlined at. Needs line info."""
        function = self.function_at(offset)
        marks = _LOC.findall(self.text, function.offset, offset) if function else []
        chain: list[tuple[str, ...]] = []
        wanted = marks[-1][:3] if marks else None
        for mark in reversed(marks):
            if mark[:3] == wanted:
                chain.append(wanted)
                wanted = mark[3:] if mark[3] else None
        chain += [wanted] if wanted else []
        last = self.text.rfind(".loc\t", 0, offset)
        callers = _CALLER.findall(self.text, last, self.text.find("\n", last)) if marks and last >= 0 else []
        places = [(self._files.get(place[0], ""), int(place[1])) for place in chain]
        return places + [(os.path.normpath(path), int(line)) for path, line in callers]

    @cached_property
    def _ordered(self) -> list[Function]:
        return sorted(self.functions.values(), key=lambda function: function.offset)

    @cached_property
    def _line_offsets(self) -> list[int]:
        return [0, *(newline.end() for newline in re.finditer("\n", self.text))]

    @cached_property
    def _files(self) -> dict[str, str]:
        files = _FILE.findall(self.text)
        return {number: os.path.normpath(_unescape(os.path.join(first, second))) for number, first, second in files}


def _unescape(text: str) -> str:
    return text.encode().decode("unicode_escape").encode("latin-1").decode(errors="replace") if "\\" in text else text


def _end_of_block(text: str, opening: int, limit: int) -> int:
    depth = 0
    for token in _BRACE.finditer(text, opening, limit):
        if token[1]:
            depth += 1 if token[1] == "{" else -1
            if depth == 0:
                return token.end()
    return limit
