"""Versions of CCCL, of compilers and of the PTX ISA, and ranges of them."""

from __future__ import annotations

import operator
import re
from dataclasses import dataclass

from cccl_conform.base.errors import ConformError

_DOTTED = r"[0-9]{1,4}(?:\.[0-9]{1,4}){0,2}"
_OPERATORS = {
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
}
_COMPARISON = re.compile(rf"\s*({'|'.join(_OPERATORS)})?\s*({_DOTTED})\s*")


class Version(tuple[int, ...]):
    """Such as 3.0.1 or 9.0. The empty one stands for none, and is false."""

    __slots__ = ()

    @staticmethod
    def parse(text: str) -> Version:
        if not re.fullmatch(_DOTTED, text):
            raise ConformError(f"{text!r} is not a version such as 3.0 or 3.0.3")
        return Version(map(int, text.split(".")))

    def __str__(self) -> str:
        return ".".join(map(str, self))

    def reaches(self, first: Version) -> bool:
        """Parts that it lacks count as 0, so 3.1 reaches 3.1.0."""
        return bool(self) and (*self, 0, 0) >= first

    def is_of(self, series: Version) -> bool:
        return self[: len(series)] == series


NO_VERSION = Version()


@dataclass(frozen=True)
class VersionRange:
    """Comparisons such as `>=3.1, <=3.4`. Each looks at as many parts as it names, so `<=3.4` takes in 3.4.2."""

    comparisons: tuple[tuple[str, Version], ...] = ()

    @staticmethod
    def parse(text: str) -> VersionRange:
        comparisons = []
        for part in text.split(","):
            match = _COMPARISON.fullmatch(part)
            if not match:
                raise ConformError(f"{part.strip()!r} is not a comparison such as >=3.1 or ==3.0.1")
            comparisons.append((match[1] or "==", Version.parse(match[2])))
        return VersionRange(tuple(comparisons))

    def __str__(self) -> str:
        return ", ".join(f"{sign}{bound}" for sign, bound in self.comparisons)

    def __contains__(self, version: Version) -> bool:
        return all(_OPERATORS[sign](version[: len(bound)], bound) for sign, bound in self.comparisons)
