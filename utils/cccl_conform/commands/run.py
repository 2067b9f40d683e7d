"""`cccl-conform run`."""

from __future__ import annotations

import argparse
from pathlib import Path

from cccl_conform import gate
from cccl_conform.commands import options
from cccl_conform.verdict import Verdict

HELP = "judge one implementation"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_paths(parser)
    options.add_parameters(parser)
    parser.add_argument("--json", type=Path, metavar="FILE")


def main(args: argparse.Namespace) -> int:
    verdict = Verdict.of(gate.judge(options.params(args), options.test_paths(args.paths), args.jobs))
    if args.json:
        verdict.results.write(args.json, verdict.to_json())
    for finding in verdict.new:
        print(f"{finding.outcomes[0].name}\n{finding.outcomes[0].describe()}")
    print(*verdict.doubts, verdict.status.words, sep="\n")
    return verdict.status
