"""Which of an implementation's headers and names can behave differently after some edits. It errs towards more."""

from __future__ import annotations

import functools
import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cccl_conform.base import lexer
from cccl_conform.implementations.commits import Change
from cccl_conform.implementations.entities import Entity, Outline, is_conditional

_INCLUDE = re.compile(r'#[ \t]*include[ \t]*[<"]([^>"\n]*)[>"]')
_COMPUTED_INCLUDE = re.compile(r"#[ \t]*include[ \t]+\w")
_KEYWORDS = {"if", "else", "return", "const", "constexpr", "volatile", "static_cast", "sizeof", "true", "false", "auto"}
_KEYWORDS |= {"bool", "char", "short", "int", "long", "signed", "unsigned", "void", "for", "while"}


@dataclass
class Effect:
    """Of the edit of one file."""

    headers: frozenset[str]  # those that include it, as #include names them
    names: set[str] | None = field(default_factory=set)  # None if any code that includes it may be affected
    on_inclusion: bool = False  # it may change what merely including a header does, with some macro or flag
    wholly: frozenset[str] = frozenset()  # code that also includes one of these may be affected, whatever it names


class Tree:
    def __init__(self, include_dirs: Sequence[Path], files: Iterable[str]) -> None:
        self._include_dirs = include_dirs
        self._texts = {self._name_of(Path(file)): _read(file) for file in files}
        self._outline = functools.cache(lambda name: Outline.of(self._texts[name]))
        self._words = functools.cache(lambda name: frozenset(lexer.IDENTIFIER.findall(self._texts.get(name, ""))))
        self._includers: dict[str, set[str]] = defaultdict(set)
        for name, text in self._texts.items():
            for included in _INCLUDE.findall(text):
                self._includers[included].add(name)
                self._includers[os.path.normpath(os.path.join(os.path.dirname(name), included))].add(name)
        self._computing = {name for name, text in self._texts.items() if _COMPUTED_INCLUDE.search(text)}

    def effect_of(self, change: Change) -> Effect | None:
        """None if only comments and spacing have changed."""
        own = self._name_of(change.path)
        headers = self._including(own)
        if change.before is None or change.after is None:
            return Effect(headers | self._asking_for(own), None, on_inclusion=True)
        before, after = Outline.of(change.before), Outline.of(change.after)
        if before == after:
            return None
        old, new = Counter(before.entities), Counter(after.entities)
        edited = [*(old - new), *(new - old)]
        if before.directives != after.directives or not edited:
            differing = set(before.directives) ^ set(after.directives)
            if not differing or not all(map(is_conditional, differing)) or _guards_a_directive(after):
                return Effect(headers, None, on_inclusion=True)
            edited = [*old, *new]
        on_inclusion = before.directives != after.directives or _shows_on_inclusion(before, after, edited)
        if not all(entity.name for entity in edited):
            return Effect(headers, None, on_inclusion)
        names, ends = self._users_of({entity.name for entity in edited}, own, headers)
        return Effect(headers, names, on_inclusion, frozenset().union(*map(self._including, ends)))

    def _users_of(self, edited: set[str], own: str, including: frozenset[str]) -> tuple[set[str], set[str]]:
        """Those, the names of whatever mentions one of them, and so on. Also the headers in which the trail ends:
        at a macro, at something without a name, or in another library, whose names would match too much."""
        holding: dict[str, list[str]] = defaultdict(list)
        for header in (each for each in self._read_with(including) if each in including or _level(each) >= _level(own)):
            for word in self._words(header):
                holding[word].append(header)
        names, pending, ends = set(edited), list(edited), set()
        while pending:
            word = pending.pop()
            for header in holding[word]:
                outline = self._outline(header)
                users = {entity.name for entity in outline.entities if word in entity.words}
                in_macro = any(
                    word in lexer.IDENTIFIER.findall(each) for each in outline.directives if "define" in each
                )
                if in_macro or "" in users or (users and _level(header) != _level(own)):
                    ends.add(header)
                else:
                    pending += users - names
                    names |= users
        return names, ends

    def _including(self, header: str) -> frozenset[str]:
        # Thrust picks the headers of a system by macros.
        reached = {header, *(self._computing if "/system/" in header else ())}
        pending = list(reached)
        while pending:
            includers = self._includers[pending.pop()] - reached
            pending += includers
            reached |= includers
        return frozenset(reached)

    def _read_with(self, headers: frozenset[str]) -> frozenset[str]:
        """Those, and all that they include: a header can use what came before it without including that."""
        while more := {name for name in self._texts.keys() - headers if not headers.isdisjoint(self._includers[name])}:
            headers |= more
        return headers

    def _asking_for(self, header: str) -> frozenset[str]:
        asking = (name for name, text in self._texts.items() if header in text)
        return frozenset().union(*map(self._including, asking))

    def _name_of(self, path: Path) -> str:
        prefixes = [f"{each}/" for each in self._include_dirs if str(path).startswith(f"{each}/")]
        return str(path).removeprefix(max(prefixes, key=len))


def _level(header: str) -> int:
    """Thrust and CUB use each other and libcu++, which uses them only where it includes them."""
    return int(header.startswith(("thrust/", "cub/")))


def _read(file: str) -> str:
    try:
        return Path(file).read_text(errors="replace")
    except OSError:  # no compiler could read it either
        return ""


def _guards_a_directive(outline: Outline) -> bool:
    """Whether a conditional may also decide on a macro or an include. The header's own guard is one #define."""
    return sum(not is_conditional(each) for each in outline.directives) > 1


def _shows_on_inclusion(before: Outline, after: Outline, edited: Collection[Entity]) -> bool:
    if [each.head for each in before.entities] != [each.head for each in after.entities]:
        return True
    old, new = ([each for each in outline.entities if each in edited] for outline in (before, after))
    added = _code_words(new) - _code_words(before.entities) - _KEYWORDS
    conditions = [[line for each in side for line in re.findall(r"#[^\n]*\n", each.body)] for side in (old, new)]
    # A user's macro could replace a name that is not reserved.
    return conditions[0] != conditions[1] or any(not each.startswith("__") for each in added)


def _code_words(entities: Iterable[Entity]) -> set[str]:
    return {word for each in entities for word in lexer.IDENTIFIER.findall(lexer.code_only(f"{each.head} {each.body}"))}
