"""The directives that have a test built in one of the ways in which users build a header."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from cccl_conform.base.errors import MalformedTest
from cccl_conform.model.kinds import Mode, Word


class Way(Word):
    LINKS = "LINKS"
    NO_WARNINGS = "NO_WARNINGS"
    USER_MACROS = "USER_MACROS"
    WITH_MACROS = "WITH_MACROS"
    CPP_FILE = "CPP_FILE"
    ANY_ORDER = "ANY_ORDER"


WITH_MACROS = Way.WITH_MACROS.value
USAGE_FLAGS = frozenset(way.value for way in Way if way is not Way.WITH_MACROS)

_MODES = {Way.LINKS: (Mode.HOST, Mode.DEVICE), Way.CPP_FILE: (Mode.DEVICE,)}
_FEWEST_INCLUDES = {Way.LINKS: 1, Way.USER_MACROS: 1, Way.ANY_ORDER: 2}
_CONDITIONAL = re.compile(r"\{\{if ([^:{}]+): +([^{}]+)\}\}")
_DEFINITION = re.compile(r"[A-Za-z_]\w*(?:=[\w.]+)?")


@dataclass(frozen=True)
class Usage:
    way: Way
    macro_lines: tuple[str, ...] = ()

    @staticmethod
    def parse(found: Mapping[str, Sequence[str]]) -> Usage | None:
        """`found` has the values of a file's directives."""
        ways = [way for way in Way if way.value in found]
        if len(ways) > 1:
            raise MalformedTest(f"{ways[0]} and {ways[1]} each need a file of their own")
        lines = tuple(found.get(WITH_MACROS, ()))
        for word in _CONDITIONAL.sub(r" \2 ", " ".join(lines)).split():
            if not _DEFINITION.fullmatch(word):
                raise MalformedTest(f"{WITH_MACROS}: {word!r} is not NAME, NAME=VALUE or {{{{if feature: NAME...}}}}")
        return Usage(ways[0], lines) if ways else None

    @property
    def modes(self) -> tuple[Mode, ...]:
        return _MODES.get(self.way, tuple(Mode))

    @property
    def requires(self) -> tuple[str, ...]:
        return ("nvcc",) if self.way is Way.CPP_FILE else ()

    @property
    def macro_sets(self) -> list[tuple[str, ...]]:
        """Once it is settled."""
        return [tuple(line.split()) for line in self.macro_lines if line.strip()]

    def settled(self, holds: Callable[[str], bool]) -> Usage:
        """With each `{{if feature: ...}}` kept or dropped."""
        lines = (_CONDITIONAL.sub(lambda it: f" {it[2]} " if holds(it[1]) else " ", line) for line in self.macro_lines)
        settled = replace(self, macro_lines=tuple(lines))
        if self.way is Way.WITH_MACROS and not settled.macro_sets:
            raise MalformedTest(f"{WITH_MACROS}: none of its macros applies to this run")
        return settled

    def check_file(self, leading_includes: int, self_contained: bool) -> None:
        if leading_includes < (fewest := _FEWEST_INCLUDES.get(self.way, 0)):
            raise MalformedTest(f"{self.way} needs a file that starts with at least {fewest} #include")
        if self.way is Way.LINKS and not self_contained:
            raise MalformedTest("LINKS puts the code after the leading includes in a namespace, which it cannot be")
