"""Compiles a user's own files with NVRTC, as their program would at run time."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.backends.runner import Runner, RunnerError
from cccl_conform.base.documents import read_text
from cccl_conform.base.errors import ConformError
from cccl_conform.engine.session import Session
from cccl_conform.model.targets import Target, TargetSet

SOURCE_LIMIT = 16 << 20
HEADERS = (".cuh", ".h", ".hh", ".hpp", ".hxx", ".inc", ".inl")

_COMPILATION_ERROR = 6


@dataclass(frozen=True)
class Compiled:
    file: Path
    target: Target
    ok: bool
    log: str


class Jit:
    def __init__(self, session: Session, own_options: Sequence[str]) -> None:
        self._session = session
        self._nvrtc = session.toolchain.compilers["nvrtc"]
        self._own_options = own_options
        self._cuda_headers = session.toolchain.toolkit and session.toolchain.toolkit.include

    def targets(self) -> Sequence[Target]:
        arch, known, gpu = self._session.settings.arch, self._nvrtc.targets, self._session.gpu
        if arch != "auto":
            return known if isinstance(arch, str) else arch
        target = gpu.target if gpu and gpu.target in known else TargetSet().default(known)
        assert target
        return [target]

    def options(self, cuda_headers: Path | None = None) -> list[str]:
        """All but the target. The implementation comes first, so that its headers are the ones found."""
        directories = dict.fromkeys([*self._session.implementation.include_dirs, cuda_headers or self._cuda_headers])
        return [f"-std=c++{self._session.settings.std}", *(f"-I{each}" for each in directories), *self._own_options]

    def compile(self, files: Sequence[Path]) -> Iterator[Compiled]:
        sources = {file: _translation_unit(file) for file in files}
        toolchain = self._session.toolchain
        assert toolchain.runner
        # The toolkit's headers without its CCCL, which would stand in for whatever the implementation lacks.
        view = toolchain.view / "include"
        options = [*self.options(view), *self._nvrtc.without_own_cache()]
        for file, (name, text) in sources.items():
            with contextlib.closing(Runner(toolchain.runner)) as runner:
                for target in self.targets():
                    ok, log = self._compile(runner, name, text, [f"-arch={target}", *options])
                    yield Compiled(file, target, ok, log.replace(str(view), str(self._cuda_headers)))

    def _compile(self, runner: Runner, name: str, text: str, options: list[str]) -> tuple[bool, str]:
        try:
            output = runner.compile(self._nvrtc.path, name, text, options, self._session.settings.compile_timeout)
        except RunnerError as error:
            raise ConformError(f"NVRTC did not finish {name}: {error}") from None
        if output.status not in (0, _COMPILATION_ERROR):
            raise ConformError(f"NVRTC did not compile {name}: {' '.join(output.log.split())}")
        hint = "note: NVRTC rejects a header that starts with a byte-order mark\n" * ("\ufeff" in output.log)
        return output.status == 0, output.log + hint


def _translation_unit(file: Path) -> tuple[str, str]:
    """Its name and text. A header is included, as a kernel would include it."""
    text, path = read_text(file, SOURCE_LIMIT), os.path.abspath(file)
    if "\0" in text:
        raise ConformError(f"{file} is not a UTF-8 source file: it holds a NUL, where NVRTC would stop reading")
    if file.suffix and file.suffix not in HEADERS:
        return path, text
    if '"' in file.name or "\n" in file.name:
        raise ConformError(f"no #include can name {path!r}")
    return f"{path}.cu", f'#include "{file.name}"\n'
