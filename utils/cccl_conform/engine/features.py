"""Evaluates REQUIRES, UNSUPPORTED and XFAIL. Unlike in plain lit, an unknown feature is an error."""

from __future__ import annotations

import re
from dataclasses import replace

from lit.BooleanExpression import BooleanExpression

from cccl_conform.backends.toolchain import parse_version
from cccl_conform.base.errors import MalformedTest
from cccl_conform.engine.session import Session
from cccl_conform.model.settings import MODES
from cccl_conform.testfiles.directives import Directives
from cccl_conform.testfiles.sources import Source

_CONDITIONAL = re.compile(r"if ([^:]+): +(.+)")
_COMPILERS = ("gcc", "clang", "nvcc", "clang-cuda")
# libcu++'s tests rule out the older standards by name.
_STANDARDS = ("c++98", "c++03", "c++11", "c++14", "c++17", "c++20", "c++23")


class Features:
    def __init__(self, session: Session, mode: str) -> None:
        compiler = session.toolchain.compilers[mode]
        self._fixed = dict.fromkeys((*MODES, *_COMPILERS, *_STANDARDS), False)
        self._fixed.update(dict.fromkeys((mode, compiler.kind, f"c++{session.settings.std}", "true"), True))
        self._fixed["own-offset-iterator"] = session.implementation.has_own_offset_iterator
        self._versions = {"cccl": session.implementation.version, "cuda": compiler.cuda, "ptx-isa": compiler.ptx_isa}
        self._values: dict[str, bool] = {}

    def why_unsupported(self, directives: Directives) -> str:
        # Every expression is evaluated, so that a misspelt feature shows whatever the others say.
        unmet = [f"requires {expression}" for expression in directives.requires if not self._holds(expression)]
        excluded = [
            f"unsupported with {expression}" for expression in directives.unsupported if self._holds(expression)
        ]
        return "; ".join(unmet + excluded)

    def expected_to_fail(self, directives: Directives) -> str:
        return ", ".join(each for each in directives.xfail if each == "*" or self._holds(each))

    def specialise(self, source: Source) -> Source:
        """Settles each `{{if feature: text}}` of its expected errors."""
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
            present = [name for name in re.findall(r"[^\s()!&|]+", expression) if self._has(name)]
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
        return bool(self._versions[match[1]]) and (*self._versions[match[1]], 0) >= parse_version(match[2])
