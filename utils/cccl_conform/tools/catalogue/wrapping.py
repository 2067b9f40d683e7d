"""Wraps the long lines of generated tests as clang-format does, by asking it."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.tools.catalogue.spelling import COLUMNS

_STYLE = SUITE_ROOT / ".clang-format"
_LONG_CODE = re.compile(rf"^(?! *//).{{{COLUMNS + 1},}}$", re.MULTILINE)
_START, _END = "// start\n", "// end\n"


def wrap_long_lines(files: Mapping[str, str]) -> dict[str, str]:
    """Formatting each distinct long line once is many times faster than formatting every file."""
    lines = list(dict.fromkeys(line for text in files.values() for line in _LONG_CODE.findall(text)))
    if not lines:
        return dict(files)
    formatted = _clang_format("\n".join(map(_in_context, lines)))
    pieces = re.findall(rf"{_START}(.*?)\n(?:\{{\n)? *{_END}", formatted, re.DOTALL)
    wrapped = dict(zip(lines, pieces, strict=True))
    return {path: _LONG_CODE.sub(lambda line: wrapped[line[0]], text) for path, text in files.items()}


def _in_context(line: str) -> str:
    depth = (len(line) - len(line.lstrip())) // 2
    if not depth:
        return f"{_START}{line}\n{{\n{_END}}}\n"
    return "void f()\n" + "{\n" * depth + f"{_START}{line}\n{_END}" + "}\n" * depth


def _clang_format(text: str) -> str:
    program = shutil.which("clang-format", path=Path(sys.executable).parent) or shutil.which("clang-format")
    if not program:
        raise ConformError("generating tests needs clang-format; install the extra cccl-conform[check]")
    if not _STYLE.is_file():
        raise ConformError(f"generating tests needs a source checkout: {_STYLE} is missing")
    done = subprocess.run([program, f"--style=file:{_STYLE}"], input=text, capture_output=True, text=True, check=False)
    if done.returncode:
        raise ConformError(f"{program} failed: {done.stderr.strip()}")
    return done.stdout
