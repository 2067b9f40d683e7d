"""The private virtual environment. This module runs before anything is installed, on the standard library alone."""

from __future__ import annotations

import fcntl
import hashlib
import importlib.util
import itertools
import json
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from cccl_conform.base.documents import read_json
from cccl_conform.base.errors import ConformError
from cccl_conform.base.writing import write_atomically

ROOT = Path(__file__).resolve().parents[2]
_FORMAT = 1


class Environment:
    """Holds an editable install of this checkout. A stamp records what for, so later starts need no network."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.python = directory / "bin" / "python"
        self._stamp = directory / "cccl-conform.json"
        self._lock = directory / "cccl-conform.lock"

    def provide(self, extras: Sequence[str]) -> None:
        identity = _identity(self.directory)
        if not self._missing(identity, extras):
            return
        with self._locked():
            if not self._missing(identity, extras):
                return
            installed = self._installed(identity)
            print(f"cccl-conform: installing from PyPI into {self.directory}", file=sys.stderr, flush=True)
            if installed is None:
                self._create()
            wanted = sorted({*(installed or []), *extras})
            self._install(wanted)
            write_atomically(self._stamp, json.dumps({"format": _FORMAT, "identity": identity, "extras": wanted}))

    def _missing(self, identity: str, extras: Sequence[str]) -> bool:
        installed = self._installed(identity)
        return installed is None or not set(extras) <= set(installed)

    def _installed(self, identity: str) -> list[str] | None:
        """The extras that it has, or None if it has to be made afresh."""
        try:
            stamp = read_json(self._stamp)
            stamp.require_format(_FORMAT)
            current = stamp.get("identity", str) == identity and self.python.exists()
            return stamp.get_list("extras", str) if current else None
        except ConformError:
            return None

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.directory.mkdir(parents=True, exist_ok=True)
        # The lock file is made first and never removed, so it also marks the directory as ours to empty.
        if any(self.directory.iterdir()) and not self._lock.exists():
            raise ConformError(f"{self.directory} holds other files; set CCCL_CONFORM_VENV to a new or empty directory")
        with self._lock.open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def _create(self) -> None:
        self._stamp.unlink(missing_ok=True)
        for part in ("bin", "lib"):
            shutil.rmtree(self.directory / part, ignore_errors=True)
        # Debian and Ubuntu package ensurepip apart from Python; there the system's pip gives the environment its own.
        if importlib.util.find_spec("ensurepip"):
            venv.create(self.directory, symlinks=True, with_pip=True)
        elif (pip := importlib.util.find_spec("pip")) and pip.origin:
            venv.create(self.directory, symlinks=True)
            # Ubuntu 22.04's pip has no --python, so the new Python runs its directory.
            self._pip_install([os.path.dirname(pip.origin)], "--ignore-installed", "pip")
        else:
            raise ConformError(f"{sys.executable} has neither ensurepip nor pip; on Debian, install python3-venv")

    def _install(self, extras: Sequence[str]) -> None:
        self._pip_install(["-m", "pip"], "--editable", f".[{','.join(extras)}]" if extras else ".")

    def _pip_install(self, pip: Sequence[str], *wanted: str) -> None:
        command = [str(self.python), *pip, "install", "--quiet", "--disable-pip-version-check", "--no-compile", *wanted]
        # With PYTHONPATH, pip would take packages found there as installed.
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        if subprocess.run(command, cwd=ROOT, env=variables, stdout=sys.stderr).returncode != 0:
            raise ConformError("pip could not install the dependencies; its messages above say why")


def launch(module: str, arguments: Sequence[str], extras: Sequence[str] = ()) -> NoReturn:
    """Replaces this process with `python -m module` in the environment."""
    environment = Environment(Path(os.environ.get("CCCL_CONFORM_VENV") or ROOT / ".venv" / "cccl-conform").absolute())
    try:
        environment.provide([*extras, *cuda_extras(arguments)])
        os.environ["CCCL_CONFORM_LAUNCHER"] = str(
            ROOT / "utils" / "cccl-conform"
        )  # for the commands that reports print
        # An absolute path first, because `-m` would prefer a package in the current directory.
        start = (
            f"import runpy, sys; sys.path[0] = {str(ROOT / 'utils')!r}; runpy.run_module({module!r}, {{}}, '__main__')"
        )
        os.execv(environment.python, [str(environment.python), "-c", start, *arguments])
    except (ConformError, OSError, subprocess.CalledProcessError) as error:
        print(f"cccl-conform: error: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)


def cuda_extras(arguments: Sequence[str]) -> list[str]:
    """Which of NVIDIA's wheels a command line needs. They are large, so none are fetched in vain."""
    if sys.platform != "linux" or os.environ.get("CUDA_HOME") or shutil.which("nvcc"):
        return []
    words = [part for argument in arguments for part in argument.split("=", 1)]
    modes = dict(itertools.pairwise(words)).get("--modes")
    if words[:1] in (["merge"], ["report"]) or {"--cuda", "--from", "--list", "--help", "-h"} & set(words):
        return []
    if modes == "host" and "--impl" in words:
        return []
    return ["nvrtc"] if words[:1] == ["nvrtc"] or modes == "nvrtc" else ["cuda"]


def _identity(directory: Path) -> str:
    """Changes with the dependencies, and when Python, the checkout or the environment has moved."""
    places = repr([sys.version, sys.base_prefix, str(ROOT), str(directory)])
    return hashlib.sha256(places.encode() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
