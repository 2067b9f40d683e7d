"""Reads TOML and JSON so that every complaint names the file and line."""

from __future__ import annotations

import bisect
import difflib
import importlib
import json
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from cccl_conform.base.errors import ConformError

TOML_LIMIT = 4 << 20
JSON_LIMIT = 128 << 20

Keys = tuple[str | int, ...]
T = TypeVar("T")
E = TypeVar("E", bound=Enum)

_REQUIRED: Any = object()
_KINDS = {str: "a string", int: "an integer", float: "a number", bool: "true or false", list: "a list", dict: "a table"}


@dataclass(frozen=True)
class Table:
    """A TOML table or JSON object that knows where in its file it stands."""

    data: dict[str, Any]
    path: Path
    find_line: Callable[[Keys], int]
    keys: Keys = ()

    def where(self, *keys: str | int) -> str:
        """`file:line` of this table, or of something inside it. It parses again, so it is for messages only."""
        return f"{self.path}:{self.find_line((*self.keys, *keys))}"

    def error(self, message: str, *keys: str | int) -> ConformError:
        return ConformError(f"{self.where(*keys)}: {message}")

    @contextmanager
    def blame(self, *keys: str | int) -> Iterator[None]:
        """Adds the position to a ConformError from code that knows nothing of files."""
        try:
            yield
        except ConformError as error:
            raise self.error(str(error), *keys) from None

    def allow_only(self, known: Collection[str]) -> None:
        for key in self.data:
            if key not in known:
                raise self.error(f"unknown key {key!r}; {suggest(key, known)}", key)

    def require_format(self, newest: int) -> int:
        if "format" not in self.data:
            raise self.error(f"the key 'format' is missing; this release reads format {newest}")
        found = self.get("format", int)
        if found > newest:
            raise self.error(f"format {found} is newer than this release reads ({newest}); upgrade it", "format")
        if found < 1:
            raise self.error(f"there is no format {found}", "format")
        return found

    def get(self, key: str, kind: type[T], default: T = _REQUIRED) -> T:
        if key in self.data:
            return self._checked(self.data[key], kind, key)
        if default is _REQUIRED:
            raise self.error(f"the key {key!r} is missing")
        return default

    def get_list(self, key: str, kind: type[T], default: list[T] = _REQUIRED) -> list[T]:
        return [self._checked(item, kind, key, index) for index, item in enumerate(self.get(key, list, default))]

    def word(self, key: str, kind: type[E]) -> E | None:
        """A member of an enumeration, or None if the key is absent or empty."""
        text = self.get(key, str, "")
        return self._member(key, text, kind) if text else None

    def words(self, key: str, kind: type[E]) -> list[E]:
        return [self._member(key, text, kind) for text in self.get_list(key, str, [])]

    def _member(self, key: str, text: str, kind: type[E]) -> E:
        known = [member.value for member in kind]
        if text not in known:
            raise self.error(f"{key!r} cannot be {text!r}; {suggest(text, known)}", key)
        return kind(text)

    def required_word(self, key: str, kind: type[E]) -> E:
        word = self.word(key, kind)
        if word is None:
            raise self.error(f"the key {key!r} is missing")
        return word

    def strings(self) -> dict[str, str]:
        return {key: self.get(key, str) for key in self.data}

    def table(self, key: str) -> Table:
        """The table under a key, which is empty if the key is absent."""
        return Table(self.get(key, dict, {}), self.path, self.find_line, (*self.keys, key))

    def tables(self, key: str) -> list[Table]:
        items = enumerate(self.get_list(key, dict, []))
        return [Table(item, self.path, self.find_line, (*self.keys, key, index)) for index, item in items]

    def _checked(self, value: Any, kind: type[T], key: str, *index: int) -> T:
        if type(value) is not kind and (type(value), kind) != (int, float):
            subject = f"each item of {key!r}" if index else repr(key)
            raise self.error(f"{subject} must be {_KINDS[kind]}, not {value!r:.60}", key, *index)
        checked: T = value
        return checked


def suggest(word: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(word, list(map(str, known)), n=1)
    return f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(known)}"


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise ConformError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > limit:
        raise ConformError(f"{path}:1: the file is larger than the limit of {limit >> 20} MiB")
    return content


def read_text(path: Path, limit: int) -> str:
    content = read_bytes(path, limit)
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise ConformError(f"{path}:{line}: this is not UTF-8; save the file in that encoding") from None


def read_toml(path: Path) -> Table:
    return parse_toml(read_text(path, TOML_LIMIT), path)


def parse_toml(text: str, path: Path) -> Table:
    try:
        data = _toml().loads(text)
    except (ValueError, RecursionError) as error:
        position = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)$", str(error))
        line = (position[1] or text.rstrip().count("\n") + 1) if position else 1
        cause = str(error)[: position.start()] if position else "a value is too large or nested too deeply"
        raise ConformError(f"{path}:{line}: invalid TOML: {cause}") from None
    return Table(data, path, lambda keys: _toml_line(text, keys))


def read_json(path: Path) -> Table:
    text = read_text(path, JSON_LIMIT)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise ConformError(f"{path}:{error.lineno}: invalid JSON: {error.msg}") from None
    except (ValueError, RecursionError):
        raise ConformError(f"{path}:1: invalid JSON: a value is too large or nested too deeply") from None
    if not isinstance(data, dict):
        raise ConformError(f"{path}:1: the file must hold one JSON object")
    return Table(data, path, lambda keys: _json_line(text, keys))


@cache
def _toml() -> ModuleType:
    # Python 3.10 has no tomllib, and plain lit must work with nothing else installed.
    for name in ("tomllib", "tomli", "pip._vendor.tomli"):
        with suppress(ImportError):
            return importlib.import_module(name)
    raise ConformError("reading TOML on Python 3.10 needs tomli: pip install tomli")


def _holds(data: Any, keys: Sequence[str | int]) -> bool:
    try:
        for key in keys:
            data = data[key]
    except (LookupError, TypeError):
        return False
    return True


def _toml_line(text: str, keys: Keys) -> int:
    """The parser keeps no positions, so this looks for the shortest beginning of the file that holds the keys."""
    lines = text.split("\n")

    def reached(count: int) -> bool:
        beginning = "\n".join(lines[:count]) + "\n"
        for closer in ("", "]", '"""', "'''", '"""]', "''']", "]]", "]}", "]}]"):
            with suppress(ValueError):
                return _holds(_toml().loads(beginning + closer), keys)
        return False

    return bisect.bisect_left(range(1, len(lines)), True, key=reached) + 1


def _json_line(text: str, keys: Keys) -> int:
    decode = json.JSONDecoder().raw_decode
    token = re.compile(r"[^\s,:]")

    def next_token(offset: int) -> int:
        found = token.search(text, offset)
        return found.start() if found else len(text)

    position = next_token(0)
    with suppress(ValueError):  # a key that is absent ends the walk at the end of its object
        for key in keys:
            position = next_token(position + 1)
            for _ in range(key if isinstance(key, int) else 0):
                position = next_token(decode(text, position)[1])
            while isinstance(key, str):
                name, end = decode(text, position)
                position = next_token(end)
                if name == key:
                    break
                position = next_token(decode(text, position)[1])
    return text.count("\n", 0, position) + 1
