"""One HTML page with no scripts and nothing to fetch. It is built as a tree, so all text is escaped."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cccl_conform.base.errors import ConformError
from cccl_conform.base.wording import count, one_line, printable, web_address
from cccl_conform.gate.causes import family
from cccl_conform.gate.findings import Finding
from cccl_conform.gate.verdict import counted_as
from cccl_conform.model.kinds import Code, FailureKind, Mode
from cccl_conform.reports import reproducer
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
from cccl_conform.testfiles.revision import suite_revision

_STYLE = Path(__file__).with_name("page.css")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STATUS_TONES = ("good", "bad", "known")
_FACT_TONES = {"expected": "good", "emitted": "bad", "seen": "bad"}
_MOST_REPRODUCERS = 100
_MOST_MARKS = 6

_Cell = tuple[str, int]  # a family and a column
_Numbered = list[tuple[int, Section, Finding]]


def render(report: Report) -> str:
    pairs = [
        (section, each) for section in report.sections if section.tone is not Tone.NEUTRAL for each in section.findings
    ]
    numbered = [(number, section, finding) for number, (section, finding) in enumerate(pairs, 1)]
    head = _tag(
        "head",
        _tag("meta", charset="utf-8"),
        _tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        _tag("meta", content=_POLICY, http_equiv="Content-Security-Policy"),
        _tag("title", report.headline),
        _tag("style", _STYLE.read_text(encoding="utf-8")),
    )
    body = _tag(
        "body",
        _tag("p", "cccl-conform", class_="brand"),
        _tag("h1", report.headline, class_=_STATUS_TONES[report.status]),
        *(_tag("p", doubt, class_="doubt") for doubt in (*report.doubts, *report.caveats)),
        *_grids(report, numbered),
        *(part for section in report.sections for part in _section(report, section, numbered)),
        _tag("h2", "Runs"),
        *_runs(report),
    )
    page = ElementTree.tostring(_tag("html", head, body, lang="en"), encoding="unicode", method="html")
    return f"<!DOCTYPE html>\n{printable(page)}\n"


def _tag(tag: str, /, *content: Element | str, **attributes: str) -> Element:
    element = Element(tag, {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()})
    for part in content:
        if isinstance(part, Element):
            element.append(part)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + part
        else:
            element.text = (element.text or "") + part
    return element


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
        yield _folded(f"Families without findings ({len(quiet)})", grid, is_open=not in_family)
    yield _tag(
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
    return _tag("td", ratio, *marks, *more, class_=tone, title=tally_line(counts))


def _mark(number: int, section: Section, finding: Finding) -> Element:
    title = f"{section.heading}: {one_line(finding.title)}"
    return _tag("a", str(number), href=f"#f{number}", title=title, class_=f"mark {section.tone}")


def _titles(found: _Numbered) -> Element:
    titles = (f"{number}. {one_line(finding.title, 160)}" for number, _, finding in found[:_MOST_MARKS])
    return _tag("td", *(_tag("div", title) for title in titles), class_="titles")


def _section(report: Report, section: Section, numbered: _Numbered) -> Iterator[Element]:
    yield _tag("h2", section.heading)
    if section.tone is Tone.NEUTRAL:
        yield from (_folded(f"{each.title} ({extent(each)})", *_notes(each), _tests(each)) for each in section.findings)
    for number, _, finding in (entry for entry in numbered if entry[1] is section):
        heading = _tag("h3", _tag("span", str(number), class_=f"mark {section.tone}"), " ", one_line(finding.title))
        parts = [heading, *_notes(finding), *_evidence(report, finding, number <= _MOST_REPRODUCERS)]
        yield _tag("article", *parts, _folded(extent(finding), _tests(finding)), id=f"f{number}")


def _notes(finding: Finding) -> Iterator[Element]:
    if standing(finding):
        yield _tag("p", standing(finding))
    yield from (_tag("p", note, class_="note") for note in finding.notes)
    if web_address(finding.link):
        yield _tag("p", _tag("a", finding.link, href=finding.link, rel="noreferrer"))


def _evidence(report: Report, finding: Finding, with_reproducer: bool) -> Iterator[Element]:
    outcome, failure = finding.outcomes[0], finding.failure
    if not failure:
        return
    facts = evidence(finding)
    command = facts.pop("reproduce", "")
    yield _facts(facts)
    if command:
        yield _folded("The command that runs this test alone", _tag("pre", command, class_="whole"))
    if failure.detail:
        yield _folded(
            "The probe's PTX" if failure.kind is FailureKind.INSTRUCTION else "Output", _tag("pre", failure.detail)
        )
    if not with_reproducer:
        return
    try:
        made = reproducer.make(outcome, failure, report.setup_of(outcome))
    except ConformError as error:
        yield _tag("p", f"There is no stand-alone reproducer: {error}", class_="faint")
        return
    same_suite = report.runs[report.column_of(outcome)][1].results.suite == suite_revision()
    caveats = ["This was made from another revision of the test than the one that ran."] * (not same_suite)
    caveats += ["It was found under NVRTC, and nvcc may not show it."] * (outcome.mode is Mode.NVRTC)
    yield _folded(
        f"Stand-alone reproducer ({made.file_name}, {count(made.text.count(chr(10)), 'line')})",
        *(_tag("p", caveat, class_="faint") for caveat in caveats),
        _tag("pre", made.text, class_="whole"),
    )


def _runs(report: Report) -> Iterator[Element]:
    rows = (
        (label, [_tag("td", str(cell)) for cell in (run.status.words, *tallies(run.counts).values())])
        for label, run in report.runs
    )
    yield _table(["run", "verdict", *TALLIES], rows)
    yield from (_folded(f"Setup of {label}", _facts(provenance(verdict))) for label, verdict in report.runs)


def _table(header: Iterable[str], rows: Iterable[tuple[str, list[Element]]]) -> Element:
    head = _tag("tr", *(_tag("th", name, scope="col") for name in header))
    body = (_tag("tr", _tag("th", name, scope="row"), *cells) for name, cells in rows)
    return _tag("div", _tag("table", head, *body), class_="wide")


def _facts(facts: Mapping[str, str]) -> Element:
    pairs = ((_tag("dt", name), _tag("dd", value, class_=_FACT_TONES.get(name, ""))) for name, value in facts.items())
    return _tag("dl", *(part for pair in pairs for part in pair))


def _tests(finding: Finding) -> Element:
    return _tag("pre", "\n".join(finding.tests))


def _folded(summary: str, *content: Element, is_open: bool = False) -> Element:
    return _tag("details", _tag("summary", summary), *content, **({"open": ""} if is_open else {}))
