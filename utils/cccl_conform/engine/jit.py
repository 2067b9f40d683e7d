"""Compiles a user's own files with NVRTC, as their program would at run time."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cccl_conform.backends.compilers.compiler import include_flags
from cccl_conform.backends.compilers.jobs import Goal, Job
from cccl_conform.base.documents import read_bytes
from cccl_conform.base.errors import ConformError
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.session import Session
from cccl_conform.model.kinds import Mode
from cccl_conform.model.settings import Arch
from cccl_conform.model.targets import Target

SOURCE_LIMIT = 16 << 20
HEADERS = (".cuh", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl")


@dataclass(frozen=True)
class Compiled:
    file: Path
    target: Target
    ok: bool
    log: str


class Jit:
    def __init__(self, session: Session, own_options: Sequence[str]) -> None:
        self._session = session
        self._nvrtc = session.toolchain.compilers[Mode.NVRTC]
        include_dirs = session.implementation.include_dirs
        self._job = Job("", Goal.KERNELS, session.settings.std, None, include_dirs=include_dirs, flags=(*own_options,))

    def targets(self) -> Sequence[Target]:
        settings, known, gpu = self._session.settings, self._nvrtc.targets, self._session.gpu
        if settings.arch is not Arch.AUTO:
            return settings.targets_among(known)
        return [gpu.target if gpu and gpu.target in known else min(known)]

    def options(self) -> list[str]:
        """All but the target, as the user's program would pass them."""
        toolkit = self._session.toolchain.toolkit
        assert toolkit and toolkit.include
        standard, *others = self._nvrtc.flags(replace(self._job, name="any"))
        return [standard, *include_flags(list(dict.fromkeys([*self._job.include_dirs, toolkit.include]))), *others]

    def compile(self, files: Sequence[Path]) -> Iterator[Compiled]:
        sources = {file: _translation_unit(file) for file in files}
        with contextlib.closing(Compilers(self._session)) as compilers:
            for file, (name, text) in sources.items():
                for target in self.targets():
                    result = compilers.run(Mode.NVRTC, replace(self._job, name=name, text=text, target=target))
                    if result.timed_out:
                        raise ConformError(f"NVRTC did not finish {name} in {self._session.settings.compile_timeout} s")
                    if result.died:
                        raise ConformError(f"NVRTC did not compile {name}: {result.died}")
                    if "\ufeff" in result.log:
                        result.log += "note: NVRTC rejects a header that starts with a byte-order mark\n"
                    yield Compiled(file, target, result.ok, result.log)


def _translation_unit(file: Path) -> tuple[str, str]:
    """Its name and text. A header is included, as a kernel would include it."""
    text, path = read_bytes(file, SOURCE_LIMIT).decode("utf-8-sig", "surrogateescape"), os.path.abspath(file)
    if "\0" in text:
        raise ConformError(f"{file} is not a UTF-8 source file: it holds a NUL, where NVRTC would stop reading")
    if file.suffix and file.suffix not in HEADERS:
        return path, text
    if '"' in file.name or "\n" in file.name:
        raise ConformError(f"no #include can name {path!r}")
    return f"{path}.cu", f'#include "{file.name}"\n'
