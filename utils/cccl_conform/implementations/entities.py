"""Splits a header into what it declares at namespace scope, so that an edit can be traced by names."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from cccl_conform.base import lexer

_DIRECTIVE = re.compile(r"^[ \t]*#(?:[^\n\\]|\\.)*", re.DOTALL | re.MULTILINE)
_MARK = re.compile(r"[({};]")
_OPENS_NAMESPACE = re.compile(r'\bnamespace\b[\w\s:]*$|extern\s*"[^"]*"\s*$')
_CLASS = re.compile(
    r"\b(?:struct|class|union|enum\s+class)\s+(?:_[A-Z_]+\b(?:\([^()]*\))?\s*|[A-Z_]+\([^()]*\)\s*)*(\w+)"
)
_CALLEE = re.compile(r"(\w+)\s*\(")
_NOT_A_NAME = re.compile(r"sizeof|noexcept|decltype|alignas|requires|__\w+__|_*[A-Z][A-Z_0-9]*")
_IN_CAPITALS = re.compile(r"\b(?:int|void|bool)\s+([A-Z]\w*)\s*\(\)$")  # after a type, it is no macro
_VARIABLE = re.compile(r"(\w+)\s*(?:\[[^\]]*\]\s*)?(?:=|$)")
_BRACKETED = re.compile(r"<[^<>]*>|\([^()]*\)")


@dataclass(frozen=True)
class Entity:
    head: str  # up to its body, or all of it
    body: str

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(lexer.IDENTIFIER.findall(f"{self.head} {self.body}"))

    @cached_property
    def name(self) -> str:
        """Empty if code can use it without naming it, as with an operator."""
        head = _outline(self.head)
        if re.search(r"\b(?:operator|static_assert|using\s+namespace|enum(?!\s+class))\b", head):
            return ""
        if found := _CLASS.search(head):
            return found[1]
        callees = (name for name in _CALLEE.findall(head.partition("=")[0]) if not _NOT_A_NAME.fullmatch(name))
        other = _IN_CAPITALS.search(head) or _VARIABLE.search(head)
        return next(callees, other[1] if other else "")


@dataclass(frozen=True)
class Outline:
    """Of one header. Comments and spacing are left out."""

    entities: tuple[Entity, ...]
    directives: tuple[str, ...]  # outside the bodies, each conditional one with the entity before which it stands

    @staticmethod
    def of(text: str) -> Outline:
        whole = lexer.blanked(text)
        code = _DIRECTIVE.sub(lambda each: lexer.spaces(each[0]), whole)
        spans = list(_spans(code))
        entities = [Entity(_plain(text, *span[:2], directives=False), _plain(text, *span[1:])) for span in spans]
        directives = [
            " ".join(lexer.without_comments(text[slice(*each.span())]).split())
            + (f" @{sum(body <= each.start() for _, body, _ in spans)}" if is_conditional(each[0]) else "")
            for each in _DIRECTIVE.finditer(whole)
            if not any(body <= each.start() < end for _, body, end in spans)
        ]
        return Outline(tuple(entities), tuple(directives))


def is_conditional(directive: str) -> bool:
    return bool(re.match(r"\s*#\s*(?:if|el|endif)", directive))


def _plain(text: str, start: int, end: int, directives: bool = True) -> str:
    code = lexer.without_comments(text[start:end])
    lines = (code if directives else _DIRECTIVE.sub("", code)).split("\n")
    # A directive ends with its line.
    return " ".join(" ".join(line.split()) + "\n" * line.lstrip().startswith("#") for line in lines if line.strip())


def _spans(code: str) -> Iterator[tuple[int, int, int]]:
    """Where each entity starts, where its body does, and where it ends. A namespace's braces count as entities."""
    start = position = 0
    while mark := _MARK.search(code, position):
        body = position = mark.end()
        if mark[0] == "(":
            position = lexer.closing(code, mark.start()) + 1
            continue
        if mark[0] == "{" and not _OPENS_NAMESPACE.search(code, start, mark.start()):
            body, position = mark.start(), lexer.closing(code, mark.start()) + 1
        if code[start:position].strip() != ";":
            yield start, body, position
        start = position
    if code[start:].strip():
        yield start, len(code), len(code)


def _outline(head: str) -> str:
    """Without what stands in angle brackets and parentheses."""
    previous = None
    while head != previous:
        previous, head = head, _BRACKETED.sub(lambda each: "\0" if each[0][0] == "(" else " ", head)
    return head.replace("\0", "()").rstrip("; ")
