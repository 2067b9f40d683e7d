"""Compiles a user's own files with NVRTC, as their program would at run time."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cccl_conform.backends.compilers.compiler import include_flags
from cccl_conform.backends.compilers.jobs import Goal, Job
from cccl_conform.base.errors import ConformError
from cccl_conform.engine.audit.auditing import Auditor, Hit, Setting, targets_of
from cccl_conform.engine.audit.units import Unit, absolute_paths
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.session import Session
from cccl_conform.implementations.reach import Known
from cccl_conform.model.kinds import Mode
from cccl_conform.model.targets import Target


@dataclass(frozen=True)
class Compiled:
    file: Path
    target: Target
    ok: bool
    log: str
    hits: Sequence[Hit]  # the known defects that it reaches


class Jit:
    def __init__(self, session: Session, own_options: Sequence[str], defects: Sequence[Known]) -> None:
        self._defects = defects
        self._session = session
        self._nvrtc = session.toolchain.compilers[Mode.NVRTC]
        include_dirs = session.implementation.include_dirs
        self._job = Job("", Goal.KERNELS, session.settings.std, None, include_dirs=include_dirs, flags=(*own_options,))

    def options(self) -> list[str]:
        """All but the target, as the user's program would pass them."""
        toolkit = self._session.toolchain.toolkit
        assert toolkit and toolkit.include
        standard, *others = self._nvrtc.flags(replace(self._job, name="any"))
        return [standard, *include_flags(list(dict.fromkeys([*self._job.include_dirs, toolkit.include]))), *others]

    def compile(self, files: Sequence[Path]) -> Iterator[Compiled]:
        session, flags = self._session, tuple(absolute_paths(self._job.flags, Path.cwd()))
        units = [
            (file, Unit(Path(os.path.abspath(file)), Mode.NVRTC, self._job.std, flags, target))
            for file in files
            for target in targets_of(session, Mode.NVRTC)
        ]
        sources = {file: unit.source for file, unit in units}
        setting = Setting.of(session, self._defects, [unit for _, unit in units])
        with contextlib.closing(Compilers(session)) as compilers, contextlib.closing(Auditor(setting)) as auditor:
            for file, unit in units:
                assert unit.target
                name, text = sources[file]
                job = replace(self._job, name=name, text=text, target=unit.target, include_dirs=setting.include_dirs)
                result = compilers.run(Mode.NVRTC, job)
                if result.timed_out:
                    raise ConformError(f"NVRTC did not finish {name} in {session.settings.compile_timeout} s")
                if result.died:
                    raise ConformError(f"NVRTC did not compile {name}: {result.died}")
                if "\ufeff" in result.log:
                    result.log += "note: NVRTC rejects a header that starts with a byte-order mark\n"
                [(_, examined)] = auditor.examine(unit)
                yield Compiled(file, unit.target, result.ok, result.log, examined.hits)
