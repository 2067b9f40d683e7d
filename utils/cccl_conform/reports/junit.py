"""JUnit XML. It shows a failure or an error exactly when the exit status is not 0."""

from __future__ import annotations

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from cccl_conform.base.wording import one_line, printable
from cccl_conform.gate.causes import family
from cccl_conform.gate.verdict import Status, Verdict, is_unresolved, why_unresolved
from cccl_conform.model.kinds import Code
from cccl_conform.model.outcomes import Outcome
from cccl_conform.reports.content import Report, Tone, provenance, why_not_run


def render(report: Report) -> str:
    suites = [_changes(report)] if report.is_comparison else [_suite(label, verdict) for label, verdict in report.runs]
    if report.doubts or not suites:
        suites.append(Element("testsuite", name="verdict"))
        for doubt in report.doubts or [report.headline]:
            add_case(suites[-1], "verdict", doubt, ("error", doubt))
    return document(suites)


def document(suites: list[Element]) -> str:
    root = Element("testsuites", name="cccl-conform")
    root.extend(suites)
    for element in [*root, root]:
        tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
        element.attrib |= {name: str(len(list(element.iter(tag)))) for name, tag in tags.items()}
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{printable(ElementTree.tostring(root, encoding="unicode"))}\n'


def _suite(label: str, verdict: Verdict) -> Element:
    results = verdict.results
    suite = Element("testsuite", name=label, time=f"{results.seconds:.3f}")
    properties = SubElement(suite, "properties")
    for name, value in provenance(verdict).items():
        SubElement(properties, "property", name=name, value=value)
    for outcome in sorted(results.outcomes, key=lambda each: each.name):
        case = add_case(suite, family(outcome.path), outcome.name, _state(outcome), outcome.describe())
        if outcome.emulated:
            SubElement(case, "system-out").text = f"{outcome.code}: it ran on the emulator, and not on a GPU"
        case.set("time", f"{outcome.seconds:.3f}")
    for name in sorted(set(results.owed) - {outcome.name for outcome in results.outcomes}):
        add_case(suite, family(name.rpartition("/")[0]), name, ("error", "the run gave no result"))
    return suite


def _changes(report: Report) -> Element:
    """A comparison has one case for each finding, and a safe one a case that says so."""
    suite = Element("testsuite", name=report.headline)
    if report.status is Status.CONFORMS:
        add_case(suite, "verdict", report.headline, ("", ""))
    for section in report.sections:
        tag = {Tone.BAD: "failure", Tone.GOOD: ""}.get(section.tone, "skipped")
        for finding in section.findings:
            text = "\n".join([finding.outcomes[0].describe(), *finding.notes, *finding.tests])
            add_case(suite, section.heading, finding.title, (tag, section.heading), text)
    return suite


def _state(outcome: Outcome) -> tuple[str, str]:
    if outcome.reference:
        return "skipped", f"judged our reference, not the implementation: {outcome.code.value}"
    if is_unresolved(outcome):
        return "error", why_unresolved(outcome)
    if outcome.code in (Code.PASS, Code.EMULATED, Code.XPASS):
        return "", ""
    if outcome.code is Code.XFAIL:
        return "skipped", f"known defect: {outcome.reason}"
    if outcome.code in (Code.COMPILED, Code.UNSUPPORTED):
        return "skipped", why_not_run(outcome)
    return "failure", next((failure.summary for failure in outcome.failures if not failure.known), outcome.code.value)


def add_case(suite: Element, group: str, name: str, state: tuple[str, str], text: str = "") -> Element:
    case = SubElement(suite, "testcase", classname=group, name=name)
    tag, message = state
    if tag:
        SubElement(case, tag, message=one_line(message)).text = text if tag != "skipped" else None
    return case
