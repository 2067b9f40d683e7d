"""Reads a test and the local headers that it includes."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field

from cccl_conform.base import digests
from cccl_conform.base.errors import MalformedTest

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*(?:<([^>\n]+)>|"([^"\n]+)")', re.MULTILINE)
_HAS_INCLUDE = re.compile(r'(__has_include\s*\(\s*)"([^"\n]+)"')
COMPUTED_INCLUDE = re.compile(r"^[ \t]*#[ \t]*include[ \t]+\w", re.MULTILINE)
_SIZE_LIMIT = 4 << 20
_USUAL_SIZE = 1 << 15  # a read allocates all that it asks for


@dataclass(frozen=True)
class File:
    text: str
    digest: str
    includes: tuple[tuple[str, str | None], ...]  # the name, and the file if it is one of ours
    library_headers: tuple[str, ...]
    computes_includes: bool


@dataclass(frozen=True)
class Closure:
    """The local files that some includes lead to. Most tests have the same ones."""

    headers: tuple[tuple[str, str], ...]
    bodies: tuple[str, ...]
    library_headers: frozenset[str]
    computes_includes: bool


@dataclass
class LocalFiles:
    """Reads each file once, however many tests include it."""

    directories: tuple[str, ...]  # of support headers
    _files: dict[str, File] = field(default_factory=dict)
    _closures: dict[tuple[str, ...], Closure] = field(default_factory=dict)
    _found: dict[tuple[str, str, bool], str | None] = field(default_factory=dict)

    def read(self, path: str) -> File:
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
            computes = bool(COMPUTED_INCLUDE.search(text))
            self._files[path] = File(text, digests.of_bytes(data), includes, libraries, computes)
        return self._files[path]

    def _find(self, directory: str, name: str, quoted: bool) -> str | None:
        key = (directory, name, quoted)
        if key not in self._found:
            places = (os.path.join(place, name) for place in ([directory] if quoted else []) + [*self.directories])
            self._found[key] = next((os.path.normpath(place) for place in places if os.path.isfile(place)), None)
        return self._found[key]

    def closure(self, direct: tuple[str, ...]) -> Closure:
        if direct not in self._closures:
            reached = list(dict.fromkeys(direct))
            for header in reached:  # grows as it goes
                reached += {x: None for _, x in self.read(header).includes if x and x not in reached}
            files = {header: self.read(header) for header in reached}
            self._closures[direct] = Closure(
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


def line_directive(number: int, path: str) -> str:
    escaped = path.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'#line {number} "{escaped}"'
