"""Matches names against lists of shell patterns."""

from __future__ import annotations

import fnmatch
import functools
import re


def matches_any(text: str, patterns: tuple[str, ...], prefix: str = "") -> bool:
    """`prefix` comes before each pattern."""
    return bool(patterns) and bool(_compiled(patterns, prefix).match(text))


@functools.cache  # Python 3.10's fnmatch remembers only 256 patterns, and the suite has more
def _compiled(patterns: tuple[str, ...], prefix: str) -> re.Pattern[str]:
    return re.compile("|".join(fnmatch.translate(prefix + pattern) for pattern in patterns))
