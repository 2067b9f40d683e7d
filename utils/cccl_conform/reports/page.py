"""The HTML page of a run or a comparison."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from cccl_conform.base.errors import ConformError
from cccl_conform.base.wording import count, one_line, web_address
from cccl_conform.gate.causes import family
from cccl_conform.gate.findings import Finding
from cccl_conform.gate.verdict import counted_as
from cccl_conform.model.kinds import Code, FailureKind, Mode
from cccl_conform.reports import html, reproducer
from cccl_conform.reports.content import (
    TALLIES,
    Report,
    Section,
    Tone,
    evidence,
    extent,
    provenance,
    standing,
    tallies,
    tally_line,
)
from cccl_conform.reports.html import folded, tag
from cccl_conform.testfiles.revision import suite_revision

_MOST_REPRODUCERS = 100
_MOST_MARKS = 6

_Cell = tuple[str, int]  # a family and a column
_Numbered = list[tuple[int, Section, Finding]]


def render(report: Report) -> str:
    pairs = [
        (section, each) for section in report.sections if section.tone is not Tone.NEUTRAL for each in section.findings
    ]
    numbered = [(number, section, finding) for number, (section, finding) in enumerate(pairs, 1)]
    return html.document(
        report.headline,
        report.status,
        *(tag("p", doubt, class_="doubt") for doubt in (*report.doubts, *report.caveats)),
        *_grids(report, numbered),
        *(part for section in report.sections for part in _section(report, section, numbered)),
        tag("h2", "Runs"),
        *_runs(report),
    )


def _grids(report: Report, numbered: _Numbered) -> Iterator[Element]:
    counts: dict[_Cell, Counter[Code]] = defaultdict(Counter)
    for column, (_, verdict) in enumerate(report.runs):
        for outcome in verdict.results.outcomes:
            counts[family(outcome.path), column][counted_as(outcome)] += not outcome.reference
    in_cell: dict[_Cell, _Numbered] = defaultdict(list)
    in_family: dict[str, _Numbered] = defaultdict(list)
    for entry in numbered:
        cells = _cells_of(report, *entry[1:])
        for cell in cells:
            in_cell[cell].append(entry)
        for name in sorted({name for name, _ in cells}):
            in_family[name].append(entry)

    def row(name: str) -> list[Element]:
        return [_cell(counts[name, column], in_cell[name, column]) for column in range(len(report.runs))]

    header = ["family", *(label for label, _ in report.runs)]
    if in_family:
        yield _table([*header, "findings"], ((name, [*row(name), _titles(found)]) for name, found in in_family.items()))
    if quiet := sorted({name for name, _ in counts} - in_family.keys()):
        grid = _table(header, ((name, row(name)) for name in quiet))
        yield folded(f"Families without findings ({len(quiet)})", grid, is_open=not in_family)
    yield tag(
        "p",
        "A cell gives the results that passed or were emulated, of those that apply, and its findings.",
        class_="faint",
    )


def _cells_of(report: Report, section: Section, finding: Finding) -> set[_Cell]:
    if not report.is_comparison:
        return {(family(outcome.path), report.column_of(outcome)) for outcome in finding.outcomes}
    return {(family(test), column) for test in finding.tests for column in ((0, 1) if section.in_all_runs else (1,))}


def _cell(counts: Counter[Code], found: _Numbered) -> Element:
    tally = tallies(counts)
    applicable = sum(tally.values()) - tally["not applicable"]
    held = tally["passed"] + tally["emulated"]
    tones = {"bad": any(section.is_bad for _, section, _ in found), "known": tally["known to fail"] + tally["failed"]}
    tone = next((name for name, holds in tones.items() if holds), "good" if held else "neutral")
    marks = [_mark(*entry) for entry in found[:_MOST_MARKS]]
    more = [f" +{len(found) - _MOST_MARKS}"] if len(found) > _MOST_MARKS else []
    ratio = f"{held}/{applicable}" if applicable else "n/a"
    return tag("td", ratio, *marks, *more, class_=tone, title=tally_line(counts))


def _mark(number: int, section: Section, finding: Finding) -> Element:
    title = f"{section.heading}: {one_line(finding.title)}"
    return tag("a", str(number), href=f"#f{number}", title=title, class_=f"mark {section.tone}")


def _titles(found: _Numbered) -> Element:
    titles = (f"{number}. {one_line(finding.title, 160)}" for number, _, finding in found[:_MOST_MARKS])
    return tag("td", *(tag("div", title) for title in titles), class_="titles")


def _section(report: Report, section: Section, numbered: _Numbered) -> Iterator[Element]:
    yield tag("h2", section.heading)
    if section.tone is Tone.NEUTRAL:
        yield from (folded(f"{each.title} ({extent(each)})", *_notes(each), _tests(each)) for each in section.findings)
    for number, _, finding in (entry for entry in numbered if entry[1] is section):
        heading = tag("h3", tag("span", str(number), class_=f"mark {section.tone}"), " ", one_line(finding.title))
        parts = [heading, *_notes(finding), *_evidence(report, finding, number <= _MOST_REPRODUCERS)]
        yield tag("article", *parts, folded(extent(finding), _tests(finding)), id=f"f{number}")


def _notes(finding: Finding) -> Iterator[Element]:
    if standing(finding):
        yield tag("p", standing(finding))
    yield from (tag("p", note, class_="note") for note in finding.notes)
    if web_address(finding.link):
        yield tag("p", tag("a", finding.link, href=finding.link, rel="noreferrer"))


def _evidence(report: Report, finding: Finding, with_reproducer: bool) -> Iterator[Element]:
    outcome, failure = finding.outcomes[0], finding.failure
    if not failure:
        return
    facts = evidence(finding)
    command = facts.pop("reproduce", "")
    yield html.facts(facts)
    if command:
        yield folded("The command that runs this test alone", tag("pre", command, class_="whole"))
    if failure.detail:
        yield folded(
            "The probe's PTX" if failure.kind is FailureKind.INSTRUCTION else "Output", tag("pre", failure.detail)
        )
    if not with_reproducer:
        return
    try:
        made = reproducer.make(outcome, failure, report.setup_of(outcome))
    except ConformError as error:
        yield tag("p", f"There is no stand-alone reproducer: {error}", class_="faint")
        return
    same_suite = report.runs[report.column_of(outcome)][1].results.suite == suite_revision()
    caveats = ["This was made from another revision of the test than the one that ran."] * (not same_suite)
    caveats += ["It was found under NVRTC, and nvcc may not show it."] * (outcome.mode is Mode.NVRTC)
    yield folded(
        f"Stand-alone reproducer ({made.file_name}, {count(made.text.count(chr(10)), 'line')})",
        *(tag("p", caveat, class_="faint") for caveat in caveats),
        tag("pre", made.text, class_="whole"),
    )


def _runs(report: Report) -> Iterator[Element]:
    rows = (
        (label, [tag("td", str(cell)) for cell in (run.status.words, *tallies(run.counts).values())])
        for label, run in report.runs
    )
    yield _table(["run", "verdict", *TALLIES], rows)
    yield from (folded(f"Setup of {label}", html.facts(provenance(verdict))) for label, verdict in report.runs)


def _table(header: Iterable[str], rows: Iterable[tuple[str, list[Element]]]) -> Element:
    head = tag("tr", *(tag("th", name, scope="col") for name in header))
    body = (tag("tr", tag("th", name, scope="row"), *cells) for name, cells in rows)
    return tag("div", tag("table", head, *body), class_="wide")


def _tests(finding: Finding) -> Element:
    return tag("pre", "\n".join(finding.tests))
