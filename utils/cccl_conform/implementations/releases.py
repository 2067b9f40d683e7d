"""CCCL releases by version: fetched once from NVIDIA's wheels, and kept in the user's cache."""

from __future__ import annotations

import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import user_cache
from cccl_conform.base.versions import Version
from cccl_conform.implementations import commits
from cccl_conform.implementations.layouts import Implementation

# Up to CCCL 3.2 a wheel has the version of its CUDA toolkit. Later ones are 13.<CCCL version>.<build>.
WHEELS = {
    "2.8.2": "nvidia-cuda-cccl-cu12==12.9.27",
    "3.0.1": "nvidia-cuda-cccl==13.0.85",
    "3.1.2": "nvidia-cuda-cccl==13.1.78",
    "3.1.4": "nvidia-cuda-cccl==13.1.115",
    "3.2.0": "nvidia-cuda-cccl==13.2.86",
    "3.3.3": "nvidia-cuda-cccl==13.3.3.3.1",
    "3.3.4": "nvidia-cuda-cccl==13.3.3.4.1",
    "3.4.2": "nvidia-cuda-cccl==13.3.4.2.1",
    "3.4.3": "nvidia-cuda-cccl==13.3.4.3.1",
    "3.5.0": "nvidia-cuda-cccl==13.3.5.0.6",
}
_FIRST_NAMED_AFTER_CCCL = (3, 3)
_VERSION = re.compile(r"v?([0-9]{1,3}\.[0-9]{1,3}(?:\.[0-9]{1,3})?)")


def locate(name: str) -> Path:
    """The directory of an implementation. `3.2` is always a release; write `./3.2` for a directory of that name."""
    if version := _VERSION.fullmatch(name.strip()):
        return _provide(version[1])
    if not os.path.exists(os.path.expanduser(name)):
        # Both a directory and a commit may have an @ in their name.
        for at in (each.start() for each in re.finditer("@", name)):
            if (directory := Path(os.path.expanduser(name[:at]))).is_dir():
                return commits.checked_out(directory, name[at + 1 :])
    return Path(name)


def is_version(name: str) -> bool:
    return bool(_VERSION.fullmatch(name.strip()))


def newest_of(series: str, versions: Sequence[str]) -> str | None:
    """`3.4` stands for the last 3.4.x among `versions`, which are in order."""
    return next((version for version in reversed(versions) if _is_of(version, series)), None)


def _provide(wanted: str) -> Path:
    version = newest_of(wanted, list(WHEELS)) or wanted
    directory = user_cache() / "releases" / version
    if not directory.is_dir():
        _fetch(version, directory)
    return directory


def _is_of(version: str, series: str) -> bool:
    return Version.parse(version).is_of(Version.parse(series))


def _fetch(version: str, directory: Path) -> None:
    if version not in WHEELS and Version.parse(version) < _FIRST_NAMED_AFTER_CCCL:
        raise ConformError(f"NVIDIA has no wheel of CCCL {version}. {_alternatives(version)}")
    requirement = WHEELS.get(version, f"nvidia-cuda-cccl==13.{version}.*")
    print(f"cccl-conform: fetching CCCL {version} ({requirement}) into {directory}", file=sys.stderr, flush=True)
    directory.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=directory.parent, prefix=".fetching-") as scratch:
        draft = Path(scratch, "release")
        if complaint := _install(requirement, draft):
            raise ConformError(f"pip could not get {requirement}: {complaint}\n{_alternatives(version)}")
        declared = str(Implementation.open(draft).version)
        if not _is_of(declared, version):
            raise ConformError(f"{requirement} holds CCCL {declared}, not {version}. {_alternatives(version)}")
        try:
            draft.rename(directory)
        except OSError:
            if not directory.is_dir():  # else another run was quicker
                raise


def _install(requirement: str, target: Path) -> str:
    """pip's last words if it fails."""
    options = ["--quiet", "--disable-pip-version-check", "--no-input", "--no-deps", "--only-binary=:all:"]
    command = [*_pip(), "install", *options, "--no-compile", "--target", str(target), requirement]
    pip = subprocess.run(command, capture_output=True, text=True, errors="replace", env={**os.environ, "PIP_USER": "0"})
    return (pip.stderr.strip().splitlines() or [f"exit status {pip.returncode}"])[-1] if pip.returncode else ""


def _pip() -> list[str]:
    """Any will do, since the wheels hold only headers. An installed cccl-conform has its own."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if program := shutil.which("pip3") or shutil.which("pip"):
        return [program]
    raise ConformError(f"fetching a release needs pip, which neither {sys.executable} nor PATH has")


def _alternatives(version: str) -> str:
    tag = f"v{version}" if version.count(".") == 2 else f"v{version}.0"
    return (
        f"The releases known to have wheels are {', '.join(WHEELS)}. For another, name the directory made by\n"
        f"  git clone --depth 1 --branch {tag} https://github.com/NVIDIA/cccl DIR\n"
        f"or by\n  conda create --prefix DIR --channel conda-forge --no-deps cccl={version}"
    )
