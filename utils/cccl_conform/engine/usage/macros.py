"""USER_MACROS and WITH_MACROS: the test compiles with macros defined, or else each one at fault is named."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from cccl_conform.backends.compilers.jobs import Compilation, Goal, Job
from cccl_conform.engine.building import Built
from cccl_conform.engine.usage import names
from cccl_conform.engine.usage.culprits import Names, culprits
from cccl_conform.engine.usage.trials import NoVerdict, Trials
from cccl_conform.model.kinds import Mode
from cccl_conform.model.outcomes import Failure

_LIBCUDACXX = ("cuda", "nv")
_VALUE = "1"
_LISTED_DEFINITION = re.compile(r"#define (\w+)")
_LISTED_FLAG = re.compile(r"-D(\w+)")


def check_listed(trials: Trials) -> list[Failure]:
    assert trials.source.directives.usage

    @functools.cache
    def failures_with(macros: Names) -> list[Failure]:
        return trials.failures(replace(trials.job, flags=(*trials.job.flags, *(f"-D{each}" for each in macros))))

    failing = [macros for macros in trials.source.directives.usage.macro_sets if failures_with(macros)]
    if failing and failures_with(()):
        return failures_with(())
    listed = _named_by_known_defects(trials, _LISTED_FLAG)

    def search(macros: Names) -> Iterator[Names]:
        return culprits(macros, lambda some: bool(failures_with(some)), lambda some: sorted(listed.intersection(some)))

    found = (each for macros in failing for each in search(macros))
    return [
        replace(failure, summary=f"{failure.summary} with {' and '.join(f'-D{each}' for each in macros)}")
        for macros in dict.fromkeys(found)
        for failure in failures_with(macros)
    ]


def _named_by_known_defects(trials: Trials, pattern: re.Pattern[str]) -> set[str]:
    """A search takes many builds, so these macros are tried first."""
    texts = (text for defect in trials.session.expectations.defects for text in defect.fails_with)
    return set(pattern.findall(" ".join(texts)))


def check_users(trials: Trials) -> list[Failure]:
    job = replace(trials.job, goal=Goal.PARSE)
    plain = trials.compile(job)
    if failures := trials.judge(job, plain):
        return failures
    if plain.read is None:
        raise NoVerdict(Built(unresolved=f"{trials.compiler} does not tell which headers it read"))
    return _UserMacros(trials, plain.read).failures()


class _UserMacros:
    def __init__(self, trials: Trials, read: list[str]) -> None:
        source = trials.source
        own = [source.path, *dict(source.headers)]
        trees = tuple(f"{tree}/" for tree in trials.session.inputs.library_trees if tree.name in _LIBCUDACXX)
        library = [path for path in read if path.startswith(trees)]
        if not library:
            raise NoVerdict(Built(unresolved="malformed test: USER_MACROS, but it reads no header of libcu++"))
        others = [path for path in read if not trials.session.inputs.is_implementation(path) and path not in own]
        self._trials = trials
        self._candidates = names.candidates(library, others, own)
        # These come before the macros, since surviving them is not their duty.
        self._standard = [f"#include <{name}>" for name in names.standard_includes(library, others)]
        self._compile: Callable[[Names], Compilation] = functools.cache(
            lambda some: trials.compile(self._job(some), known_to_read=read)
        )
        self._failures_with = functools.cache(lambda some: trials.judge(self._job(some), self._compile(some)))

    def failures(self) -> list[Failure]:
        listed = _named_by_known_defects(self._trials, _LISTED_DEFINITION)
        known = [(name,) for name in self._candidates if name in listed and self._fails((name,))]
        others = tuple(name for name in self._candidates if (name,) not in known)
        if self._fails(others) and self._fails(()):
            cause = self._failures_with(())[0].seen
            raise NoVerdict(Built(unresolved=f"it does not compile after the standard headers that it uses: {cause}"))
        return [self._blame(each) for each in sorted([*known, *culprits(others, self._fails, self._suspects)])]

    def _job(self, macros: Names) -> Job:
        head = [*self._standard, *map(_definition, macros), *self._trials.source.prologue]
        for name in macros:
            lost = f"!defined({name})" if name in names.FUNCTION_LIKE else f"{name} + 0 != {_VALUE}"
            # NVRTC ignores `#pragma push_macro`, with which a library sets a macro aside.
            if self._trials.variant.mode is not Mode.NVRTC:
                head += [f"#if {lost}", f'#error "the macro {name} has lost its definition"', "#endif"]
            head.append(f"#undef {name}")
        return replace(self._trials.job, text=self._trials.text_with(head), goal=Goal.PARSE)

    def _fails(self, macros: Names) -> bool:
        return bool(self._failures_with(macros))

    def _suspects(self, macros: Names) -> list[str]:
        """Those on the line of the first error, which cannot be the consequence of another."""
        for error in self._trials.compiler.errors(self._compile(macros).log)[:1]:
            path, line = error.locations[0]
            lines = (
                names.code_of(path).split("\n")[line - 1 : line] if os.path.isabs(path) and os.path.isfile(path) else []
            )
            return sorted(names.mentioned(" ".join([*lines, error.message])).intersection(macros))
        return []

    def _blame(self, macros: Names) -> Failure:
        """Only the first error counts, as the rest follow from it."""
        definitions = " and ".join(f"`{_definition(name)}`" for name in macros)
        return replace(self._failures_with(macros)[0], summary=f"it does not compile after {definitions}")


def _definition(name: str) -> str:
    return f"#define {name}{names.FUNCTION_LIKE.get(name, f' {_VALUE}')}"
