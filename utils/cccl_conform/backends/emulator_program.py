"""Builds the emulator when a run first needs it."""

from __future__ import annotations

import fcntl
import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cccl_conform.base import digests, processes
from cccl_conform.base.cache import Cache
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import RUNNER_SOURCES, SUPPORT

_SOURCES = RUNNER_SOURCES / "emulator"
_FLAGS = ("-std=c++17", "-O2")


@dataclass(frozen=True)
class EmulatorProgram:
    """Workers that need it at the same time share the compiling, so that none stands idle."""

    cxx: Sequence[str]
    compiler_identity: str
    cache: Cache
    directory: Path  # the run's own
    prebuilt: Path | None = None

    @cached_property
    def identity(self) -> str:
        """Known without building it, so a run whose emulations are all cached never does."""
        if self.prebuilt:
            return digests.of_file(self.prebuilt)
        sources = digests.files_under([RUNNER_SOURCES, SUPPORT / "harness" / "protocol.h"])
        return digests.of_values("emulator", _FLAGS, self.compiler_identity, list(map(digests.of_file, sources)))

    def locate(self) -> Path:
        if self.prebuilt:
            return self.prebuilt
        program = self.directory / "emulator"
        if program.exists():
            return program
        if binary := self.cache.read(self.identity):
            _make_once(program, lambda partial: partial.write_bytes(binary))
            return program
        objects = {source: self.directory / f"emulator-{source.stem}.o" for source in sorted(_SOURCES.glob("*.cpp"))}
        for wait in (False, True):
            for source, made in objects.items():
                self._build(made, [*_FLAGS, f"-I{SUPPORT}", f"-I{RUNNER_SOURCES}", "-c", source], wait=wait)
        if self._build(program, list(objects.values())):
            self.cache.write(self.identity, program.read_bytes())
        return program

    def _build(self, target: Path, arguments: Sequence[str | Path], *, wait: bool = True) -> bool:
        def make(partial: Path) -> None:
            built = processes.run([*self.cxx, *map(str, arguments), "-o", str(partial)], timeout=900)
            if built.status != 0:
                cause = next((line for line in built.output.splitlines() if "error" in line), built.output.strip())
                raise ConformError(f"{shlex.join(self.cxx)} cannot build the emulator: {cause}; try emulate=off")

        return _make_once(target, make, wait=wait)


def _make_once(target: Path, make: Callable[[Path], object], *, wait: bool = True) -> bool:
    """Whether this call made it. The lock's file keeps a failure, so that it is not tried again for each test."""
    with open(f"{target}.lock", "a+", errors="replace") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        except BlockingIOError:
            return False
        lock.seek(0)
        if failure := lock.read():
            raise ConformError(failure)
        if target.exists():
            return False
        partial = Path(f"{target}.partial")
        try:
            make(partial)
        except ConformError as error:
            lock.write(str(error))
            raise
        partial.chmod(0o755)
        partial.replace(target)
        return True
