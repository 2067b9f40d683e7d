"""The reports that several commands can write, and their flags."""

from __future__ import annotations

import argparse
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.base.writing import check_writable, write_atomically
from cccl_conform.reports import junit, markdown, page
from cccl_conform.reports.content import Report, Run

_FORMATS: dict[str, tuple[Callable[[Report], str], str]] = {
    "junit": (junit.render, "JUnit XML, in which whatever was not run is skipped"),
    "markdown": (markdown.render, "Markdown, for a pull request"),
    "html": (page.render, "one self-contained page, with a reproducer for each finding"),
}


def add_arguments(parser: argparse.ArgumentParser) -> argparse._ArgumentGroup:
    """Returns the group, to which a command adds its own --json."""
    group = parser.add_argument_group("reports")
    for name, (_, text) in _FORMATS.items():
        group.add_argument(f"--{name}", type=Path, metavar="FILE", help=text)
    return group


def check(args: argparse.Namespace, others: Sequence[Path] = ()) -> None:
    """Call before a long run. `others` are files that the command reads or writes, which no report may replace."""
    taken = {os.path.realpath(path) for path in others}
    for name in ("json", *_FORMATS):
        if path := getattr(args, name, None):
            check_writable(path)
            if os.path.realpath(path) in taken:
                raise ConformError(f"--{name} would overwrite {path}, which this command also uses")
            taken.add(os.path.realpath(path))


def write(args: argparse.Namespace, runs: Sequence[Run], doubts: Sequence[str] = ()) -> None:
    """`doubts` are what the runs cannot show, such as a lost shard; they keep the whole from conforming."""
    write_report(args, Report.of(runs, doubts))


def write_report(args: argparse.Namespace, report: Report) -> None:
    for name, (render, _) in _FORMATS.items():
        if path := getattr(args, name):
            write_atomically(path, render(report))
