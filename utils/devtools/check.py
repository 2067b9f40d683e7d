"""Runs the project's linters, its own tests and the conformance suite, and totals them on the last line."""

from __future__ import annotations

import argparse
import collections
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from cccl_conform.base.documents import read_json, suggest
from cccl_conform.base.errors import ConformError
from devtools import plain_lit, tidy
from devtools.environment import ROOT
from devtools.files import all_cpp_files, cpp_files, device_tests


@dataclass(frozen=True)
class Tally:
    passed: int = 0
    failed: int = 0
    neither: str = ""  # what was skipped, only compiled, or failed as expected

    @staticmethod
    def of(ok: bool) -> Tally:
        return Tally(int(ok), int(not ok))

    def given(self, status: int) -> Tally:
        """A program that failed, or passed nothing, fails its stage even if it reported no failing test."""
        return Tally(self.passed, self.failed or int(status != 0 or not self.passed), self.neither)


@dataclass(frozen=True)
class Options:
    jobs: int
    slow: bool
    arguments: Sequence[str]
    scratch: Path


def _status(*command: str | Path) -> int:
    return subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL).returncode


def _module(*command: str | Path) -> int:
    return _status(sys.executable, "-m", *command)


def run_ruff(_: Options) -> Tally:
    return Tally.of(not any([_module("ruff", "check"), _module("ruff", "format", "--diff", "--quiet")]))


def run_clang_format(_: Options) -> Tally:
    return Tally.of(_status("clang-format", "--dry-run", "--Werror", *all_cpp_files()) == 0)


def run_mypy(_: Options) -> Tally:
    return Tally.of(_module("mypy", "--strict") == 0)


def run_layers(_: Options) -> Tally:
    return Tally.of(_status("lint-imports", "--no-cache", "--no-logo") == 0)


def run_clang_tidy(options: Options) -> Tally:
    within = [(ROOT / argument).resolve() for argument in options.arguments] or [ROOT]
    files = [file for file in cpp_files() if any(map(file.is_relative_to, within))]
    if not files:
        raise ConformError(f"there is no C++ in {' '.join(options.arguments)}")
    findings = tidy.findings(files, options.jobs)
    print(*findings, f"{len(findings)} findings in {len(files)} files", sep="\n")
    return Tally.of(not findings)


def run_pytest(options: Options) -> Tally:
    report = options.scratch / "pytest.xml"
    selection = ["--slow"] if options.slow else []
    # Whole files go to one worker, so that what a file's fixtures build is built once.
    workers = [f"--numprocesses={options.jobs}", "--dist=loadfile"] if options.jobs > 1 else []
    flags = ["-q", "-rfEs", "--durations=10", f"--junitxml={report}", *workers, *selection]
    status = _module("pytest", *flags, *options.arguments)
    return (count_pytest(report) if report.exists() else Tally()).given(status)


def count_pytest(report: Path) -> Tally:
    tags = [{child.tag for child in case} for case in ElementTree.parse(report).iter("testcase")]
    counts = collections.Counter(
        "failed" if each & {"failure", "error"} else "skipped" if "skipped" in each else "passed" for each in tags
    )
    return _tally(counts)


def _tally(counts: collections.Counter[str]) -> Tally:
    return Tally(counts["passed"], counts["failed"], f"{counts['skipped']} skipped" if counts["skipped"] else "")


def run_plain_lit(options: Options) -> Tally:
    def result_of(setup: plain_lit.Setup) -> str:
        try:
            reason = plain_lit.complaint(setup, options.scratch)
            result = "failed" if reason else "passed"
        except plain_lit.Unavailable as lack:
            result, reason = "skipped", str(lack)
        print(": ".join(filter(None, [str(setup), result, reason])), flush=True)
        return result

    with ThreadPoolExecutor(options.jobs) as pool:
        return _tally(collections.Counter(pool.map(result_of, plain_lit.SETUPS)))


def run_suite(options: Options) -> Tally:
    if options.slow or options.arguments:
        return _run_tests(options, *options.arguments)
    others = _run_tests(options, "--modes=host,nvrtc")
    device = _run_tests(options, "--modes=device", *device_tests())
    neither = f"{others.neither}; in device mode, {device.neither}"
    return Tally(others.passed + device.passed, others.failed + device.failed, neither)


def _run_tests(options: Options, *arguments: str | Path) -> Tally:
    report = options.scratch / "suite.json"
    report.unlink(missing_ok=True)
    status = _module("cccl_conform", "run", f"--jobs={options.jobs}", f"--json={report}", *arguments)
    return (count_suite(report) if report.exists() else Tally()).given(status)


def count_suite(report: Path) -> Tally:
    counts = collections.Counter(result.get("code", str) for result in read_json(report).tables("results"))
    passed, failed = counts.pop("PASS", 0), sum(counts.pop(code, 0) for code in ("FAIL", "TIMEOUT", "UNRESOLVED"))
    return Tally(passed, failed, ", ".join(f"{count} {code}" for code, count in sorted(counts.items())))


STAGES: dict[str, Callable[[Options], Tally]] = {
    "ruff": run_ruff,
    "clang-format": run_clang_format,
    "mypy": run_mypy,
    "layers": run_layers,
    "clang-tidy": run_clang_tidy,
    "pytest": run_pytest,
    "lit": run_plain_lit,
    "suite": run_suite,
}
_LINTERS = ("ruff", "clang-format", "mypy", "layers", "clang-tidy")
_TAKE_ARGUMENTS = ("clang-tidy", "pytest", "suite")


def _parse(words: list[str]) -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(
        prog="utils/check",
        usage="%(prog)s [-h] [--slow] [-j N] [STAGE ...] [-- ARGUMENT ...]",
        description=__doc__,
        epilog="With one stage, the arguments after -- go to it: paths for clang-tidy, or those of pytest or of "
        "`cccl-conform run`. Paths start at the root of the checkout.",
    )
    parser.add_argument("stages", nargs="*", metavar="STAGE", help=f"{', '.join(STAGES)}, or lint for the first five")
    parser.add_argument("--slow", action="store_true", help="also run the tests marked slow, and all of device mode")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)), metavar="N")
    split = words.index("--") if "--" in words else len(words)
    args, passed_on = parser.parse_intermixed_args(words[:split]), words[split + 1 :]
    for name in args.stages:
        if name not in (*STAGES, "lint"):
            parser.error(f"unknown stage {name!r}; {suggest(name, [*STAGES, 'lint'])}")
    named = {*args.stages, *(_LINTERS if "lint" in args.stages else ())}
    args.stages = [name for name in STAGES if name in named or not named]
    if passed_on and (len(args.stages) != 1 or args.stages[0] not in _TAKE_ARGUMENTS):
        parser.error(f"arguments after -- need exactly one of the stages {', '.join(_TAKE_ARGUMENTS)}")
    if args.jobs < 1:
        parser.error("--jobs must be at least 1")
    return args, passed_on


def _run_stage(name: str, options: Options) -> Tally:
    print(f"== {name}", flush=True)
    try:
        return STAGES[name](options)
    except (ConformError, OSError) as error:
        print(f"{name} could not run: {error}")
        return Tally.of(False)


def main(words: list[str]) -> int:
    args, passed_on = _parse(words)
    # The environment's own linters and lit come first, here and in the tests.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", os.defpath)])
    os.environ["PYTHONPATH"] = str(ROOT / "utils")
    rows, tallies = [], []
    with tempfile.TemporaryDirectory() as scratch:
        for name in args.stages:
            started, before = time.monotonic(), sum(os.times()[:4])
            tally = _run_stage(name, Options(args.jobs, args.slow, passed_on, Path(scratch)))
            cost = f"{time.monotonic() - started:5.0f} s {sum(os.times()[:4]) - before:5.0f} s CPU"
            counts = ", ".join(filter(None, [f"{tally.passed} passed", f"{tally.failed} failed", tally.neither]))
            rows.append(f"{name:<13}{cost}   {counts}")
            tallies.append(tally)
    passed, failed = sum(tally.passed for tally in tallies), sum(tally.failed for tally in tallies)
    print("== total", *rows, f"{passed} passed, {failed} failed", sep="\n")
    return int(failed != 0)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
