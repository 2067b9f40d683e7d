"""The command that judges one result alone, in the form in which this run was started."""

from __future__ import annotations

import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from cccl_conform.base.paths import PACKAGE, SUITE_ROOT
from cccl_conform.model.kinds import Mode
from cccl_conform.model.parameters import Trait
from cccl_conform.model.settings import Settings, as_flags, with_trait


@dataclass(frozen=True)
class Starters:
    """Words that start each program from the user's shell, whose PATH may have neither."""

    own: tuple[str, ...]
    lit: tuple[str, ...]  # empty unless this run is lit's

    @staticmethod
    def find(under_lit: bool) -> Starters:
        return Starters(_own_starter(), _lit_starter() if under_lit else ())

    def command(self, settings: Settings, path: str, mode: Mode, targets: Sequence[str], emulated: bool = False) -> str:
        params = with_trait(Trait.AFFECTS_RESULT, settings.params)
        params |= {"modes": mode, "isolate": "1", "expectations": "none"}
        if targets:
            params["arch"] = ",".join(targets)
        if emulated:
            params["gpu"] = "off"
        if self.lit and (SUITE_ROOT / "lit.cfg.py").exists() and path.startswith(f"{SUITE_ROOT}/"):
            return shlex.join([*self.lit, "-v", *(f"-D{name}={value}" for name, value in params.items()), path])
        return shlex.join([*self.own, "run", *as_flags(params), path])


def _own_starter() -> tuple[str, ...]:
    if launcher := os.environ.get("CCCL_CONFORM_LAUNCHER"):
        return (launcher,)
    return _as_started("cccl-conform") or ("env", f"PYTHONPATH={PACKAGE.parent}", sys.executable, "-m", "cccl_conform")


def _lit_starter() -> tuple[str, ...]:
    return _as_started("lit") or (sys.executable, "-c", "import lit.main; lit.main.main()")


def _as_started(name: str) -> tuple[str, ...]:
    """Empty if this process is not that program."""
    program = os.path.abspath(sys.argv[0])
    if os.path.basename(program) != name or not os.access(program, os.X_OK):
        return ()
    return (name if shutil.which(name) == program else program,)
