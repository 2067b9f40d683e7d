"""Reads a test file: its directives, its includes, and whether it can share a translation unit."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from cccl_conform.base import lexer
from cccl_conform.base.errors import MalformedTest
from cccl_conform.base.paths import REFERENCE, SUITE_ROOT, SUPPORT
from cccl_conform.model.kinds import Dialect
from cccl_conform.testfiles.directives import Directives, Kind, kind_of, parse_directives
from cccl_conform.testfiles.includes import COMPUTED_INCLUDE, INCLUDE, LocalFiles, is_header_include, relocate
from cccl_conform.testfiles.libcudacxx import conventions
from cccl_conform.testfiles.libcudacxx.conventions import Conventions
from cccl_conform.testfiles.libcudacxx.trees import TestTree, tree_above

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
    conventions: Conventions | None = None  # for a test of libcu++'s dialect

    @property
    def runs(self) -> bool:
        return self.kind.runs


@dataclass
class SourceReader:
    """Reads each file once."""

    dialect: Dialect = Dialect.AUTO
    loose: TestTree = field(default_factory=TestTree)  # for a test of libcu++'s dialect that is in no such tree
    sources: dict[str, Source] = field(default_factory=dict)  # by path
    _files: dict[tuple[str, ...], LocalFiles] = field(default_factory=dict)

    def fresh(self) -> SourceReader:
        return SourceReader(self.dialect, self.loose)

    def tree_of(self, path: str) -> TestTree | None:
        """None for a test of our own dialect."""
        if self.dialect is Dialect.NATIVE or path.startswith(f"{SUITE_ROOT}/test/"):
            return None
        return tree_above(os.path.dirname(path)) or (self.loose if self.dialect is Dialect.LIBCUDACXX else None)

    def read(self, path: str | Path) -> Source:
        name = str(path)
        if name not in self.sources:
            tree = self.tree_of(name)
            self.sources[name] = self._parse_for_libcudacxx(name, tree) if tree else self._parse(name)
        return self.sources[name]

    def _parse(self, path: str) -> Source:
        kind = kind_of(path)
        files = self._local_files(str(SUPPORT), str(REFERENCE))
        file = files.read(path)
        directives = parse_directives(file.text, kind)
        local = files.closure(tuple(found for _, found in file.includes if found))
        resolved = {name: found for name, found in file.includes if found and found != f"{SUPPORT}/{name}"}

        code = lexer.code_only(file.text).split("\n")
        lines = file.text.split("\n")
        body_line, prologue = _split_prologue(lines, code, resolved)
        texts = ["\n".join(lines[body_line:]), *(files.read(body).text for body in local.bodies)]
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

    def _parse_for_libcudacxx(self, path: str, tree: TestTree) -> Source:
        files = self._local_files(*filter(None, [tree.support]))
        file = files.read(path)
        local = files.closure(tuple(found for _, found in file.includes if found))
        resolved = {name: found for name, found in file.includes if found and found != f"{tree.support}/{name}"}
        code = lexer.code_only(file.text)
        beside = [files.read(each).text for each, _ in local.headers if os.path.dirname(each) != tree.support]
        directives, own = conventions.read(path, file.text, "\n".join([code, *map(lexer.code_only, beside)]), tree)
        body_line, prologue = _split_prologue(file.text.split("\n"), code.split("\n"), resolved)
        return Source(
            path=path,
            kind=conventions.kind_of(path),
            text=file.text,
            directives=directives,
            prologue=prologue,
            body_line=body_line,
            resolved=resolved,
            bodies=(),
            headers=local.headers,
            library_headers=tuple(sorted(local.library_headers.union(file.library_headers))),
            size=len(code),
            uses_assert=False,
            batchable=False,
            cacheable=not (file.computes_includes or local.computes_includes),
            conventions=own,
        )

    def _local_files(self, *directories: str) -> LocalFiles:
        return self._files.setdefault(directories, LocalFiles(directories))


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
    if any(is_header_include(match[0]) for match in includes) or ("#" in code and COMPUTED_INCLUDE.search(code)):
        return False
    return lexer.closing("{" + code + "}", 0) == len(code) + 1


def _check_main(code: str) -> None:
    mains = list(_MAIN.finditer(code))
    if not mains or "," not in mains[0][0]:
        raise MalformedTest("a test that runs needs `int main(int, char**)`")
    for main in mains:
        # Only the real main may leave out its return, and this one gets another name.
        body = _PREPROCESSOR.sub("", code[main.end() - 1 : lexer.closing(code, main.end() - 1)])
        last = re.search(r"(?:[;{}]|(\)))\s*return\b[^;]*;\s*$", body)
        if not last or (last[1] and not _ends_in_macro(body[: last.end(1)])):
            raise MalformedTest("main must end in a return statement")


def _ends_in_macro(code: str) -> bool:
    """In a call of one that is a statement without a semicolon, and so is not the body of an `if` or a loop."""
    calls = re.finditer(r"[;{})]\s*(?=_*[A-Z][A-Z0-9_]*\s*(\())", code)
    call = next((each for each in calls if lexer.closing(code, each.start(1)) == len(code) - 1), None)
    return call is not None and (call[0][0] != ")" or _ends_in_macro(code[: call.start() + 1]))
