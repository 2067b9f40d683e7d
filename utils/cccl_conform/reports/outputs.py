"""The report files that several commands can write, and their flags."""

from __future__ import annotations

import argparse
import contextlib
import functools
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from cccl_conform.base.errors import ConformError
from cccl_conform.base.writing import check_writable, empty, write_atomically
from cccl_conform.reports import junit, markdown, page
from cccl_conform.reports.content import Report

Shown = TypeVar("Shown")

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


@dataclass
class Outputs(Generic[Shown]):
    formats: Mapping[str, Callable[[Shown], str]]
    paths: dict[str, Path]  # by flag
    written: bool = False

    def write(self, report: Shown, summary: str, *others: Callable[[], None]) -> None:
        """Prints `summary`. `others` write the command's own files. One that fails stops none of the rest."""
        self.written = True
        problems = []
        steps: list[Callable[[], None]] = [functools.partial(self._write_one, name, report) for name in self.formats]
        steps += others
        if summary:
            steps.append(lambda: print(summary, flush=True))
        for write in steps:
            try:
                write()
            except (ConformError, OSError) as problem:
                problems.append(problem)
        if problems:
            raise problems[0]

    def _write_one(self, name: str, report: Shown) -> None:
        if name in self.paths:
            write_atomically(self.paths[name], self.formats[name](report))


def claimed(
    args: argparse.Namespace, others: Sequence[Path] = ()
) -> contextlib.AbstractContextManager[Outputs[Report]]:
    """For the reports of a run or a comparison."""
    formats = {name: render for name, (render, _) in _FORMATS.items()}
    return claimed_for(formats, lambda cause: Report.of([], [cause]), args, others)


@contextlib.contextmanager
def claimed_for(
    formats: Mapping[str, Callable[[Shown], str]],
    of_nothing: Callable[[str], Shown],
    args: argparse.Namespace,
    others: Sequence[Path],
) -> Iterator[Outputs[Shown]]:
    """Around all of a command's work, so that no report of an earlier run outlives it, however it ends.

    `of_nothing` makes the report that only gives a cause. `others` are files that the command reads or
    writes, which no report may replace.
    """
    paths = {name: path for name in ("json", *formats) if (path := getattr(args, name, None))}
    taken = {os.path.realpath(path) for path in others}
    for path in paths.values():
        if os.path.realpath(path) not in taken:
            empty(path)
    outputs = Outputs(formats, paths)
    for name, path in paths.items():
        if os.path.realpath(path) in taken:
            raise ConformError(f"--{name} would overwrite {path}, which this command also uses")
        taken.add(os.path.realpath(path))
    try:
        for path in paths.values():
            check_writable(path)
        yield outputs
    except (ConformError, OSError, KeyboardInterrupt) as cause:
        if not outputs.written:
            with contextlib.suppress(ConformError):
                outputs.write(of_nothing(str(cause) or "the run was interrupted"), "")
        raise
