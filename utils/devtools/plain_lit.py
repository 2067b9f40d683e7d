"""Runs plain lit, as the README does, on the oldest and newest Python and lit that the project claims."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.backends.toolkit import Toolkit
from devtools.environment import ROOT

OLDEST_LIT, NEWEST_LIT = "lit==18.1.1", "lit"
_PARAMETERS = ("-Dgpu=off", "-Demulate=off")  # building the emulator would cost more than all the rest
# One test that runs, one that is rejected, and one whose PTX is read, with the results that they have without a GPU.
_EXPECTED = {
    "test/ceil_div/values/two_by_uint_max.pass.cpp/host": "PASS",
    "test/ceil_div/values/two_by_uint_max.pass.cpp/nvrtc": "COMPILED",
    "test/ptx/bfind/bfind.illegal.fail.cpp/nvrtc": "PASS",
}


class Unavailable(Exception):
    """This machine cannot get a set-up."""


@dataclass(frozen=True)
class Setup:
    python: str
    lit: str  # a requirement

    def __str__(self) -> str:
        return f"Python {self.python} with {self.lit}"


# Python 3.13 changed what a forked child inherits, and 3.14 how workers start.
SETUPS = (
    Setup("3.10", OLDEST_LIT),
    Setup("3.10", NEWEST_LIT),
    Setup("3.13", NEWEST_LIT),
    Setup("3.14", OLDEST_LIT),
    Setup("3.14", NEWEST_LIT),
)


def find_python(version: str) -> str:
    """On PATH or among pyenv's. Each is asked, because pyenv's shims exist also for versions that are switched off."""
    name = f"python{version}"
    on_path = [shutil.which(name, path=directory) for directory in os.get_exec_path()]
    pyenv = Path(os.environ.get("PYENV_ROOT") or os.path.expanduser("~/.pyenv"))
    for candidate in [*filter(None, on_path), *map(str, pyenv.glob(f"versions/*/bin/{name}"))]:
        if subprocess.run([candidate, "-c", ""], capture_output=True).returncode == 0:
            return candidate
    raise Unavailable(f"there is no {name} on PATH")


def make_environment(setup: Setup, directory: Path) -> Path:
    """A virtual environment with nothing but lit. Returns its `lit`."""
    python = directory / "bin" / "python"
    commands = [
        [find_python(setup.python), "-m", "venv", str(directory)],
        [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", setup.lit],
    ]
    for command in commands:
        done = subprocess.run(command, env=_variables(), capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise Unavailable((done.stderr.strip().splitlines() or [f"exit status {done.returncode}"])[-1])
    return directory / "bin" / "lit"


def complaint(setup: Setup, scratch: Path) -> str:
    """What went wrong, or nothing. lit is given all of test/, since only then is discovery spread over processes."""
    directory = Path(tempfile.mkdtemp(dir=scratch))
    lit = make_environment(setup, directory / "environment")
    report, temporary = directory / "report.json", directory / "tmp"
    temporary.mkdir()
    command = [str(lit), "-sv", "-j2", *_PARAMETERS, f"--output={report}", f"--filter={'|'.join(_EXPECTED)}", "test/"]
    variables = {**_variables(), "TMPDIR": str(temporary), "PYTHONWARNINGS": "default::DeprecationWarning"}
    if toolkit := Toolkit.find(None):
        variables["CUDA_HOME"] = str(toolkit.root)  # it may be the wheels in our own environment
    done = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True, errors="replace")
    output = done.stdout + done.stderr
    if done.returncode or "Traceback" in output or "Warning: " in output:
        return f"{output}exit status {done.returncode}"
    codes = {test["name"].partition(" :: ")[2]: test["code"] for test in json.loads(report.read_text())["tests"]}
    seen = {name: codes.get(name) for name in _EXPECTED}
    if seen != _EXPECTED:
        return f"the results are {seen}, not {_EXPECTED}"
    left = sorted(path.name for path in temporary.iterdir())
    return f"it left {', '.join(left)} in TMPDIR" if left else ""


def _variables() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "LIT_OPTS")}
