"""`run --changed`: the tests that an implementation's changes since a commit can reach."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from cccl_conform.base import lexer
from cccl_conform.engine.discovery import Case
from cccl_conform.engine.session import Session
from cccl_conform.implementations import facilities
from cccl_conform.implementations.commits import Change
from cccl_conform.implementations.reach_of_edits import Effect, Tree
from cccl_conform.testfiles.libcudacxx.units import FORCED_HEADERS
from cccl_conform.testfiles.sources import Source

# These define a driver for every function of a header, of which a test instantiates its own.
_DRIVERS = "/support/integers/"
_MODELS = "/support/models/"  # these are named after the wrappers, and call none


def watched_directories(session: Session, cases: Sequence[Case]) -> list[Path]:
    """libcu++'s tests live in the checkout too, and change along with its headers."""
    trees = {case.source.conventions.tree for case in cases if case.source and case.source.conventions}
    tests = [Path(tree.root).parent for tree in trees if tree.root]
    root = session.implementation.root.resolve()
    return [*session.implementation.include_dirs, *(each for each in tests if each.is_relative_to(root))]


def reached_by(changes: Sequence[Change], session: Session, cases: Sequence[Case]) -> list[Case]:
    inputs, implementation = session.inputs, session.implementation
    tree = Tree(implementation.include_dirs, filter(inputs.is_implementation, inputs.digests))
    own = [change for change in changes if inputs.is_implementation(str(change.path))]
    words_in = functools.cache(_words_in)
    edited = {str(change.path) for change in changes}
    chosen = {case for case in cases if _is_edited(case.source, edited)}
    for effect in filter(None, map(tree.effect_of, own)):
        including = [case for case in cases if not case.source or _includes(case.source, effect)]
        if effect.names is None:
            chosen.update(including)
            continue
        mention = re.compile(rf"\b(?:{'|'.join(sorted(effect.names))})\b")
        users = [
            case
            for case in including
            if not case.source
            or case.source.conventions  # those reach code through many layers, and no test is of one header
            or not effect.wholly.isdisjoint(case.source.library_headers)
            or (effect.on_inclusion and case.path.startswith("test/headers/"))
            or (not case.source.directives.usage and _mentions(case.source, mention, effect.names, words_in))
        ]
        # Code that no test uses can still keep a header from compiling.
        chosen.update(users or (case for case in including if _is_of_one_header(case)))
    return [case for case in cases if case in chosen]


def _is_edited(source: Source | None, edited: set[str]) -> bool:
    if not source:
        return bool(edited)
    tree = source.conventions.tree if source.conventions else None
    forced = [*map(tree.support_header, FORCED_HEADERS), f"{tree.root}/CMakeLists.txt"] if tree else []
    configs = [f"{each}/lit.local.cfg" for each in Path(source.path).parents] if tree else []
    return not edited.isdisjoint([source.path, *dict(source.headers), *forced, *configs])


def _includes(source: Source, effect: Effect) -> bool:
    return not effect.headers.isdisjoint(source.library_headers)


def _is_of_one_header(case: Case) -> bool:
    return bool(case.source and "[headers.alone]" in case.source.directives.claim)


def _mentions(
    source: Source, mention: re.Pattern[str], names: set[str], words_in: Callable[[str], frozenset[str]]
) -> bool:
    directory = Path(source.path).parent
    is_of_an_integer_function = directory.parent.name in [each.name for each in facilities.INTEGER_FACILITIES]
    if directory.name in names or mention.search(source.text):
        return True
    headers = (path for path, _ in source.headers if not (is_of_an_integer_function and _DRIVERS in path))
    headers = (path for path in headers if _MODELS not in path)
    return any(not names.isdisjoint(words_in(path)) for path in headers)


def _words_in(path: str) -> frozenset[str]:
    return frozenset(lexer.IDENTIFIER.findall(lexer.code_only(Path(path).read_text(errors="replace"))))
