"""Reads a test file: its directives, its includes, and whether it can share a translation unit."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from cccl_conform.base import digests, lexer
from cccl_conform.base.errors import MalformedTest
from cccl_conform.base.paths import REFERENCE, SUPPORT
from cccl_conform.testfiles.directives import Directives, Kind, kind_of, parse_directives

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*(?:<([^>\n]+)>|"([^"\n]+)")', re.MULTILINE)
_HAS_INCLUDE = re.compile(r'(__has_include\s*\(\s*)"([^"\n]+)"')
_COMPUTED_INCLUDE = re.compile(r"^[ \t]*#[ \t]*include[ \t]+\w", re.MULTILINE)
_PREPROCESSOR = re.compile(r"^[ \t]*#[ \t]*(\w*)(.*)$", re.MULTILINE)
_HARMLESS = ("if", "ifdef", "ifndef", "elif", "else", "endif", "include", "error")
# What could reach a neighbour, or mean something else inside a namespace. Patterns that each start with a literal
# are found many times faster than one with alternatives.
_ESCAPES = tuple(
    re.compile(pattern)
    for pattern in (
        r"namespace\s+(?:cuda|std|thrust|cub|test|nv)\s*[{:](?!:[\w:]*;)",
        r"struct\s+(?:::)?\w+::[\w:]+\s*<",
        r"class\s+(?:::)?\w+::[\w:]+\s*<",
        r"template\s+(?:struct|class)\b",
        r'extern\s*"',
        r'R"',
        r"_Pragma\b",
        r"__COUNTER__\b",
        r"operator\s*(?:new|delete)\b",
        r"::(?<![\w>)]::)(?!(?:cuda|std|thrust|cub|test|nv)\b)\w",
    )
)
_MAIN = re.compile(r"\bint\s+main\s*\([^(){}]*\)\s*\{")
_ASSERT = re.compile(r"assert(?<!\wassert)\s*\(")
_SIZE_LIMIT = 4 << 20
_USUAL_SIZE = 1 << 15  # a read allocates all that it asks for


@dataclass(frozen=True)
class Source:
    path: str  # absolute
    kind: Kind
    text: str
    directives: Directives
    prologue: tuple[str, ...]  # its leading includes, local ones by absolute path
    body_line: int  # the index of the first line after them
    resolved: dict[str, str]  # its own quoted includes that lie beside it, to their absolute paths
    bodies: tuple[str, ...]  # the .inc files that it includes
    headers: tuple[tuple[str, str], ...]  # every local file that it may read, with its digest
    library_headers: tuple[str, ...]  # the <...> headers that it and those files name
    size: int  # characters of code, with its .inc files
    uses_assert: bool
    batchable: bool
    cacheable: bool

    @property
    def runs(self) -> bool:
        return self.kind.runs


@dataclass(frozen=True)
class _File:
    text: str
    digest: str
    includes: tuple[tuple[str, str | None], ...]  # the name, and the file if it is one of ours
    library_headers: tuple[str, ...]
    computes_includes: bool


@dataclass(frozen=True)
class _Closure:
    """The local files that some includes lead to. Most tests have the same ones."""

    headers: tuple[tuple[str, str], ...]
    bodies: tuple[str, ...]
    library_headers: frozenset[str]
    computes_includes: bool


@dataclass
class SourceReader:
    """Reads each file once, however many tests include it."""

    sources: dict[str, Source] = field(default_factory=dict)  # by path
    _files: dict[str, _File] = field(default_factory=dict)
    _closures: dict[tuple[str, ...], _Closure] = field(default_factory=dict)
    _found: dict[tuple[str, str, bool], str | None] = field(default_factory=dict)

    def read(self, path: str | Path) -> Source:
        name = str(path)
        if name not in self.sources:
            self.sources[name] = self._parse(name)
        return self.sources[name]

    def _parse(self, path: str) -> Source:
        kind = kind_of(path)
        file = self._read_file(path)
        directives = parse_directives(file.text, kind)
        local = self._closure(tuple(found for _, found in file.includes if found))
        resolved = {name: found for name, found in file.includes if found and found != f"{SUPPORT}/{name}"}

        code = lexer.code_only(file.text).split("\n")
        lines = file.text.split("\n")
        body_line, prologue = _split_prologue(lines, code, resolved)
        texts = ["\n".join(lines[body_line:]), *(self._read_file(body).text for body in local.bodies)]
        parts = ["\n".join(code[body_line:]), *map(lexer.code_only, texts[1:])]
        if kind.runs:
            _check_main("\n".join(parts))
        self_contained = all(map(_is_self_contained, parts, texts))
        if directives.usage:
            directives.usage.check_file(len(prologue), self_contained)
        return Source(
            path=path,
            kind=kind,
            text=file.text,
            directives=directives,
            prologue=prologue,
            body_line=body_line,
            resolved=resolved,
            bodies=local.bodies,
            headers=local.headers,
            library_headers=tuple(sorted(local.library_headers.union(file.library_headers))),
            size=sum(map(len, parts)),
            uses_assert=any(_ASSERT.search(part) for part in parts),
            batchable=not (directives.whole_program or directives.usage or directives.built_alone)
            and all(line > body_line for line in directives.expected_errors)
            and self_contained,
            cacheable=not (file.computes_includes or local.computes_includes),
        )

    def _read_file(self, path: str) -> _File:
        if path not in self._files:
            try:
                with open(path, "rb") as file:
                    data = file.read(_USUAL_SIZE)
                    data += file.read(_SIZE_LIMIT) if len(data) == _USUAL_SIZE else b""
            except OSError as error:
                raise MalformedTest(f"cannot read {path}: {error.strerror}") from None
            if len(data) > _SIZE_LIMIT or b"\0" in data:
                raise MalformedTest(f"{path} is not UTF-8 text of at most {_SIZE_LIMIT >> 20} MiB")
            text = data.decode("utf-8-sig", "surrogateescape").replace("\r\n", "\n").replace("\r", "\n")
            names = INCLUDE.findall(text) + [("", quoted) for _, quoted in _HAS_INCLUDE.findall(text)]
            directory = os.path.dirname(path)
            includes = tuple((a or quoted, self._find(directory, a or quoted, bool(quoted))) for a, quoted in names)
            libraries = tuple(angled for angled, _ in names if angled)
            computes = bool(_COMPUTED_INCLUDE.search(text))
            self._files[path] = _File(text, digests.of_bytes(data), includes, libraries, computes)
        return self._files[path]

    def _find(self, directory: str, name: str, quoted: bool) -> str | None:
        key = (directory, name, quoted)
        if key not in self._found:
            places = (os.path.join(place, name) for place in [directory] * quoted + [str(SUPPORT), str(REFERENCE)])
            self._found[key] = next((os.path.normpath(place) for place in places if os.path.isfile(place)), None)
        return self._found[key]

    def _closure(self, direct: tuple[str, ...]) -> _Closure:
        if direct not in self._closures:
            reached = list(dict.fromkeys(direct))
            for header in reached:  # grows as it goes
                reached += {x: None for _, x in self._read_file(header).includes if x and x not in reached}
            files = {header: self._read_file(header) for header in reached}
            self._closures[direct] = _Closure(
                headers=tuple((header, file.digest) for header, file in files.items()),
                bodies=tuple(header for header in files if header.endswith(".inc")),
                library_headers=frozenset(name for file in files.values() for name in file.library_headers),
                computes_includes=any(file.computes_includes for file in files.values()),
            )
        return self._closures[direct]


def relocate(line: str, resolved: dict[str, str]) -> str:
    """An #include or __has_include that finds the same file from any directory."""
    match = INCLUDE.match(line)
    if match and match[2] in resolved:
        return f'#include "{resolved[match[2]]}"'
    return _HAS_INCLUDE.sub(lambda asked: f'{asked[1]}"{resolved.get(asked[2], asked[2])}"', line)


def is_header_include(line: str) -> bool:
    match = INCLUDE.match(line)
    return match is not None and not (match[2] or "").endswith(".inc")


def _split_prologue(lines: list[str], code: list[str], resolved: dict[str, str]) -> tuple[int, tuple[str, ...]]:
    end, includes = 0, []
    for index, stripped in enumerate(code):
        if not stripped.strip():
            continue
        match = INCLUDE.match(lines[index])
        if not match or not is_header_include(lines[index]) or "/*" in lines[index]:
            break
        includes.append(relocate(match[0].strip(), resolved))
        end = index + 1
    return end, tuple(includes)


def _is_self_contained(code: str, text: str) -> bool:
    depth = 0
    for name, rest in _PREPROCESSOR.findall(code) if "#" in code else ():
        depth += name.startswith("if") - (name == "endif")
        harmless = name in _HARMLESS or (name == "pragma" and rest.split()[:1] == ["unroll"])
        if depth < 0 or not harmless:
            return False
    if depth or "/*" in code or any(escape.search(code) for escape in _ESCAPES):
        return False
    includes = INCLUDE.finditer(text) if "include" in text else ()
    if any(is_header_include(match[0]) for match in includes) or ("#" in code and _COMPUTED_INCLUDE.search(code)):
        return False
    return lexer.closing("{" + code + "}", 0) == len(code) + 1


def _check_main(code: str) -> None:
    mains = list(_MAIN.finditer(code))
    if not mains or "," not in mains[0][0]:
        raise MalformedTest("a test that runs needs `int main(int, char**)`")
    for main in mains:
        # Only the real main may leave out its return, and this one gets another name.
        body = _PREPROCESSOR.sub("", code[main.end() - 1 : lexer.closing(code, main.end() - 1)])
        if not re.search(r"[;{}]\s*return\b[^;]*;\s*$", body):
            raise MalformedTest("main must end in a return statement")
