"""Small pieces of wording that all reports share."""

from __future__ import annotations

import re

# Terminals obey these, XML forbids most of them, and some reverse the text around them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str, limit: int = 300) -> str:
    line = " ".join(printable(text).split())
    return line if len(line) <= limit else line[: limit - 3] + "..."


def with_type_names(text: str) -> str:
    """NVIDIA's front end describes the 128-bit integers instead of naming them."""
    text = text.replace("**128-BIT SIGNED INTEGER**", "__int128")
    return text.replace("**128-BIT UNSIGNED INTEGER**", "unsigned __int128")


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def web_address(link: str) -> str:
    """The link if it is safe to follow. A result file can hold any text there."""
    return link if re.fullmatch(r"https?://[\w./:?=&%#~+-]+", link, re.ASCII) else ""
