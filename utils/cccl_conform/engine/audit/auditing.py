"""Compiles one of the user's units against one implementation, and sees which marks it sets off."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from cccl_conform.backends.compilers.diagnostics import Diagnostic
from cccl_conform.backends.compilers.jobs import Compilation, Goal, Job
from cccl_conform.base import digests, disks
from cccl_conform.engine import blame
from cccl_conform.engine.audit.marking import MARKS_HEADER, TRACE, MarkedHeaders
from cccl_conform.engine.audit.units import Unit
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.dependencies import Dependencies
from cccl_conform.engine.inputs import package_digest
from cccl_conform.engine.session import Session
from cccl_conform.implementations.layouts import CCCL_COMPONENTS
from cccl_conform.implementations.reach import Known
from cccl_conform.model.kinds import Mode
from cccl_conform.model.settings import Arch
from cccl_conform.model.targets import Target

_MARK = re.compile(r"cccl_conform_mark<(\d+),|cccl_conform_mark<mark, .*?\[with mark=(\d+)")
_SYSTEM_HEADERS = ("/usr/include/", "/usr/lib/")


@dataclass(frozen=True)
class Hit:
    reason: str  # of the known defect
    file: str
    line: int


@dataclass
class Examined:
    """What became of one unit."""

    error: str = ""  # the compiler's first, if it does not compile
    error_at: tuple[str, int] = ("", 0)  # the place in the user's code that led to it
    unjudged: str = ""  # why the compilation says nothing about the implementation
    hits: list[Hit] = field(default_factory=list)
    unsure: list[str] = field(default_factory=list)  # the defects of which the compiler could not tell
    read: list[str] = field(default_factory=list)  # the user's own files
    cached: bool = False


@dataclass(frozen=True)
class Setting:
    """What all units share for one implementation."""

    session: Session
    defects: Sequence[Known]
    marked: MarkedHeaders
    include_dirs: tuple[Path, ...]

    @property
    def unmarked(self) -> list[str]:
        """The defects whose functions were not found, as in a fork that has moved them."""
        marked = {mark.known.reason for mark in self.marked.marks}
        return [each.reason for each in self.defects if each.reach and each.reach.headers and each.reason not in marked]

    @staticmethod
    def of(session: Session, defects: Sequence[Known], units: Sequence[Unit]) -> Setting:
        targets = {unit.target for unit in units}
        possible = [each for each in defects if any(map(each.shows_on, targets))]
        marked = MarkedHeaders.write(session.directory / "marked", session.implementation.include_dirs, possible)
        return Setting(session, possible, marked, include_path(session))


def include_path(session: Session) -> tuple[Path, ...]:
    """The implementation's, and a directory in which it is also found as <cccl/...>, as in CUDA 13."""
    links = session.directory / "prefix" / "cccl"
    if not links.is_dir():
        links.mkdir(parents=True)
        for tree in {each.name: each for each in reversed(session.inputs.library_trees)}.values():
            (links / tree.name).symlink_to(tree)
    return (*session.implementation.include_dirs, links.parent)


def targets_of(session: Session, mode: Mode) -> Sequence[Target]:
    settings, known, gpu = session.settings, session.toolchain.compilers[mode].targets, session.gpu
    if settings.arch is not Arch.AUTO:
        return settings.targets_among(known)
    return [gpu.target if gpu and gpu.target in known else min(known)]


class Auditor:
    """One per worker."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._session = setting.session
        self._compilers = Compilers(setting.session)
        self._dependencies = Dependencies(setting.session.cache, setting.session.inputs)

    def close(self) -> None:
        self._compilers.close()

    def examine(self, unit: Unit) -> list[tuple[Unit, Examined]]:
        session, (name, text) = self._session, unit.source
        goal = Goal.KERNELS if unit.mode is Mode.NVRTC else Goal.OBJECT
        job = Job(text, goal, unit.std, unit.target, flags=unit.flags, name=name, as_cpp=unit.as_cpp, tells_all=True)
        defects = [(each.entries, each.reach) for each in self._setting.defects]
        basis = (session.toolchain.compilers[unit.mode].identity, session.implementation.include_dirs, defects)
        key = digests.of_values(package_digest(), self._setting.marked.digest, basis, job)
        is_cached = session.settings.cache is not None
        entry = session.cache.read_json(key) if is_cached else None
        if entry and self._dependencies.are_current(entry.pop("rests_on")):
            typed = {"hits": [Hit(**each) for each in entry["hits"]], "error_at": tuple(entry["error_at"])}
            return [(unit, Examined(**{**entry, **typed, "cached": True}))]

        job = replace(job, include_dirs=self._setting.include_dirs)
        examined, read = self._compile(unit, job)
        if read is not None:
            session.inputs.require_unchanged(file for file in read if not session.inputs.holds(file))
            if is_cached and not examined.unjudged and not disks.shortage(session.directory):
                search_path = replace(job, include_dirs=session.implementation.include_dirs).search_path
                rests_on = self._dependencies.record(read, search_path)
                session.cache.write_json(key, {**asdict(examined), "rests_on": rests_on})
        return [(unit, examined)]

    def _compile(self, unit: Unit, job: Job) -> tuple[Examined, list[str] | None]:
        """Most code reaches nothing, and then the one compilation with the marks is all that it takes."""
        first = (f"--pre-include={MARKS_HEADER}",) if unit.mode is Mode.NVRTC else ("-include", str(MARKS_HEADER))
        include_dirs = (self._setting.marked.directory, *job.include_dirs)
        with_marks = replace(job, include_dirs=include_dirs, flags=(*first, *job.flags))
        marked = self._compilers.run(unit.mode, with_marks)
        plain = marked if marked.ok else self._compilers.run(unit.mode, job)
        read = self._files_read(plain)
        examined = Examined(read=[file for file in read or () if self._is_users(file)])
        examined.unsure = self._setting.unmarked
        self._judge(unit, plain, examined)
        if not marked.ok and not examined.unjudged:
            errors = self._errors(unit, marked)
            # nvcc stops after its host pass, which does not see what only device code has.
            if unit.mode is Mode.DEVICE and not unit.as_cpp and any(self._mark_of(each) is not None for each in errors):
                errors += self._errors(unit, self._compilers.run(unit.mode, replace(with_marks, goal=Goal.PARSE)))
            self._follow_marks(unit, with_marks, errors, examined)
            if plain.ok and not (errors and all(self._mark_of(each) is not None for each in errors)):
                examined.unsure = [each.reason for each in self._setting.defects]  # the marks do not fit these headers
        return examined, None if self._lacks_a_header(unit, plain) else read

    def _judge(self, unit: Unit, plain: Compilation, examined: Examined) -> None:
        if plain.timed_out:
            examined.unjudged = f"the compiler was killed after {self._session.settings.compile_timeout} s"
        elif plain.died:
            examined.unjudged = f"the compiler died: {plain.died}"
        elif foreign := self._session.inputs.foreign_header(self._files_read(plain) or ()):
            examined.error = f"it has no such header, and another CCCL's was read: {foreign}"
        elif not plain.ok and (trouble := blame.machine_trouble(plain.log, self._session.directory)):
            examined.unjudged = f"the machine failed: {trouble}"
        elif not plain.ok:
            self._judge_errors(unit, plain, examined)

    def _judge_errors(self, unit: Unit, plain: Compilation, examined: Examined) -> None:
        errors, lines = self._errors(unit, plain), plain.log.strip().splitlines() or ["it printed nothing"]
        if not errors:
            said = next((line for line in lines if re.search("error|fatal", line)), lines[-1])
            if re.match(r"ptxas|nvlink", said):
                examined.error = " ".join(said.split())
            else:
                examined.unjudged = f"the compiler failed with no error in the code: {said}"
            return
        (path, line), missing = errors[0].locations[0], errors[0].missing_header
        if missing and missing.partition("/")[0] not in (*CCCL_COMPONENTS, "cccl") and self._is_users(path):
            examined.unjudged = f"<{missing}> was not found; name its directory with -I"
            return
        examined.error, examined.error_at = f"{path}:{line}: {errors[0].message}", self._users_place(errors[0])
        for error in errors:
            text = "\n".join([str(error), *error.lines, *error.scopes])
            for known in self._setting.defects:
                if known.reach and known.reach.error and re.search(known.reach.error, text):
                    examined.hits.append(Hit(known.reason, *self._users_place(error, (str(unit.file), 1))))

    def _follow_marks(self, unit: Unit, job: Job, errors: Sequence[Diagnostic], examined: Examined) -> None:
        traces: dict[Mode, bytes | None] = {}
        for error in errors:
            if (number := self._mark_of(error)) is None:
                continue
            mark, (file, line) = self._setting.marked.marks[number], self._users_place(error)
            side, hit = mark.known.only_side, Hit(mark.known.reason, file, line)
            if not mark.known.shows_on(unit.target, mark.function) or hit in examined.hits:
                continue
            if side and unit.mode is Mode.DEVICE and not unit.as_cpp:
                if side not in traces:
                    traces[side] = self._trace(job, side)
                if (trace := traces[side]) is not None and f"cccl_conform_traceILi{number}E".encode() not in trace:
                    continue
            elif side and (side is Mode.DEVICE) != (unit.mode is Mode.NVRTC):
                continue
            if file:
                examined.hits.append(hit)
            else:  # the library itself was first to use it, and a compiler reports only the first
                examined.unsure.append(mark.known.reason)

    def _trace(self, job: Job, side: Mode) -> bytes | None:
        """The code of one side, in which each mark that it calls has left a name. nvcc instantiates all for both."""
        goal = Goal.PTX if side is Mode.DEVICE else Goal.OBJECT
        compiled = self._compilers.run(Mode.DEVICE, replace(job, goal=goal, flags=(*job.flags, TRACE + side.name)))
        return (compiled.ptx.encode() if side is Mode.DEVICE else compiled.binary) if compiled.ok else None

    def _errors(self, unit: Unit, compilation: Compilation) -> list[Diagnostic]:
        return self._session.toolchain.compilers[unit.mode].errors(compilation.log)

    def _lacks_a_header(self, unit: Unit, compilation: Compilation) -> bool:
        """Nothing lists the places in which it was looked for, so the result cannot be kept."""
        return not compilation.ok and any(each.missing_header for each in self._errors(unit, compilation))

    @staticmethod
    def _mark_of(error: Diagnostic) -> int | None:
        found = _MARK.search("\n".join(error.scopes)) if error.locations[0][0] == str(MARKS_HEADER) else None
        return int(found[1] or found[2]) if found else None

    def _files_read(self, compilation: Compilation) -> list[str] | None:
        return None if compilation.read is None else list(self._lasting(compilation.read))

    def _lasting(self, files: Sequence[str]) -> Iterator[str]:
        """By the names that they have after the run. The marked copies stand for their originals."""
        marked, temporary = f"{self._setting.marked.directory}/", f"{self._session.directory}/"
        for file in files:
            if not file.startswith(marked):
                yield os.path.realpath(file) if file.startswith(temporary) else file

    def _users_place(self, error: Diagnostic, otherwise: tuple[str, int] = ("", 0)) -> tuple[str, int]:
        return next((place for place in error.locations if self._is_users(place[0])), otherwise)

    def _is_users(self, path: str) -> bool:
        session, toolkit = self._session, self._session.toolchain.toolkit
        others = [session.directory, MARKS_HEADER.parent, *([toolkit.root] if toolkit else [])]
        is_others = path.startswith((*_SYSTEM_HEADERS, *(f"{each}/" for each in others)))
        return os.path.isfile(path) and not is_others and not session.inputs.is_implementation(path)
