"""Runs clang-tidy. Parsing CCCL is most of its cost, so tests that share their includes share a translation unit."""

from __future__ import annotations

import re
import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.backends.compilers.clang_cuda import toolkit_flags
from cccl_conform.base import processes
from cccl_conform.base.paths import REFERENCE, RUNNER_SOURCES, SUPPORT
from cccl_conform.engine.session import Session
from cccl_conform.implementations import releases
from cccl_conform.model.settings import Settings
from cccl_conform.testfiles.directives import SUFFIXES
from cccl_conform.testfiles.includes import INCLUDE
from cccl_conform.testfiles.sources import Source
from devtools.environment import ROOT

_PARAMS = {"modes": "host,device", "gpu": "off"}
_RELEASE_WITH_ALL_HEADERS = "3.5.0"  # it is slower to parse, so only a unit that needs it gets it
_EMULATOR = RUNNER_SOURCES / "emulator"
_RUNNER_CHECKS = "clang-analyzer-*,performance-move-const-arg,performance-unnecessary-*"
_FINDING = re.compile(r"^(?=\S.*\[[\w.,-]+\]$)", re.MULTILINE)
_COMPILER_ERROR = re.compile(r"\A(?!.*file not found).*\[clang-diagnostic-[\w-]+\]$", re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    text: str
    mode: str = "host"
    flags: tuple[str, ...] = ()
    checks: str = ""  # beyond those of .clang-tidy
    # Negative tests, known defects and tests for later releases do not compile. The checks still run on them, and
    # whether a test compiles is for the suite to say.
    compiles: bool = True


def findings(files: Sequence[Path], jobs: int) -> list[str]:
    """What clang-tidy objects to in these files, and in the project's headers that they include."""
    with Session.open(Settings.from_params(_PARAMS)) as session:
        results = _lint_all(session, list(plan_units(session, files)), jobs)
    if too_new := [unit for unit, found in results.items() if any("file not found" in each for each in found)]:
        newer = str(releases.locate(_RELEASE_WITH_ALL_HEADERS))
        with Session.open(Settings.from_params({**_PARAMS, "impl": newer})) as session:
            results |= _lint_all(session, too_new, jobs)
    return list(dict.fromkeys(finding for found in results.values() for finding in found))


def _lint_all(session: Session, units: list[Unit], jobs: int) -> dict[Unit, list[str]]:
    units.sort(key=lambda unit: -len(unit.text))
    with ThreadPoolExecutor(jobs) as pool:
        try:
            return dict(zip(units, pool.map(lambda each: _lint(session, *each), enumerate(units)), strict=True))
        finally:
            pool.shutdown(cancel_futures=True)


def plan_units(session: Session, files: Sequence[Path]) -> Iterator[Unit]:
    tests = [session.reader.read(file) for file in files if file.name.endswith(SUFFIXES)]
    groups: dict[object, list[Source]] = defaultdict(list)
    for test in tests:
        includes = frozenset(test.prologue) if test.batchable else test.path
        groups["host" in test.directives.modes, test.directives.flags, includes].append(test)
    for group in groups.values():
        directives = group[0].directives
        mode = "host" if "host" in directives.modes else "device"
        flags = (*directives.flags, *["-DTEST_WHOLE_PROGRAM"] * directives.whole_program)
        yield Unit(_combine(group, mode == "device" and not directives.whole_program), mode, flags, compiles=False)

    reached = {test.path for test in tests} | {header for test in tests for header, _ in test.headers}
    others = [file for file in files if str(file) not in reached]
    named = {str(file.parent / quoted) for file in others for _, quoted in INCLUDE.findall(file.read_text())}
    for file in others:
        if file.parent.parent == _EMULATOR:
            continue  # the files above it include it
        if file.parent in (RUNNER_SOURCES, _EMULATOR) and str(file) not in named:
            yield Unit(f'#include "{file}"\n', checks=_RUNNER_CHECKS)
        elif str(file) not in named:
            yield Unit(f'#include "{file}"\n', "device")


def _combine(tests: Sequence[Source], on_device: bool) -> str:
    lines = [*tests[0].prologue, f"#define main {'__device__ ' * on_device}test_main"]
    for index, test in enumerate(tests):
        include = f'#include "{test.path}"'
        lines += [f"namespace test_{index} {{", include, "}"] if test.batchable else [include]
    return "\n".join(lines) + "\n"


def _lint(session: Session, number: int, unit: Unit) -> list[str]:
    file = session.directory / f"lint-{number}.cpp"
    file.write_text(unit.text)
    command = [shutil.which("clang-tidy") or "clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
    command += [f"--checks={unit.checks}"] * bool(unit.checks)
    finished = processes.run([*command, str(file), "--", *_compiler_flags(session, unit)], timeout=1800)
    found = [part.strip() for part in _FINDING.split(finished.output)[1:]]
    if finished.status not in (0, 1) or (finished.status and not found):
        return [f"clang-tidy did not finish this unit:\n{unit.text}{finished.output}"]
    return [finding for finding in found if unit.compiles or not _COMPILER_ERROR.match(finding)]


def _compiler_flags(session: Session, unit: Unit) -> list[str]:
    implementation = session.implementation
    flags = ["-std=c++17", "-ferror-limit=0", f"-I{SUPPORT}", f"-I{REFERENCE}", f"-I{RUNNER_SOURCES}", *unit.flags]
    flags += [f"-isystem{directory}" for directory in implementation.include_dirs]
    flags += ["-DTEST_ONLY_LINTED", f"-DTEST_HAS_OWN_OFFSET_ITERATOR={int(implementation.has_own_offset_iterator)}"]
    if unit.mode == "host":
        return [*flags, "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CPP"]
    return [*flags, "-xcuda", "--cuda-device-only", "--cuda-gpu-arch=sm_100a", *toolkit_flags(session.toolchain.view)]
