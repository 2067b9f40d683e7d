"""A matrix's summary as text."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from cccl_conform.base.wording import one_line, printable
from cccl_conform.gate.matrix.definition import label_of
from cccl_conform.gate.matrix.summary import Figures, Summary
from cccl_conform.reports.content import evidence, extent, standing

_HEADINGS = (
    "",
    "results",
    "passed",
    "emulated",
    "failed",
    "known",
    "undecided",
    "pass rate",
    "total",
    "average",
    "longest",
    "cached",
)
_FINDINGS_SHOWN = 20


def describe(summary: Summary) -> str:
    sections = [_axes(summary), _cells(summary), _findings(summary), summary.lost, [f"matrix: {summary.status.words}"]]
    return printable("\n\n".join(filter(None, map("\n".join, sections))))


def _axes(summary: Summary) -> list[str]:
    rows: list[Sequence[str]] = [_HEADINGS]
    for axis, values in summary.figures().items():
        rows += [(f"{axis}={value}", *_columns(figures)) for value, figures in values.items()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows]


def _columns(figures: Figures) -> list[str]:
    counts = (figures.results, figures.passed, figures.emulated, figures.failed, figures.known, figures.not_decided)
    # Rounded down, so that only a clean sheet reads 100%.
    rate = "-" if figures.pass_rate is None else f"{math.floor(figures.pass_rate * 1000) / 10}%"
    times = (f"{figures.total_seconds:.1f} s", f"{figures.average_seconds:.3f} s", f"{figures.longest_seconds:.2f} s")
    return [*map(str, counts), rate, *times, str(figures.cache_hits)]


def _cells(summary: Summary) -> Iterator[str]:
    for number, (label, verdict) in enumerate(summary.verdicts, 1):
        yield f"{number:>3}  {verdict.status.words:<17} {label}"
        lacking = verdict.results.setup.lacking_modes
        notes = list(verdict.doubts)
        notes += [f"{mode} mode was not run, because {reason}" for mode, reason in lacking.items()]
        yield from (f"{'':7}{line}" for note in notes for line in note.splitlines())


def _findings(summary: Summary) -> Iterator[str]:
    for finding in summary.findings[:_FINDINGS_SHOWN]:
        yield f"FAIL: {one_line(finding.title)} ({extent(finding)})"
        if standing(finding):
            yield f"  {standing(finding)}"
        facts = {"only with": label_of(summary.shared_by(finding.outcomes)), **evidence(finding)}
        yield from (f"  {name + ':':<10} {one_line(fact, 2000)}" for name, fact in facts.items() if fact)
    if (more := len(summary.findings) - _FINDINGS_SHOWN) > 0:
        yield f"... and {more} more findings, which the reports list"
    if summary.shared:
        yield f"All failures share {label_of(summary.shared)}"
