"""g++ and clang++, for host mode."""

from __future__ import annotations

import os
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import ClassVar

from cccl_conform.backends.compilers.compiler import USUAL_WARNINGS, Compiler, Search, Workspace, include_flags
from cccl_conform.backends.compilers.jobs import Compilation, Goal, Job, Precompiled
from cccl_conform.backends.compilers.offline import PRODUCT, Invocation, OfflineCompiler, fact_in, output_of
from cccl_conform.base import digests, processes
from cccl_conform.base.errors import ConformError
from cccl_conform.model.kinds import Build, Mode

_ACTIONS = {Goal.OBJECT: ["-c"], Goal.PROGRAM: [], Goal.HEADER: ["-c", "-xc++-header"]}


@dataclass(frozen=True, kw_only=True)
class HostCompiler(OfflineCompiler):
    mode = Mode.HOST
    usual_name: ClassVar[str]
    version_macros: ClassVar[tuple[str, ...]]
    terse: ClassVar[tuple[str, ...]]  # every error with its whole trail, and no echo of the source

    @classmethod
    def find(cls, search: Search) -> Compiler | None:
        return search.cxx if isinstance(search.cxx, cls) else None

    @classmethod
    def _own_flags(cls, job: Job) -> list[str]:
        if job.name:
            return []  # the user's own flags say it all
        flags = ["-O0" if job.build is Build.DEBUG else "-O2", "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CPP"]
        if job.warns:
            flags += USUAL_WARNINGS
        return [*flags, "-Werror=unused-result"] if job.expects_errors else flags

    @classmethod
    def plain_command(cls, job: Job, file: str, program: Sequence[str] = ()) -> list[str]:
        action = ["-pthread"] if job.goal is Goal.PROGRAM else _ACTIONS.get(job.goal, ["-fsyntax-only"])
        return [*(program or [cls.usual_name]), *action, *cls.flags(job), *include_flags(job.include_dirs), file]

    @property
    def precompiles(self) -> bool:
        return True

    def precompile(self, job: Job, workspace: Workspace, directory: Path) -> Precompiled | None:
        header = directory / "head.h"
        header.write_text(job.text, encoding="utf-8", errors="surrogateescape")
        # clang checks that each file of a precompiled header is still there, and the unit would not be.
        command = [*self._driver(replace(job, goal=Goal.HEADER)), *include_flags(job.include_dirs), *self.flags(job)]
        invocation = Invocation(directory, workspace.timeout, processes.environment(TMPDIR=str(directory)), {})
        made = invocation.run([*command, *self._listing_of_headers(job), header.name])
        read = invocation.dependencies()
        if not made.ok or not read:
            return None
        (directory / PRODUCT).replace(directory / "head.h.gch")
        return Precompiled(job.text, header, tuple(read))

    def _compile(self, job: Job, workspace: Workspace) -> Compilation:
        if not (head := job.precompiled):
            return super()._compile(job, workspace)
        rest = replace(job, text=job.text.removeprefix(head.text), flags=("-include", str(head.file), *job.flags))
        compiled = super()._compile(rest, workspace)
        compiled.read = compiled.read and [each for each in compiled.read if not each.startswith(str(head.file))]
        return compiled

    def _driver(self, job: Job) -> list[str]:
        action = [*_ACTIONS[job.goal], "-o", PRODUCT] if job.goal in _ACTIONS else ["-fsyntax-only"]
        return [*self.command, *action, *self.terse]

    def _libraries(self) -> list[str]:
        return ["-pthread"]


class Gcc(HostCompiler):
    kind = "gcc"
    usual_name = "g++"
    version_macros = ("__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__")
    terse = ("-fno-diagnostics-show-caret", "-ftrack-macro-expansion=0", "-ftemplate-backtrace-limit=0")


class Clang(HostCompiler):
    kind = "clang"
    usual_name = "clang++"
    version_macros = ("__clang_major__", "__clang_minor__", "__clang_patchlevel__")
    terse = ("-fno-caret-diagnostics", "-ferror-limit=0", "-ftemplate-backtrace-limit=0")


def identify(named: str, parameter: str = "cxx") -> HostCompiler:
    """The compiler that a parameter or CXX names, or else the first on PATH."""
    named = named or os.environ.get("CXX", "").strip()
    command = _resolve(named, parameter) if named else _on_path()
    macros = output_of([*command, "-xc++", "-dM", "-E", os.devnull])
    kind = Clang if "#define __clang__ " in macros else Gcc
    version = ".".join(fact_in(macros, rf"#define {name} (\d+)", command[0]) for name in kind.version_macros)
    # Behind a launcher such as ccache, the real compiler is a later word, or the front end that the driver names.
    front_end = output_of([*command, f"-print-prog-name={'cc1plus' if kind is Gcc else 'clang'}"]).strip()
    files = [shutil.which(word) or word for word in (*command, front_end)]
    identity = digests.of_values(macros, [digests.stamp(file) for file in files])
    return kind(command=command, version=version, identity=identity)


def split_command(text: str) -> list[str]:
    """The path of a program may hold spaces. Anything else is split as a shell would."""
    return [text] if shutil.which(os.path.expanduser(text)) else shlex.split(text)


def _resolve(named: str, parameter: str) -> tuple[str, ...]:
    """With absolute paths, because compilations run in directories of their own."""
    try:
        first, *others = map(os.path.expanduser, split_command(named))
    except ValueError as error:
        raise ConformError(f"the compiler {named} ({parameter}) is not a command: {error}") from None
    program = shutil.which(first)
    if not program:
        raise ConformError(f"the compiler {named} ({parameter}) was not found")
    paths = (os.path.abspath(word) if "/" in word and os.path.exists(word) else word for word in others)
    return (os.path.abspath(program), *paths)


def _on_path() -> tuple[str, ...]:
    found = shutil.which(Gcc.usual_name) or shutil.which(Clang.usual_name)
    if not found:
        raise ConformError("no g++ or clang++ is on PATH; set cxx")
    return (os.path.abspath(found),)
