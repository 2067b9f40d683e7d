"""The user's translation units: from files, from directories, or from a compile_commands.json."""

from __future__ import annotations

import json
import os
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cccl_conform.base.documents import read_bytes, read_text
from cccl_conform.base.errors import ConformError
from cccl_conform.model.kinds import Mode
from cccl_conform.model.targets import Target

SOURCE_LIMIT = 16 << 20
COMMANDS_LIMIT = 256 << 20
HEADERS = (".cuh", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl")
HOST_SOURCES = (".cc", ".cpp", ".cxx", ".c++")

# Flags of a command that the audit replaces, and those among them that take the next word.
_WITH_VALUE = ("-o", "-MF", "-MT", "-MQ", "-x", "-ccbin", "--compiler-bindir", "-t", "--threads", "-code", "--keep-dir")
_DROPPED = ("-c", "-MD", "-MMD", "-MP", "-M", "--keep", "-fdiagnostics-color", "--generate-dependencies-with-compile")
_TARGET_FLAGS = ("-arch", "--gpu-architecture", "-gencode", "--generate-code")
_PATH_FLAG = re.compile(r"(-I|-isystem|-iquote|-include|--include-path|--pre-include|--system-include)=?(.*)")
_SHORT_NAMES = {"--include-path": "-I", "--pre-include": "-include", "--system-include": "-isystem"}


@dataclass(frozen=True)
class Unit:
    file: Path  # absolute
    mode: Mode
    std: int
    flags: tuple[str, ...] = ()
    target: Target | None = None  # None leaves it to the parameter `arch`
    as_cpp: bool = False  # nvcc takes it as plain C++

    @property
    def source(self) -> tuple[str, str]:
        """The name and the text to compile. NVRTC is given a source file's text; anything else is included."""
        text = read_bytes(self.file, SOURCE_LIMIT).decode("utf-8-sig", "surrogateescape")
        if "\0" in text:
            raise ConformError(f"{self.file} is not a UTF-8 source file: it holds a NUL, where a compiler would stop")
        if self.mode is Mode.NVRTC and self.file.suffix and self.file.suffix not in HEADERS:
            return str(self.file), text
        included = self.file.name if self.mode is Mode.NVRTC else str(self.file)
        if '"' in included or "\n" in included:
            raise ConformError(f"no #include can name {str(self.file)!r}")
        return f"{self.file}.cu", f'#include "{included}"\n'


def of_files(files: Sequence[Path], device_modes: Sequence[Mode], std: int, flags: Sequence[str]) -> list[Unit]:
    """A .cpp file goes to the host compiler, unless NVRTC is the only one asked for."""
    units = []
    for file in files:
        on_host = not device_modes or (file.suffix in HOST_SOURCES and device_modes != [Mode.NVRTC])
        for mode in [Mode.HOST] if on_host else device_modes:
            units.append(Unit(Path(os.path.abspath(file)), mode, std, tuple(absolute_paths(flags, Path.cwd()))))
    return units


def of_commands(path: Path, std: int, flags: Sequence[str]) -> list[Unit]:
    """`flags` follow each command's own."""
    try:
        entries = json.loads(read_text(path, COMMANDS_LIMIT))
    except (ValueError, RecursionError) as error:
        raise ConformError(f"{path} is not JSON: {error}") from None
    if not isinstance(entries, list):
        raise ConformError(f"{path} is not a compilation database, which is a list of commands")
    units: list[Unit] = []
    for number, entry in enumerate(entries, 1):
        try:
            directory = Path(os.path.abspath(path.parent / entry["directory"]))
            words = entry["arguments"] if "arguments" in entry else shlex.split(entry["command"])
            words = list(_expanded(words, directory))
            if any(b"\0" in os.fsencode(word) for word in (*words, entry["file"], directory)):
                raise ConformError(f"{path}: entry {number} holds a NUL, which no command can")
            found = _of_command(words, entry["file"], directory, std)
            units += [replace(each, flags=(*each.flags, *absolute_paths(flags, Path.cwd()))) for each in found]
        except UnicodeEncodeError as error:
            raise ConformError(f"{path}: entry {number} has text that this locale cannot pass on: {error}") from None
        except (KeyError, TypeError, ValueError, AttributeError, StopIteration):
            raise ConformError(
                f"{path}: entry {number} needs a directory, a file, and a command or arguments"
            ) from None
    return list(dict.fromkeys(units))


def absolute_paths(flags: Sequence[str], directory: Path) -> Iterator[str]:
    """Compilations run in directories of their own."""
    words = iter(flags)
    for word in words:
        if not (match := _PATH_FLAG.fullmatch(word)):
            yield word
            continue
        flag, path = _SHORT_NAMES.get(match[1], match[1]), match[2] or next(words, "")
        if flag != "-include" or (directory / path).exists():  # or else it is on the include path
            path = os.path.abspath(directory / path)
        yield from [f"-I{path}"] if flag == "-I" else [flag, path]


def _expanded(words: Sequence[str], directory: Path) -> Iterator[str]:
    """With the words of its response files, in which CMake puts nvcc's include path."""
    rest = iter(words)
    for word in rest:
        flag, _, value = word.partition("=")
        if word.startswith("@") or flag in ("--options-file", "-optf"):
            name = word[1:] if word.startswith("@") else value or next(rest, "")
            yield from shlex.split(read_text(directory / name, SOURCE_LIMIT))
        else:
            yield word


def _of_command(words: list[str], name: str, directory: Path, std: int) -> list[Unit]:
    file = Path(os.path.abspath(directory / name))
    if file.suffix not in (".cu", *HOST_SOURCES):
        return []  # C, Fortran or assembly
    first_flag = next((index for index, word in enumerate(words) if word.startswith("-")), 1)
    by_nvcc, language = any("nvcc" in os.path.basename(word) for word in words[:first_flag]), file.suffix[1:]
    targets: list[Target] = []
    kept = []
    rest = iter(words[first_flag:])
    for word in rest:
        flag, _, value = word.partition("=")
        if flag in (*_WITH_VALUE, *_TARGET_FLAGS, "-std", "--std"):
            value = value or next(rest, "")
            language = value if flag == "-x" else language
            if flag in _TARGET_FLAGS and (found := re.search(r"(?:sm|compute)_(\d+[af]?)", value)):
                targets.append(Target.parse(f"sm_{found[1]}"))
            elif flag.endswith("-std"):
                std = int(value[-2:]) if value[-2:].isdigit() else 20
        elif flag not in _DROPPED and os.path.abspath(directory / word) != str(file):
            kept.append("-rdc=true" if word == "-dc" else word)
    flags = tuple(absolute_paths(kept, directory))
    if not by_nvcc and language not in ("cu", "cuda"):
        return [Unit(file, Mode.HOST, std, flags)]
    as_cpp = language not in ("cu", "cuda")
    return [Unit(file, Mode.DEVICE, std, flags, target, as_cpp) for target in dict.fromkeys(targets) or [None]]
