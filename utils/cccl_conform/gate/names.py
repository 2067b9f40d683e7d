"""Finds where the user's own sources name something of CCCL. It reads words, not C++."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base import lexer
from cccl_conform.base.errors import ConformError

SIZE_LIMIT = 16 << 20
# Python and Jinja files hold the kernels of libraries that compile at run time.
_SUFFIX = re.compile(r"\.(?:c|cc|cpp|cxx|c\+\+|cu|h|hh|hpp|hxx|cuh|inl|inc|ipp|tpp|hip|py|jinja2?|j2)(?:\.in)?$", re.I)
_LIBRARIES = ("cuda", "thrust", "cub")
_JUDGED_NAMESPACES = ("cuda", "cuda::ptx", "thrust")
_INNER_NAMESPACES = {"std", "ptx", "experimental", "device", "mr", "ranges", "views", "chrono", "system", "cuda"}
_INNER_NAMESPACES |= {"detail", "random", "placeholders", "execution", "numbers", "cuda_cub"}
_NAME = re.compile(r"(?<![\w.>:])(?:::\s*)?(\w+(?:\s*::\s*\w+)*)|(?<=[^-]>)(\w+(?:\s*::\s*\w+)+)")
_ALIAS = re.compile(r"\bnamespace\s+(\w+)\s*=\s*(?:::)?([\w:\s]+);")
_OPENS = re.compile(r"\busing\s+namespace\s+(?:::)?([\w:\s]+);")
_DEFINES = re.compile(
    r"\b(?!return\b|else\b)\w+[\s*&>]+(\w+)\s*\([^;{}()]*\)[\w\s]*\{|\b(?:struct|class)\s+(\w+)\s*[:{]"
)


@dataclass(frozen=True)
class Use:
    name: str  # in full, such as cuda::ptx::shr
    file: str
    line: int
    is_qualified: bool = True  # or else a using-directive may have brought it in, and it may be any other name

    @property
    def last(self) -> str:
        return self.name.rpartition("::")[2]


def uses_in(texts: Mapping[str, str]) -> list[Use]:
    """`texts` is by file. An alias or a using-directive counts in all of them, since any may include it."""
    aliases = {name: "".join(full.split()) for text in texts.values() for name, full in _ALIAS.findall(text)}
    opened = {_in_full(name, aliases) for text in texts.values() for name in _OPENS.findall(text)}
    opened = {name for name in opened if name in _JUDGED_NAMESPACES}
    own = {function or kind for text in texts.values() for function, kind in _DEFINES.findall(text)} if opened else ()
    uses = []
    for file, text in texts.items():
        if "::" not in text and (not opened or file.endswith(".py")):
            continue
        for number, line in enumerate(text.split("\n"), 1):
            if "namespace" in line and (_ALIAS.search(line) or _OPENS.search(line)):
                continue
            for written in ("".join(each) for each in _NAME.findall(line)) if opened or "::" in line else ():
                name = _in_full(written, aliases)
                if "::" in name and name.partition("::")[0] in _LIBRARIES:
                    uses.append(Use(_entity(name), file, number))
                elif name not in own:
                    uses += [Use(_entity(f"{each}::{name}"), file, number, is_qualified=False) for each in opened]
    return uses


def _in_full(written: str, aliases: Mapping[str, str]) -> str:
    first, separator, rest = "".join(written.split()).partition("::")
    return aliases.get(first, first) + separator + rest


def _entity(name: str) -> str:
    """Without the members of a class."""
    first, *others = name.split("::")
    namespaces = next((index for index, each in enumerate(others) if each not in _INNER_NAMESPACES), len(others))
    return "::".join([first, *others[: namespaces + 1]])


def source_files(root: Path) -> list[Path]:
    if root.is_file():
        return [root]
    if not root.is_dir():
        raise ConformError(f"the sources {root} do not exist")
    found = list(_walk(root))
    if not found:
        raise ConformError(f"{root} holds no C++, CUDA or Python file")
    return found


def read_all(files: Iterable[Path | str]) -> dict[str, str]:
    return {str(file): _code(Path(file)) for file in files}


def _walk(root: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise ConformError(f"cannot read {error.filename}: {error.strerror}")

    for directory, subdirectories, names in os.walk(root, onerror=refuse):
        # A vendored CCCL names every wrapper.
        subdirectories[:] = sorted(n for n in subdirectories if not n.startswith(".") and not _is_cccl(directory, n))
        files = (Path(directory, name) for name in sorted(names) if _SUFFIX.search(name))
        yield from (file for file in files if file.is_file())


def _is_cccl(directory: str, name: str) -> bool:
    marks = ("libcudacxx/include/cuda/std", "std/__cccl", "version.cuh", "iterator/counting_iterator.h")
    return any(Path(directory, name, mark).exists() for mark in marks)


def _code(path: Path) -> str:
    if path.stat().st_size > SIZE_LIMIT:
        raise ConformError(f"{path}:1: the file is larger than the limit of {SIZE_LIMIT >> 20} MiB")
    data = path.read_bytes()
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace")
    if path.suffix == ".py":  # where // divides
        return text
    return lexer.without_comments(text)
