"""What a public header declares, read as text.

There is no preprocessor here, so this also sees what needs a newer compiler, and misses what a macro declares.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from cccl_conform.base import lexer
from cccl_conform.base.errors import ConformError

_DIRECTIVE = re.compile(r"^[ \t]*#(?:[^\n\\]|\\.)*", re.DOTALL | re.MULTILINE)
_INCLUDE = re.compile(r'#[ \t]*include[ \t]*[<"]([^>"\n]*)[>"]')
_ALIAS = re.compile(r"using\s+(\w+)\s*=\s*(?:\w*::)*(\w+)")
# These are large, and declare nothing of any facility.
_FOUNDATIONS = ("cuda/std/", "nv/")
_STRUCTURE = re.compile(r"=\s*\{\s*\}|[{};]")
_FUNCTION = re.compile(r"\b([A-Za-z]\w*)\s*\(((?:[^()]|\([^()]*\))*)\)\s*(?:noexcept\s*)?$")
_CLASS = re.compile(r"^(?:class|struct)\s+(?:_\w+\s+)*([a-z]\w*)\s*[:{]", re.MULTILINE)
_QUALIFIERS = re.compile(r"\[\[.*?\]\]|(?:::)?(?:\w+::)+|\bconst\b")


@dataclass(frozen=True)
class Declared:
    """One parameter of an overload."""

    type: str  # a C++ name, without its template arguments
    indirection: str
    count: int


@dataclass(frozen=True)
class Overload:
    name: str
    parameters: tuple[Declared, ...]
    template: str  # its template head
    asserted: frozenset[str]  # the words in its static assertions
    path: Path
    lines: range
    text: str
    defaults: int = 0  # how many of its parameters have a default argument


class _Header:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self.text = path.read_text(errors="replace")
        except OSError as error:
            raise ConformError(f"cannot read the implementation at {path}: {error.strerror}") from None

    @cached_property
    def code(self) -> str:
        return lexer.code_only(self.text)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(lexer.IDENTIFIER.findall(self.code))

    @cached_property
    def overloads(self) -> list[Overload]:
        return list(_definitions(self.path, self.code))


class HeaderFiles:
    """Reads each header, and finds what it includes, once for all the public headers that lead to it."""

    def __init__(self, include_dirs: Sequence[Path]) -> None:
        self._include_dirs = include_dirs
        self._read = cache(_Header)
        self._included_by = cache(self._find_includes)

    def reached_from(self, header: str) -> list[_Header]:
        paths = [path] if (path := _locate(header, self._include_dirs)) else []
        seen = set(paths)
        for path in paths:  # grows as it goes
            paths += [each for each in self._included_by(path) if each not in seen]
            seen.update(self._included_by(path))
        return list(map(self._read, paths))

    def _find_includes(self, path: Path) -> list[Path]:
        names = [name for name in _INCLUDE.findall(self._read(path).text) if not name.startswith(_FOUNDATIONS)]
        found = (_locate(name, [path.parent, *self._include_dirs]) for name in names)
        return list(dict.fromkeys(filter(None, found)))


class Declarations:
    """Those of one public header and of what it includes. A file is parsed only once a question concerns it."""

    def __init__(self, files: HeaderFiles, header: str) -> None:
        self._headers = files.reached_from(header)
        self._mentioning: dict[str, list[_Header]] = {}

    @property
    def exists(self) -> bool:
        return bool(self._headers)

    def mentions(self, word: str) -> bool:
        return bool(self._headers_with(word))

    def overloads_of(self, name: str) -> list[Overload]:
        return [each for header in self._headers_with(name) for each in header.overloads if each.name == name]

    def overloads_in(self, part_of_path: str) -> list[Overload]:
        """Those of the headers that have that text in their path, from the public header's directory on."""
        return [overload for header in self._headers_in(part_of_path) for overload in header.overloads]

    def public_names_in(self, part_of_path: str) -> dict[str, str]:
        """The functions and classes of those headers, each with a `file:line` that defines it."""
        found: dict[str, str] = {}
        for header in self._headers_in(part_of_path):
            classes = [
                (each[1], header.code.count("\n", 0, each.start(1)) + 1) for each in _CLASS.finditer(header.code)
            ]
            for name, line in [*classes, *((each.name, each.lines.start) for each in header.overloads)]:
                found.setdefault(name, f"{header.path}:{line}")
        return found

    def _headers_in(self, part_of_path: str) -> list[_Header]:
        base = self._headers[0].path.parent
        return [each for each in self._headers if part_of_path in str(each.path).removeprefix(str(base))]

    def aliased_by(self, name: str) -> set[str]:
        """The type or template that a `using` of that name stands for."""
        aliases = (pair for header in self._headers_with(name) for pair in _ALIAS.findall(header.code))
        return {target for alias, target in aliases if alias == name}

    def _headers_with(self, word: str) -> list[_Header]:
        if word not in self._mentioning:
            self._mentioning[word] = [each for each in self._headers if word in each.text and word in each.words]
        return self._mentioning[word]


def _locate(name: str, directories: Sequence[Path]) -> Path | None:
    return next((path.resolve() for directory in directories if (path := directory / name).is_file()), None)


def _definitions(path: Path, code: str) -> Iterator[Overload]:
    code = _DIRECTIVE.sub(lambda match: "\n" * match[0].count("\n"), code)
    start, body, depth, line, counted = 0, 0, 0, 1, 0
    for token in _STRUCTURE.finditer(code):
        if token[0] == "{" and not depth and re.search(r"\bnamespace\b", code[start : token.start()]):
            start = token.end()
        elif token[0] == "{":
            body, depth = (body if depth else token.start()), depth + 1
        elif token[0] == "}" and depth > 1:
            depth -= 1
        elif token[0] == "}" or (token[0] == ";" and not depth):
            head = code[start:body] if depth else ""
            if function := _FUNCTION.search(head):
                named_at = start + function.start()
                line, counted = line + code.count("\n", counted, named_at), named_at
                lines = range(line, line + code.count("\n", named_at, token.end()) + 1)
                yield _overload(function, head, code[body : token.end()], path, lines)
            start, depth = token.end(), 0


def _overload(function: re.Match[str], head: str, body: str, path: Path, lines: range) -> Overload:
    written = [" ".join(each.partition("=")[0].split()) for each in function[2].split(",") if each.strip()]
    template = " ".join(_QUALIFIERS.sub("", head[: function.start()]).split())
    asserted = frozenset(word for each in re.findall(r"static_assert[^;]*", body) for word in re.findall(r"\w+", each))
    text = re.sub(r"(?:::)?(?:\w+::)+", "", f"{function[1]}({', '.join(written)})")
    parameters, defaults = tuple(map(_declared, written)), function[2].count("=")
    return Overload(function[1], parameters, template, asserted, path, lines, text, defaults)


def _declared(text: str) -> Declared:
    type_name = re.search(r"\w+", _QUALIFIERS.sub("", text))
    count = re.search(r"\[(\d+)\]", text)
    # A reference to const is as good as a value.
    indirection = "[]" if count else "*" if "*" in text else "&" if "&" in text and "const" not in text else ""
    return Declared(type_name[0] if type_name else text, indirection, int(count[1]) if count else 0)
