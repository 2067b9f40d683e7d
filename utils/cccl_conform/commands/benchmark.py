"""`cccl-conform benchmark`."""

from __future__ import annotations

import argparse
import os
import statistics
from collections import Counter
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.commands import options
from cccl_conform.engine.discovery import discover
from cccl_conform.engine.planning import plan
from cccl_conform.engine.profiling import Part
from cccl_conform.engine.session import Session
from cccl_conform.model.settings import Settings
from cccl_conform.testfiles import lookup
from cccl_conform.tools.benchmark import audits, conventional, forks
from cccl_conform.tools.benchmark.measuring import Cost
from cccl_conform.tools.benchmark.suite import LitRun, Suite

HELP = "measure what a verdict costs, beside a fresh compiler process for each file"

_EDIT_ROUNDS = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_paths(parser)
    parser.add_argument(
        "--sample", type=int, default=12, metavar="N", help="files of each kind and mode to build conventionally (12)"
    )
    parser.add_argument(
        "--rounds", type=int, default=1, metavar="N", help="cold runs, each followed by its part of the sample (1)"
    )
    parser.add_argument("--bundle", action="store_true", help="also time `run --from` a bundle; needs a GPU")
    parser.add_argument("--scaling", action="store_true", help="also time a tenth of the files, and ten copies of it")
    parser.add_argument("--cores", type=int, metavar="N", help="also time a cold run that is kept to N cores")
    parser.add_argument(
        "--fork", action="store_true", help="run on a copy in git, and also time runs after edits to it"
    )
    parser.add_argument("--audit", type=int, default=0, metavar="N", help="also time an audit of N files")
    options.add_parameters(parser, without=("cache", "cache_limit", "keep", "profile"))


def main(args: argparse.Namespace) -> int:
    params = options.params(args)
    paths = [path.resolve() for path in lookup.paths_of(args.paths)]
    if outside := [path for path in paths if not path.is_relative_to(SUITE_ROOT / "test")]:
        raise ConformError(f"{outside[0]} is not part of the suite, which is all that the benchmark measures")
    if args.sample < 0 or args.audit < 0:
        raise ConformError("--sample and --audit cannot be negative")
    if args.rounds < 1:
        raise ConformError("--rounds must be at least 1")
    if args.cores is not None and not 0 < args.cores <= (usable := len(os.sched_getaffinity(0))):
        raise ConformError(f"--cores must be from 1 to {usable}, the cores that this process may use")
    with Session.open(Settings.from_params({**params, "cache": "none"})) as session:
        if args.bundle and not session.gpu:
            raise ConformError(f"--bundle needs a GPU: {session.no_gpu_reason}")
        batches = plan(session, discover(session, paths))
        cases = sorted((case for batch in batches if batch.variants for case in batch.cases), key=lambda c: c.name)
        if not cases:
            raise ConformError("no test applies to these paths and modes")
        files = sorted({SUITE_ROOT / case.path for case in cases})
        print(*session.banner(), f"{len(files)} files, {len(cases)} results, {args.jobs} workers", "", sep="\n")
        print(f"{'run':<28}{'CPU s':>9}{'wall s':>9}{'MB per worker':>15}{'exit':>6}", flush=True)

        fork = forks.make_fork(session.implementation, session.directory / "fork") if args.fork else None
        suite = Suite({**params, "impl": str(fork)} if fork else params, args.jobs, session.directory)
        survey = conventional.Survey(session, batches, args.sample)
        colds = []
        # Taking turns spreads a machine's slow spells over both sides.
        for number in range(args.rounds):
            colds.append(suite.run_lit(paths, f"cache-of-round-{number}" if number else "cache"))
            _show("cold", colds[-1].cost)
            survey.measure(number, args.rounds, args.jobs)
        warm = suite.run_lit(paths, "cache")
        _show("nothing changed", warm.cost)
        _show("one test again", suite.run_lit([_middle(files)], "cache").cost)
        for name, cost in forks.costs_after_edits(suite, fork, paths, _EDIT_ROUNDS) if fork else ():
            _show(name, cost)
        for name, cost in audits.costs_of_audit(suite, session, args.audit) if args.audit else ():
            _show(name, cost)
        if args.bundle and session.gpu:
            _show("from a bundle", suite.run_bundle(paths, "cache", session.gpu.target))
        for copies in (1, 10) if args.scaling else ():
            count, cost = suite.run_copies(files, copies, session.settings.seed)
            _show(f"cold, {count} copied files", cost)
        if args.cores:
            _show(f"cold, on {args.cores} of the cores", suite.run_on_cores(paths, args.cores))
        baselines = survey.baselines()

    _show_parts(colds)
    print(f"\n{'CPU ms per result':<18}{'results':>8}{'cold':>9}{'warm':>8}{'conventional':>14}{'sampled':>9}  cold is")
    counts = Counter(case.mode for case in cases)
    for mode, count in counts.items():
        ours = statistics.median(cold.cpu_per_result[mode] for cold in colds)
        row = f"{mode:<18}{count:>8}{ours * 1000:>9.1f}{warm.cpu_per_result[mode] * 1000:>8.1f}"
        if baseline := baselines.get(mode):
            theirs = baseline.cpu_per_result
            row += f"{theirs * 1000:>14.0f}{baseline.sampled:>9}  {theirs / ours:.1f} times cheaper"
        print(row)
    if baselines:
        total = sum(baselines[mode].cpu_per_result * count for mode, count in counts.items())
        ratio = total / statistics.median(cold.cost.cpu for cold in colds)
        print(f"\nall modes: {total:.0f} CPU s the conventional way; cold is {ratio:.1f} times cheaper")
    return 0


def _middle(files: list[Path]) -> Path:
    return files[len(files) // 2]


def _show_parts(colds: list[LitRun]) -> None:
    """The medians of the cold runs."""
    total = statistics.median(cold.cost.cpu for cold in colds)
    parts = {str(part): statistics.median(cold.parts.get(part, 0) for cold in colds) for part in Part}
    print(f"\n{'part of a cold run':<28}{'CPU s':>9}{'share':>9}")
    for name, seconds in {**parts, "all else": max(0.0, total - sum(parts.values()))}.items():
        print(f"{name:<28}{seconds:>9.1f}{seconds / total:>9.0%}")
    instructions = statistics.median(cold.instructions for cold in colds)
    if instructions and parts[Part.EMULATION] > 0:
        rate = instructions / parts[Part.EMULATION]
        print(f"\nemulator: {instructions / 1e6:.0f} million instructions, {rate / 1e6:.0f} million a CPU second")


def _show(name: str, cost: Cost) -> None:
    print(f"{name:<28}{cost.cpu:>9.1f}{cost.wall:>9.1f}{cost.worker_bytes / 1e6:>15.0f}{cost.status:>6}", flush=True)
