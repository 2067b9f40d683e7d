"""`cccl-conform run`."""

from __future__ import annotations

import argparse
import functools
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.commands import options
from cccl_conform.gate import baselines, running
from cccl_conform.gate.verdict import Verdict
from cccl_conform.model.results import Results
from cccl_conform.reports import outputs, terminal
from cccl_conform.reports.content import Report
from cccl_conform.testfiles import lookup

HELP = "judge one implementation"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_paths(parser)
    options.add_verbose(parser)
    parser.add_argument("--from", dest="bundle", type=Path, metavar="BUNDLE", help="run what `build` has compiled")
    parser.add_argument(
        "--changed", metavar="REF", help="only the tests that the implementation's changes since that commit can reach"
    )
    parser.add_argument(
        "--write-expectations",
        type=Path,
        metavar="FILE",
        help="judge against FILE, then add this run's new failures to it as known defects",
    )
    options.add_parameters(parser)
    outputs.add_arguments(parser).add_argument("--json", type=Path, metavar="FILE", help="all results, for `compare`")


def main(args: argparse.Namespace) -> int:
    inputs = [args.bundle, args.write_expectations, args.expectations]
    with outputs.claimed(args, [Path(path) for path in inputs if path]) as files:
        return _run(args, files)


def _run(args: argparse.Namespace, files: outputs.Outputs[Report]) -> int:
    if args.bundle and args.paths:
        raise ConformError("a bundle is run whole; name the tests when you build it")
    if args.changed is not None and (args.bundle or not args.changed.strip()):
        raise ConformError("--changed takes a commit, and cannot be used with --from")
    selection, params = lookup.selection(args.paths), options.params(args)
    if args.write_expectations:
        params = baselines.params_for(args.write_expectations, params)
    try:
        if args.bundle:
            results = running.judge_bundle(args.bundle, params, args.jobs)
        else:
            results = running.judge(params, selection, args.jobs, args.changed or "")
    except running.CutShort as stop:
        _report(args, files, stop.results)
        raise stop.cause from None
    verdict = _report(args, files, results)
    if args.write_expectations:
        print(baselines.update(args.write_expectations, verdict, include_shipped="expectations" not in params))
    return verdict.status


def _report(args: argparse.Namespace, files: outputs.Outputs[Report], results: Results) -> Verdict:
    verdict = Verdict.of(results)
    report = Report.of([(results.setup.label, verdict)])
    own = [functools.partial(results.write, args.json, verdict.to_json())] if args.json else []
    files.write(report, terminal.render(report, args.verbose), *own)
    return verdict
