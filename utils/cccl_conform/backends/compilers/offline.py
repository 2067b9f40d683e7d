"""What the compilers that are programs share: running one on a file, and learning what it read."""

from __future__ import annotations

import os
import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.backends.compilers import diagnostics
from cccl_conform.backends.compilers.compiler import Compiler, Workspace, include_flags
from cccl_conform.backends.compilers.jobs import Compilation, Goal, Job
from cccl_conform.base import digests, processes
from cccl_conform.base.errors import ConformError
from cccl_conform.base.ownership import temporary_directory
from cccl_conform.model.kinds import Mode

PRODUCT = "product"
DEPENDENCIES = "unit.d"
OTHER_OBJECT = "other_unit.o"
# A wrapper may force colours and links on us, with flags that come after ours.
_ESCAPE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|\x1b\]8;[^\x07\x1b]*(?:\x07|\x1b\\)")


def unit_name(mode: Mode) -> str:
    return "unit.cpp" if mode is Mode.HOST else "unit.cu"


@dataclass(frozen=True)
class Invocation:
    """The directory and the surroundings of one compilation, in which each of its tools runs."""

    directory: Path
    timeout: int
    environment: Mapping[str, str]
    real_names: Mapping[str, str]  # of the directories that the tools know by another

    def run(self, command: Sequence[str]) -> Compilation:
        finished = processes.run(command, self.timeout, self.directory, self.environment)
        log = self._renamed(_ESCAPE.sub("", finished.output))
        died = diagnostics.death(log) if finished.status else ""
        if finished.status and finished.status < 0:
            died = died or processes.describe_status(finished.status)
        return Compilation(finished.status == 0, finished.status is None, log, died)

    def dependencies(self) -> list[str] | None:
        try:
            rule = (self.directory / DEPENDENCIES).read_text(errors="surrogateescape")
        except OSError:
            return None
        words = re.findall(r"(?:\\[ #]|\S)+", rule.replace("\\\n", " ").partition(":")[2])
        names = (re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words)
        paths = self._renamed("\n".join(name for name in names if name.startswith("/"))).split("\n")
        return [os.path.normpath(path) if "/./" in path else path for path in paths if path]

    def _renamed(self, text: str) -> str:
        for alias, name in self.real_names.items():
            text = text.replace(alias, name)
        return text


@dataclass(frozen=True, kw_only=True)
class OfflineCompiler(Compiler):
    @abstractmethod
    def _driver(self, job: Job) -> list[str]:
        """The start of a command that takes the job as far as this program does, into the file PRODUCT."""

    def _listing_of_headers(self, job: Job) -> list[str]:
        """The flags with which it writes the files that it read into DEPENDENCIES."""
        return ["-MD", "-MF", DEPENDENCIES]

    def _libraries(self) -> list[str]:
        """What ends the command of a program."""
        return []

    def _environment(self) -> dict[str, str]:
        return {}

    def _own_headers(self) -> dict[Path, Path]:
        """Directories to search last, each with the name that messages give it."""
        return {}

    def _finish(self, job: Job, compiled: Compilation, invocation: Invocation) -> Compilation:
        """Takes what the driver made to the job's goal."""
        if job.goal in (Goal.OBJECT, Goal.PROGRAM):
            compiled.binary = (invocation.directory / PRODUCT).read_bytes()
        return compiled

    def _compile(self, job: Job, workspace: Workspace) -> Compilation:
        includes = {_plain(each, workspace.directory): each for each in job.include_dirs} | self._own_headers()
        real_names = {str(alias): str(name) for alias, name in includes.items() if alias != name}
        with temporary_directory(workspace.directory) as directory:
            file = directory / unit_name(Mode.HOST if job.as_cpp else self.mode)
            file.write_text(job.text, encoding="utf-8", errors="surrogateescape")
            environment = processes.environment(TMPDIR=str(directory), **self._environment())
            invocation = Invocation(directory, workspace.timeout, environment, real_names)
            command = [*self._driver(job), *include_flags(list(includes)), *self.flags(job)]
            command += [*self._listing_of_headers(job), file.name]
            if job.other_object:
                (directory / OTHER_OBJECT).write_bytes(job.other_object)
                command.append(OTHER_OBJECT)
            result = invocation.run([*command, *(self._libraries() if job.goal is Goal.PROGRAM else [])])
            result.read = invocation.dependencies()
            return self._finish(job, result, invocation) if result.ok else result


def output_of(command: Sequence[str | Path], environment: Mapping[str, str] | None = None) -> str:
    """For asking a compiler about itself."""
    finished = processes.run(command, env=environment)
    if finished.status != 0:
        lines = _ESCAPE.sub("", finished.output).strip().splitlines() or ["it printed nothing"]
        raise ConformError(f"{command[0]} does not work: {next((x for x in lines if 'error' in x), lines[-1]).strip()}")
    return finished.output


def fact_in(text: str, pattern: str, program: str | Path) -> str:
    match = re.search(pattern, text)
    if not match:
        raise ConformError(f"{program} is not a compiler that this suite knows")
    return match[1]


def _plain(directory: Path, links: Path) -> Path:
    """nvcc splits paths at commas and hands them to a shell, so one with such characters goes by a link."""
    if re.fullmatch(r"[\w./+ -]+", str(directory)):
        return directory
    link = links / f"link-{digests.of_values(directory)}"
    if not link.is_symlink():
        partial = link.with_suffix(f".{os.getpid()}")
        partial.symlink_to(directory)
        partial.replace(link)
    return link
