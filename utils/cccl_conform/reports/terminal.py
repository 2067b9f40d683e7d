"""The summary that a command prints. The answer comes last, where a log's reader starts."""

from __future__ import annotations

from collections.abc import Iterator

from cccl_conform.base.wording import count, one_line, printable
from cccl_conform.gate.findings import Finding
from cccl_conform.reports.content import Report, Section, Tone, evidence, extent, standing, tally_line

_MOST_FINDINGS = 20
_MOST_IN_FULL = 3  # of a section that can be shortened


def render(report: Report, verbose: bool = False) -> str:
    lines = [line for section in report.sections for line in _section(section, verbose)]
    lines.append("")
    if not verbose and any(section.shorten and _is_long(section) for section in report.sections):
        lines.append("--verbose lists these in full")
    for label, verdict in report.runs:
        setup = verdict.results.setup
        lines += [f"{label}: {mode} mode was not run, because {why}" for mode, why in setup.lacking_modes.items()]
        lines.append(f"{label}: {tally_line(verdict.counts)}")
    return printable("\n".join([*lines, *report.caveats, *report.doubts, report.headline]))


def _section(section: Section, verbose: bool) -> Iterator[str]:
    yield f"\n{section.heading}:"
    if section.shorten and _is_long(section) and not verbose:
        yield from (f"  - {one_line(each.title)} ({extent(each)})" for each in section.shorten(section.findings))
        return
    # A finding with a note, such as a place in the user's sources, is never left out.
    shown = [each for index, each in enumerate(section.findings) if verbose or index < _MOST_FINDINGS or each.notes]
    for finding in shown:
        yield f"  - {one_line(finding.title)} ({extent(finding)})"
        yield from (f"      {line}" for line in _details(finding, section, verbose))
    if hidden := len(section.findings) - len(shown):
        yield f"  and {count(hidden, 'other')}; --verbose lists them"


def _is_long(section: Section) -> bool:
    return len(section.findings) > _MOST_IN_FULL and not any(finding.notes for finding in section.findings)


def _details(finding: Finding, section: Section, verbose: bool) -> Iterator[str]:
    yield from filter(None, [standing(finding), *finding.notes, finding.link])
    if section.is_bad or (verbose and finding.failure):
        for label, value in evidence(finding).items():
            yield f"{label + ':':<10} {value if label == 'reproduce' else one_line(value, 500)}"
    if verbose:
        yield from (f"| {line}" for line in (finding.failure.detail if finding.failure else "").splitlines())
        yield from finding.tests if section.tone is not Tone.NEUTRAL else ()
