"""A project that is quick to judge: two tiny implementations, a few tests of its own, and a matrix over them."""

import json
import os
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from cccl_conform import cli
from driving import ROOT, write_files, write_tiny_cccl

_UP = "constexpr int up(int a, int b) {{ return (a + {}) / b; }}\n"
# Each includes something of its own, so each is a batch of its own.
TESTS = {
    f"tests/{name}.compile.pass.cpp": f"#include <cuda/cmath>\n#include <{header}>\nstatic_assert({condition});\n"
    for name, header, condition in [
        ("a", "limits.h", "up(4, 2) == 2"),
        ("b", "float.h", "up(6, 2) == 3"),
        ("c", "stddef.h", "up(0, 2) == 0"),
        ("remainder", "stdarg.h", "up(7, 2) == 4"),
    ]
}
MATRIX = """\
format = 1
tests = ["./tests"]

[parameters]
modes = "host"
cache = "build-cache"

[axes]
impl = ["sound", "broken"]
std = [17, 20]
"""


@dataclass(frozen=True)
class Ran:
    status: int
    out: str
    err: str


def command(capsys, *arguments):
    status = cli.main([str(argument) for argument in arguments])
    return Ran(status, *capsys.readouterr())


def write_project(directory, matrix=MATRIX):
    """Returns the matrix file. `broken` rounds down, and only in C++20."""
    write_tiny_cccl(directory / "sound", {"cuda/cmath": _UP.format("b - 1")})
    write_tiny_cccl(directory / "broken", {"cuda/cmath": _UP.format("(__cplusplus == 201703L ? b - 1 : 0)")})
    return write_files(directory, {"matrix.toml": matrix, **TESTS}) / "matrix.toml"


def verdicts(directory):
    """Of a matrix's --output: each cell's status and the code of each of its results."""

    def codes(name):
        results = json.loads((directory / name).read_text())["results"]
        return sorted((Path(each["path"]).name, each["mode"], each["code"]) for each in results)

    cells = json.loads((directory / "matrix.json").read_text())["cells"]
    return [(cell["values"], cell["status"], codes(cell["file"])) for cell in cells]


def with_command_on_path(directory):
    """An environment in which `cccl-conform` is this checkout's."""
    python = f"PYTHONPATH={shlex.quote(str(ROOT / 'utils'))} exec {shlex.quote(sys.executable)}"
    write_files(directory, {"bin/cccl-conform": f'#!/bin/sh\n{python} -m cccl_conform "$@"\n'})
    (directory / "bin/cccl-conform").chmod(0o755)
    return {**os.environ, "PATH": f"{directory / 'bin'}{os.pathsep}{os.environ['PATH']}"}


def needs(*programs):
    missing = [name for name in programs if not shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")]
    return pytest.mark.skipif(bool(missing), reason=f"needs {', '.join(missing)}")


def without_toolkit():
    """An environment in which no CUDA toolkit can be found."""
    kept = [entry for entry in os.environ["PATH"].split(os.pathsep) if not shutil.which("nvcc", path=entry)]
    hidden = ("CUDA_HOME", "LD_LIBRARY_PATH", "PYTHONPATH")
    return {**{name: value for name, value in os.environ.items() if name not in hidden}, "PATH": os.pathsep.join(kept)}
