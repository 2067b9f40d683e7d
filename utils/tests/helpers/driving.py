"""Ways to drive the suite from pytest. conftest.py offers them as fixtures."""

import json
import os
import shutil
import subprocess
import sys
import textwrap
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from cccl_conform.engine.discovery import discover
from cccl_conform.engine.judging import judge_all
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.model.settings import Settings

ROOT = Path(__file__).resolve().parents[3]

_LIT_CONFIG = f"""\
import os, sys
sys.path.insert(0, {str(ROOT / "utils")!r})
from cccl_conform.lit_format import configure
configure(config, lit_config, os.path.dirname(__file__))
"""


def write_files(directory, files):
    """`files` maps relative names to bytes, or to text, which is dedented. Returns the directory."""
    for name, content in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
    return directory


def write_suite(directory, files):
    """Files that plain lit can be pointed at."""
    return write_files(directory, {"lit.cfg.py": _LIT_CONFIG, **files})


def write_tiny_cccl(directory, files=()):
    """The least that counts as CCCL 3.0.1, for tests of the engine that need no library."""
    widths = "".join(
        f"using int{bits}_t = signed {name}; using uint{bits}_t = unsigned {name};\n"
        for bits, name in ((8, "char"), (16, "short"), (32, "int"), (64, "long long"))
    )
    least = {
        "cuda/std/__cccl/version.h": "#define CCCL_VERSION 3000001\n",
        "cuda/std/cstdint": f"#pragma once\nnamespace cuda::std {{\n{widths}}}\n",
    }
    return write_files(directory, {**least, **dict(files)})


@dataclass(frozen=True)
class CcclCopy:
    """A private copy of an include directory, usable as `impl`."""

    root: Path

    @staticmethod
    def make(original, root):
        for component in ("cuda", "nv", "thrust", "cub"):
            if (original / component).is_dir():
                shutil.copytree(original / component, root / component, copy_function=shutil.copyfile)
        return CcclCopy(root)

    def replace(self, header, old, new):
        """Every occurrence; there must be one, or the test would judge an unchanged copy."""
        text = (self.root / header).read_text()
        assert old in text, f"{header} does not contain {old!r}"
        (self.root / header).write_text(text.replace(old, new))
        return self

    def write(self, header, text):
        write_files(self.root, {header: text})
        return self

    def remove(self, header):
        (self.root / header).unlink()
        return self

    def __fspath__(self):
        return str(self.root)

    __str__ = __fspath__


@dataclass(frozen=True)
class LitRun:
    status: int
    output: str  # stdout and stderr
    codes: dict  # by "<path>/<mode>", such as "PASS"


def _in_builds(case, builds):
    directives = case.source.directives
    kept = tuple(build for build in directives.builds if build in builds) or directives.builds
    return replace(case, source=replace(case.source, directives=replace(directives, builds=kept, configurations=False)))


@dataclass(frozen=True)
class Driver:
    """Parameters are keywords, and None leaves one at the suite's own default."""

    cache: Path
    scratch: Path

    @cached_property
    def emulator(self):
        settings = Settings.from_params(self.params(modes="nvrtc"))
        with Session.open(settings) as session:
            shared = self.cache / f"emulator-{session.toolchain.emulator.identity}"  # xdist's workers build it together
            shared.mkdir(exist_ok=True)
            return shutil.copy(
                replace(session.toolchain.emulator, directory=shared).locate(), self.scratch / "emulator"
            )

    def params(self, **given):
        """The emulator is off unless a test asks for it, and is then built once, whichever cache the test has."""
        params = {"cache": self.cache, "gpu": "off", "emulate": "off", **given}
        if params["emulate"] != "off" and "emulator" not in params:
            params["emulator"] = self.emulator
        return {name: str(value) for name, value in params.items() if value is not None}

    def judge(self, *paths, workers=1, builds=(), **params):
        """Outcomes by "<path>/<mode>". Paths are relative to the repository, or else to the directory given.

        With `builds`, a test that has several gets only those, and no further configuration.
        """
        paths = [(ROOT / path).resolve() for path in paths]
        with Session.open(Settings.from_params(self.params(**params))) as session:
            cases = discover(session, paths)
            if builds:
                cases = [_in_builds(case, builds) for case in cases]
            outcomes = list(judge_all(session, plan(session, cases), workers))
        base = os.path.commonpath([path if path.is_dir() else path.parent for path in paths])
        return {outcome.name.removeprefix(f"{base}/"): outcome for outcome in outcomes}

    def lit_command(self, *arguments, **params):
        defines = [f"-D{name}={value}" for name, value in self.params(**params).items()]
        return [sys.executable, "-c", "import lit.main; lit.main.main()", "-j1", "-v", *defines, *map(str, arguments)]

    def lit(self, *arguments, env=None, **params):
        """Plain lit in a process of its own, started in the repository. `env` adds to the environment."""
        report = self.scratch / f"lit-{os.urandom(4).hex()}.json"
        finished = subprocess.run(
            self.lit_command("-o", report, *arguments, **params),
            cwd=ROOT,
            env={**os.environ, **(env or {})},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        tests = json.loads(report.read_text())["tests"] if report.exists() else []
        codes = {test["name"].partition(" :: ")[2]: test["code"] for test in tests}
        return LitRun(finished.returncode, finished.stdout, codes)
