"""`cccl-conform merge`, and the ending that it shares with `matrix`."""

from __future__ import annotations

import argparse
import contextlib
import functools
from collections.abc import Iterator
from pathlib import Path

from cccl_conform.base.writing import check_writable
from cccl_conform.gate.matrix import merging, records
from cccl_conform.gate.matrix.summary import Summary
from cccl_conform.reports import matrix_summary, outputs
from cccl_conform.reports.content import Report

HELP = "join the shards of a matrix into one verdict"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "shards", nargs="+", type=Path, metavar="DIR", help="directories that hold shards, at any depth"
    )
    add_outputs(parser)


def add_outputs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", type=Path, metavar="DIR", help=f"write {records.SUMMARY} and each cell's results")
    outputs.add_arguments(parser).add_argument("--json", type=Path, metavar="FILE", help="the summary")


def main(args: argparse.Namespace) -> int:
    with claimed(args, args.shards) as files:
        return conclude(Summary(*merging.merge(args.shards)), args, files)


@contextlib.contextmanager
def claimed(args: argparse.Namespace, inputs: list[Path]) -> Iterator[outputs.Outputs[Report]]:
    with outputs.claimed(args, inputs) as files:
        if args.output:
            check_writable(args.output / records.SUMMARY)
            (args.output / records.SUMMARY).unlink(missing_ok=True)
        yield files


def conclude(summary: Summary, args: argparse.Namespace, files: outputs.Outputs[Report]) -> int:
    def write_cells() -> None:
        if args.output:
            records.write_results(list(summary.cells), args.output)

    own = [functools.partial(records.write_json, path, summary.to_json()) for path in _summary_files(args)]
    files.write(Report.of(summary.verdicts, summary.lost), matrix_summary.describe(summary), write_cells, *own)
    return summary.status


def _summary_files(args: argparse.Namespace) -> list[Path]:
    return [path for path in (args.json, args.output and args.output / records.SUMMARY) if path]
