"""`cccl-conform defects`."""

from __future__ import annotations

import argparse
import shlex
import sys
from pathlib import Path

from cccl_conform.base.documents import TOML_LIMIT, read_text
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import Version
from cccl_conform.base.wording import count
from cccl_conform.base.writing import write_atomically
from cccl_conform.implementations import history, releases
from cccl_conform.implementations.expectations import SHIPPED, Defect, Expectations
from cccl_conform.implementations.layouts import Implementation
from cccl_conform.model.kinds import Tree
from cccl_conform.reports.defect_table import RELEASES, Row, page

HELP = "list the known defects of a release or a directory, without running anything"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "release", nargs="?", metavar="RELEASE", help="such as 3.2, or a directory (default: all, as Markdown)"
    )
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--write", type=Path, metavar="FILE", help="write the page of all releases")
    choice.add_argument("--check", type=Path, metavar="FILE", help="exit with status 1 if that page is out of date")


def main(args: argparse.Namespace) -> int:
    if args.release is not None and (args.write or args.check):
        raise ConformError("--write and --check are for the page of all releases, so they take no RELEASE")
    defects = Expectations.load(SHIPPED).defects
    if args.release is not None:
        _list(args.release, defects)
    elif args.write:
        write_atomically(args.write, page(defects))
    elif not args.check:
        print(page(defects), end="")
    elif read_text(args.check, TOML_LIMIT).replace("\r\n", "\n") != page(defects):
        print(f"{args.check} is out of date; run `cccl-conform defects --write {args.check}`", file=sys.stderr)
        return 1
    return 0


def _list(name: str, defects: tuple[Defect, ...]) -> None:
    release = releases.newest_of(name.strip().removeprefix("v"), RELEASES) if releases.is_version(name) else None
    if not release:
        _list_expected(name, defects)
        return
    rows = [row for row in Row.all_of(defects) if release in row.releases]
    for row in rows:
        standing = "; ".join(f"{name}: {label}" for name, label in row.standing.items())
        print(*filter(None, [f"- {row.reason}", standing, row.link, row.command(release)]), sep="\n    ")
    if release in history.ONLY_IN_WHEEL:
        _describe_tag(release, rows, defects)
    print(f"CCCL {release} has {count(len(rows), 'known defect')}")


def _list_expected(name: str, defects: tuple[Defect, ...]) -> None:
    """For a version that is no column of the table, or a directory: what `run` would excuse."""
    if releases.is_version(name):
        kind, version, tree = "cccl", Version((*Version.parse(name.strip().removeprefix("v")), 0)[:3]), Tree.RELEASE
        parts: dict[str, Version] = {}
    else:
        found = Implementation.open(releases.locate(name))
        kind, version, tree = found.name, found.version, found.tree
        parts = {port.name: port.version for port in found.ports}
    rows = {each.reason: each for each in defects if each.concerns(kind, parts.get(each.implementation, version), tree)}
    for each in rows.values():
        standing = "; ".join(f"{name}: {label}" for name, label in Row(each.reason, [each]).standing.items())
        print(*filter(None, [f"- {each.reason}", standing, each.link]), sep="\n    ")
    print(f"{kind} {version} ({tree.label}) is expected to have {count(len(rows), 'known defect')}")
    # A tree that was never tried would otherwise look free of other defects.
    print(f"That follows from its version alone; `cccl-conform run --impl {shlex.quote(name)}` shows what it has")


def _describe_tag(release: str, rows: list[Row], defects: tuple[Defect, ...]) -> None:
    in_wheel = {row.reason for row in rows}
    in_tag = {each.reason for each in defects if each.concerns("cccl", Version.parse(release), Tree.CHECKOUT)}
    print(f"These are the defects of the wheel on PyPI. The git tag v{release} is another tree, which also has:")
    for reason in sorted(in_tag - in_wheel):
        print(f"  * {reason}")
