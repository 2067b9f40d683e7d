"""`cccl-conform matrix`."""

from __future__ import annotations

import argparse
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import user_cache
from cccl_conform.base.writing import check_writable
from cccl_conform.commands import merge, options
from cccl_conform.gate.matrix.definition import Matrix, label_of
from cccl_conform.gate.matrix.records import SHARD_INDEX, ShardRecord
from cccl_conform.gate.matrix.shard_runs import ShardRun
from cccl_conform.gate.matrix.shards import Shard
from cccl_conform.gate.matrix.summary import Summary, counted, is_failure
from cccl_conform.gate.verdict import Status, is_unresolved

HELP = "judge implementations x compilers x standards x targets, as a TOML file lists them"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--list", action="store_true", help="check the file and list its cells, but run nothing")
    parser.add_argument("--shard", metavar="K/N", help="run the Kth of N parts into --output, for `merge` to judge")
    options.add_jobs(parser)
    merge.add_outputs(parser)


def main(args: argparse.Namespace) -> int:
    if args.list:
        cells = Matrix.read(args.file).cells
        print("\n".join(f"{number:>3}  {label_of(cell.values)}" for number, cell in enumerate(cells, 1)))
        return 0
    if args.shard is not None:
        return _run_shard(Shard.parse(args.shard), args)
    with merge.claimed(args, [args.file]) as files:
        matrix = Matrix.read(args.file)
        journal = args.output / "journal" if args.output else user_cache() / "journals" / matrix.identity
        run = ShardRun(matrix, Shard(), journal, args.jobs)
        summary = Summary(run.run())
        print()
        status = merge.conclude(summary, args, files)
    run.forget()
    return status


def _run_shard(shard: Shard, args: argparse.Namespace) -> int:
    if not args.output:
        raise ConformError("--shard needs --output DIR")
    if any([args.json, args.junit, args.markdown, args.html]):
        raise ConformError("a shard has no verdict to report; ask `merge` for the reports")
    directory = args.output / shard.directory_name
    check_writable(directory / SHARD_INDEX)
    # If this run dies, an earlier one must not be merged in its place.
    (directory / SHARD_INDEX).unlink(missing_ok=True)
    matrix = Matrix.read(args.file)
    run = ShardRun(matrix, shard, directory / "journal", args.jobs)
    cells = run.run()
    ShardRecord(matrix.identity, shard, cells).write(directory)
    run.forget()

    outcomes = [outcome for cell in cells for outcome in counted(cell)]
    failed = sum(map(is_failure, outcomes))
    print(f"shard {shard}: {len(outcomes)} results, {failed} failed; the verdict comes from `cccl-conform merge`")
    if failed:
        return Status.DOES_NOT_CONFORM
    return Status.COULD_NOT_JUDGE if any(map(is_unresolved, outcomes)) or any(cell.error for cell in cells) else 0
