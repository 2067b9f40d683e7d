"""`cccl-conform merge`, and the ending that it shares with `matrix`."""

from __future__ import annotations

import argparse
from pathlib import Path

from cccl_conform import reports
from cccl_conform.base.writing import check_writable
from cccl_conform.gate.matrix import merging, records
from cccl_conform.gate.matrix.summary import Summary
from cccl_conform.reports import matrix_summary

HELP = "join the shards of a matrix into one verdict"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "shards", nargs="+", type=Path, metavar="DIR", help="directories that hold shards, at any depth"
    )
    add_outputs(parser)


def add_outputs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", type=Path, metavar="DIR", help=f"write {records.SUMMARY} and each cell's results")
    reports.add_arguments(parser).add_argument("--json", type=Path, metavar="FILE", help="the summary")


def main(args: argparse.Namespace) -> int:
    check_outputs(args, args.shards)
    return conclude(Summary(*merging.merge(args.shards)), args)


def check_outputs(args: argparse.Namespace, inputs: list[Path]) -> None:
    reports.check(args, inputs)
    for path in _summary_files(args):
        check_writable(path)


def conclude(summary: Summary, args: argparse.Namespace) -> int:
    if args.output:
        records.write_results(list(summary.cells), args.output)
    for path in _summary_files(args):
        records.write_json(path, summary.to_json())
    reports.write(args, summary.verdicts, summary.lost)
    print(matrix_summary.describe(summary))
    return summary.status


def _summary_files(args: argparse.Namespace) -> list[Path]:
    return [path for path in (args.json, args.output and args.output / records.SUMMARY) if path]
