"""Markdown for a pull request or a job summary."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from cccl_conform.base.wording import count, one_line, printable, web_address
from cccl_conform.gate.findings import Finding
from cccl_conform.reports.content import TALLIES, Report, Section, evidence, extent, provenance, standing, tallies

SIZE_LIMIT = 60_000  # characters; GitHub refuses a comment of more than 65536
_MOST_FINDINGS = 20


def render(report: Report) -> str:
    return within_limit(_blocks(report))


def within_limit(blocks: Iterable[str]) -> str:
    kept, size = [], 0
    for block in blocks:
        size += len(block) + 2
        if size > SIZE_LIMIT:
            kept.append("The rest is left out for size; the HTML report has everything.")
            break
        kept.append(block)
    return "\n\n".join(kept) + "\n"


def escape(text: str, limit: int = 300) -> str:
    """Plain text on one line. The joiner keeps GitHub from making a mention or an issue link."""
    escaped = re.sub(
        r"[\\`*\[\]<>|&~$!]|(?<![^\W_])_|_(?![^\W_])|^[-+=#]|(?<=\d)[.)](?= )", r"\\\g<0>", one_line(text, limit)
    )
    return re.sub(r"[@#](?=\w)", r"\g<0>&#8288;", escaped)


def table(header: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    names = list(header)
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [names, ["---"] * len(names), *rows])


def fenced(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{printable(text)}\n{fence}"


def _blocks(report: Report) -> Iterator[str]:
    yield f"## {escape(report.headline)}"
    yield from (f"> {escape(doubt)}" for doubt in (*report.doubts, *report.caveats))
    rows = [[escape(label), run.status.words, *tallies(run.counts).values()] for label, run in report.runs]
    yield table(["run", "verdict", *TALLIES], rows)
    for section in report.sections:
        yield from _section(section)
    for label, verdict in report.runs:
        yield f"#### Setup of {escape(label)}\n\n{facts(provenance(verdict))}"


def _section(section: Section) -> Iterator[str]:
    yield f"### {section.heading}"
    shown = section.findings[:_MOST_FINDINGS]
    if section.is_bad:
        yield from (f"{_line(finding)}\n\n{facts(evidence(finding))}" for finding in shown)
    else:
        yield "\n".join(f"- {_line(finding)}" for finding in shown)
    if hidden := len(section.findings) - len(shown):
        yield f"And {count(hidden, 'other')}."


def _line(finding: Finding) -> str:
    notes = "".join(f" **{escape(note)}**" for note in finding.notes)
    link = f" <{finding.link}>" if web_address(finding.link) else ""
    grounds = f" *{standing(finding)}*" if standing(finding) else ""
    return f"{escape(finding.title)} ({escape(extent(finding))}){grounds}{notes}{link}"


def facts(values: dict[str, str]) -> str:
    return fenced("\n".join(f"{label + ':':<10} {one_line(value, 1000)}" for label, value in values.items()))
