"""`cccl-conform report`."""

from __future__ import annotations

import argparse
from collections import Counter
from pathlib import Path

from cccl_conform.commands import options
from cccl_conform.gate.verdict import Verdict
from cccl_conform.model.results import Results
from cccl_conform.reports import outputs, terminal
from cccl_conform.reports.content import Report

HELP = "give the verdict and reports of stored result files, side by side"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="RESULTS", help="files from `run --json`")
    options.add_verbose(parser)
    outputs.add_arguments(parser)


def main(args: argparse.Namespace) -> int:
    with outputs.claimed(args, args.files) as files:
        stored = [Results.read(path) for path in args.files]
        uses = Counter(results.setup.label for results in stored)
        labels = [each.setup.label for each in stored] if max(uses.values()) == 1 else list(map(str, args.files))
        report = Report.of(list(zip(labels, map(Verdict.of, stored), strict=True)))
        files.write(report, terminal.render(report, args.verbose))
    return report.status
