"""Tells C++ code from its comments and literals. Every function keeps the line numbers."""

from __future__ import annotations

import re

IDENTIFIER = re.compile(r"[A-Za-z_]\w*")

# Each alternative starts with a literal character, which lets the search skip plain code quickly.
_COMMENT_OR_LITERAL = re.compile(
    r"//[^\n\\]*(?:\\.[^\n\\]*)*"
    r"|/\*.*?\*/"
    r'|"(?<=R")([^()\\\s]{0,16})\(.*?\)\1"'
    r'|"(?:[^"\\\n]|\\.)*"'
    r"|'(?<![0-9a-fA-F]')(?:[^'\\\n]|\\.)*'",  # after a digit it is a separator, as in 1'000
    re.DOTALL,
)
_BRACKET = re.compile(r"[][(){}]")
_BRACE = re.compile(r"[{}]")


def without_comments(text: str) -> str:
    return _COMMENT_OR_LITERAL.sub(lambda match: " " + _newlines(match) if _is_comment(match) else match[0], text)


def code_only(text: str) -> str:
    """Without comments, and with each literal as `""`."""
    return _COMMENT_OR_LITERAL.sub(lambda match: (" " if _is_comment(match) else '""') + _newlines(match), text)


def blanked(text: str) -> str:
    """At the same offsets: comments and the insides of string literals become spaces."""

    def blank(match: re.Match[str]) -> str:
        if _is_comment(match):
            return spaces(match[0])
        return f'"{spaces(match[0][1:-1])}"' if match[0][0] == '"' else match[0]

    return _COMMENT_OR_LITERAL.sub(blank, text)


def spaces(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def closing(code: str, opening: int) -> int:
    """The offset of the bracket that closes the one at `opening`, or else the end of the code."""
    depth = 0
    for bracket in (_BRACE if code[opening] == "{" else _BRACKET).finditer(code, opening):
        depth += 1 if bracket[0] in "([{" else -1
        if depth == 0:
            return bracket.start()
    return len(code)


def _is_comment(match: re.Match[str]) -> bool:
    return match[0][0] == "/"


def _newlines(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")
