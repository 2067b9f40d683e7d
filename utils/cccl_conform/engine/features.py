"""Evaluates REQUIRES, UNSUPPORTED and XFAIL. Unlike in plain lit, an unknown feature is an error."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from lit.BooleanExpression import BooleanExpression

from cccl_conform.backends.compilers import COMPILERS
from cccl_conform.base.errors import MalformedTest
from cccl_conform.base.versions import Version
from cccl_conform.engine.session import Session
from cccl_conform.model.kinds import Mode, NotRun
from cccl_conform.testfiles.directives import Directives
from cccl_conform.testfiles.sources import Source

_CONDITIONAL = re.compile(r"if ([^:]+): +(.+)")
_NAME = re.compile(r"[^\s()!&|]+")
_OWN_ITERATOR = "own-offset-iterator"
# libcu++'s tests rule out the older standards by name.
_STANDARDS = ("c++98", "c++03", "c++11", "c++14", "c++17", "c++20", "c++23")


@dataclass(frozen=True)
class Exclusion:
    """Why a test is not built."""

    kind: NotRun
    reason: str


class Features:
    def __init__(self, session: Session, mode: Mode, version: Version, std: int) -> None:
        """`version` is the CCCL version that the implementation is taken to have."""
        compiler = session.toolchain.compilers[mode]
        self._fixed = dict.fromkeys((*Mode, *COMPILERS, *_STANDARDS), False)
        self._fixed.update(dict.fromkeys((mode, compiler.kind, f"c++{std}", "true"), True))
        self._fixed[_OWN_ITERATOR] = session.implementation.has_own_offset_iterator
        self._versions = {"cccl": version, "cuda": compiler.cuda, "ptx-isa": compiler.ptx_isa}
        self._values: dict[str, bool] = {}

    def exclusion(self, directives: Directives) -> Exclusion | None:
        # Every expression is evaluated, so that a misspelt feature shows whatever the others say.
        unmet = [expression for expression in directives.requires if not self._holds(expression)]
        met = [expression for expression in directives.unsupported if self._holds(expression)]
        if not unmet and not met:
            return None
        reasons = [*(f"requires {each}" for each in unmet), *(f"unsupported with {each}" for each in met)]
        names = [name for expression in (*unmet, *met) for name in _NAME.findall(expression)]
        kind = NotRun.NOT_OWED if any(map(_is_of_implementation, names)) else NotRun.TOOLCHAIN
        return Exclusion(kind, "; ".join(reasons))

    def expected_to_fail(self, directives: Directives) -> str:
        return ", ".join(each for each in directives.xfail if each == "*" or self._holds(each))

    def specialise(self, source: Source) -> Source:
        """Settles each `{{if feature: text}}` of its expected errors and its macros."""
        if usage := source.directives.usage:
            return replace(source, directives=replace(source.directives, usage=usage.settled(self._holds)))
        marks = source.directives.expected_errors
        if not any(_CONDITIONAL.match(text) for texts in marks.values() for text in texts):
            return source
        settled = {line: tuple(filter(None, map(self._alternative, texts))) for line, texts in marks.items()}
        for line, texts in settled.items():
            if not texts:
                raise MalformedTest(f"line {line}: none of its expected errors applies to this run")
        return replace(source, directives=replace(source.directives, expected_errors=settled))

    def _alternative(self, text: str) -> str:
        match = _CONDITIONAL.match(text)
        return text if not match else match[2] if self._holds(match[1]) else ""

    def _holds(self, expression: str) -> bool:
        if expression not in self._values:
            present = [name for name in _NAME.findall(expression) if self._has(name)]
            try:
                self._values[expression] = BooleanExpression.evaluate(expression, present)
            except ValueError as error:
                raise MalformedTest(" ".join(str(error).split())) from None
        return self._values[expression]

    def _has(self, name: str) -> bool:
        if name in self._fixed:
            return self._fixed[name]
        match = re.fullmatch(r"(cccl|cuda|ptx-isa)-([0-9]{1,4}(?:\.[0-9]{1,4}){1,2})", name)
        if not match:
            raise MalformedTest(f"unknown feature {name!r}")
        return self._versions[match[1]].reaches(Version.parse(match[2]))


def depends_on_standard(directives: Directives) -> bool:
    marks = (text for texts in directives.expected_errors.values() for text in texts)
    return any("c++" in each for each in (*directives.requires, *directives.unsupported, *directives.xfail, *marks))


def _is_of_implementation(feature: str) -> bool:
    return feature == _OWN_ITERATOR or feature.startswith("cccl-")
