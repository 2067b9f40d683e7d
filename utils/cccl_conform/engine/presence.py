"""Tells from the text of the headers which tests are not worth compiling, because their subject is surely not there.

It errs towards compiling, since the compiler has the last word.
"""

from __future__ import annotations

import functools
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base import lexer
from cccl_conform.engine.session import Session
from cccl_conform.implementations.declarations import Declarations, Declared, HeaderFiles, Overload
from cccl_conform.implementations.facilities import PTX, Part
from cccl_conform.testfiles.directives import Kind
from cccl_conform.testfiles.sources import Source

_MEMBER = re.compile(rf"\b{PTX.namespace}::(\w+)")
_CALL = re.compile(rf"{_MEMBER.pattern}\(([^()<>]*(?:<\d+>[^()<>]*)*)\)")
# How the generated tests declare a parameter of a class type.
_WIDE = re.compile(r"\bBits(\d+)[*&]? (\w+)")
_BYTES = re.compile(r"struct Bytes\s*\{\s*unsigned char bytes\[(\d+)\]")


@dataclass(frozen=True)
class _Argument:
    tag: str = ""
    size: int = 0  # in bytes, of it or of what it points to; 0 if that is not known


class Presence:
    def __init__(self, session: Session) -> None:
        self._reader = session.reader
        files = HeaderFiles(session.implementation.include_dirs)
        self._declared = functools.cache(functools.partial(Declarations, files))
        self._tests_in = functools.cache(_accepted_tests)
        self._is_taken = functools.cache(self._some_overload_takes)
        self._tag_types = functools.cache(self._types_of_tag)

    def may_have_part(self, part: Part) -> bool:
        return self._declared(part.header).mentions(part.name)

    def may_have_forms(self, source: Source) -> bool:
        if not self._ptx.exists or not all(map(self._ptx.mentions, names_used_by(source))):
            return False
        # A call that must be rejected is also rejected where its form is missing, so the form's own tests decide.
        witnesses = self._witnesses(source) if source.kind is Kind.FAIL else [source]
        return all(self._is_taken(*call) for each in witnesses for call in _calls(_own_code(each)))

    def has_successor(self, source: Source) -> bool:
        """Whether a withdrawn form's wrapper lives on, so that the same call may rightly mean something else now."""
        return any(not each.directives.unsupported for each in self._siblings(source)) and source.kind is Kind.COMPILE

    @property
    def _ptx(self) -> Declarations:
        return self._declared(PTX.headers[0])

    def _siblings(self, source: Source) -> list[Source]:
        directory, name = os.path.split(source.path)
        return [self._reader.read(path) for path in self._tests_in(directory).get(name.partition(".")[0], ())]

    def _witnesses(self, source: Source) -> list[Source]:
        """The accepted tests of its wrapper that need the same versions, or failing that the same release."""
        requires, unsupported = set(source.directives.requires), source.directives.unsupported
        alike = [each for each in self._siblings(source) if each.directives.unsupported == unsupported]
        same = [each for each in alike if set(each.directives.requires) == requires]
        return same or [each for each in alike if each.directives.requires[:1] == source.directives.requires[:1]]

    def _some_overload_takes(self, name: str, arguments: tuple[_Argument, ...]) -> bool:
        overloads = self._ptx.overloads_of(name)
        # With none, a macro or a using-declaration may be at work.
        return not overloads or any(self._takes(overload, arguments) for overload in overloads)

    def _takes(self, overload: Overload, arguments: tuple[_Argument, ...]) -> bool:
        if "..." in overload.text:
            return True
        if not len(overload.parameters) - overload.defaults <= len(arguments) <= len(overload.parameters):
            return False
        return all(self._fits(overload, *pair) for pair in zip(overload.parameters, arguments, strict=False))

    def _fits(self, overload: Overload, parameter: Declared, argument: _Argument) -> bool:
        if parameter.type == "auto" or re.search(rf"\b(?:typename|class) {parameter.type}\b", overload.template):
            sizes = re.findall(rf"sizeof\({parameter.type}\) == (\d+)", overload.template)
            return not (sizes and argument.size) or str(argument.size) in sizes
        if not argument.tag:
            return True
        if parameter.type == f"{argument.tag}_t":
            return True
        # A parameter that takes any tag of one kind is often narrowed by a static assertion.
        kind = argument.tag.partition("_")[0] + "_"
        allowed = {word for word in overload.asserted if word.startswith(kind) and not word.endswith("_t")}
        types = self._tag_types(argument.tag)
        return not types or (parameter.type in types and (not allowed or argument.tag in allowed))

    def _types_of_tag(self, tag: str) -> set[str]:
        return self._ptx.aliased_by(f"{tag}_t")


def members_in(code: str) -> set[str]:
    """The names that it takes from cuda::ptx."""
    return set(_MEMBER.findall(code))


def names_used_by(source: Source) -> set[str]:
    """Those of cuda::ptx in its own code. After a using-directive, only the file's name tells which is the wrapper."""
    code, wrapper = _own_code(source), os.path.basename(source.path).partition(".")[0]
    is_called = f"using namespace cuda::{PTX.namespace};" in code and re.search(
        rf"(?<![\w:.]){re.escape(wrapper)}\(", code
    )
    return members_in(code) | ({wrapper} if is_called else set())


def _own_code(source: Source) -> str:
    return lexer.code_only(
        "\n".join([source.text, *(Path(body).read_text(errors="replace") for body in source.bodies)])
    )


def _calls(code: str) -> Iterator[tuple[str, tuple[_Argument, ...]]]:
    """Those whose arguments are plain enough to be told apart."""
    sizes = {name: int(bits) // 8 for bits, name in _WIDE.findall(code)}
    if size := _BYTES.search(code):
        sizes |= dict.fromkeys(re.findall(r"\bBytes[*&]? (\w+)", code), int(size[1]))
    for name, text in set(_CALL.findall(code)):
        if "..." not in text and not re.search(r"\{[^}]", text):
            written = [each.strip() for each in text.split(",") if each.strip()]
            yield name, tuple(_argument(each, sizes) for each in written)


def _argument(text: str, sizes: dict[str, int]) -> _Argument:
    tag = _MEMBER.fullmatch(text.removeprefix("cuda::"))
    return _Argument(tag=tag[1]) if tag else _Argument(size=sizes.get(text, 0))


def _accepted_tests(directory: str) -> dict[str, list[Path]]:
    """By wrapper, which is how a generated test's name starts."""
    tests = defaultdict(list)
    for path in sorted(Path(directory).glob(f"*{Kind.COMPILE.value}")):
        tests[path.name.partition(".")[0]].append(path)
    return tests
