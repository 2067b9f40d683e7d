"""The report of an audit in each format."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement

from cccl_conform.base import digests
from cccl_conform.base.wording import one_line, printable, web_address
from cccl_conform.reports import html, junit, markdown
from cccl_conform.reports.audit_content import AuditReport, Item, Part, places_of, shown
from cccl_conform.reports.content import Tone

FORMAT = 1
_MOST_PLACES = 5
_STATUSES = ("clean", "affected", "could not judge")


def terminal(report: AuditReport, verbose: bool = False) -> str:
    lines = []
    for part in report.parts:
        lines.append(f"\n{part.heading}:")
        for item in part.items:
            lines.append(f"  - {one_line(item.title, 400)}")
            lines += [
                f"      {name + ':':<10} {one_line(value, 10**6 if verbose else 500)}"
                for name, value in _facts(item, verbose).items()
            ]
            lines += [f"      {item.link}"] if item.link else []
    return printable("\n".join([*lines, "", *report.limits, report.headline]))


def _facts(item: Item, all_places: bool) -> dict[str, str]:
    places = places_of(item)
    more = 0 if all_places else max(len(places) - _MOST_PLACES, 0)
    return {"at": ", ".join(places[: len(places) - more]) + (f" and {more} more" if more else ""), **item.facts}


def _markdown(report: AuditReport) -> str:
    def blocks() -> Iterator[str]:
        yield f"## {markdown.escape(report.headline)}"
        yield "\n".join(f"- {markdown.escape(limit, 1000)}" for limit in report.limits)
        for part in report.parts:
            yield f"### {part.heading}"
            for item in part.items:
                link = f" <{item.link}>" if web_address(item.link) else ""
                yield f"{markdown.escape(item.title)}{link}\n\n{markdown.facts(_facts(item, False))}"

    return markdown.within_limit(blocks())


def _page(report: AuditReport) -> str:
    body = [html.tag("ul", *(html.tag("li", limit) for limit in report.limits))]
    for part in report.parts:
        body.append(html.tag("h2", part.heading))
        for number, item in enumerate(part.items, 1):
            heading = html.tag("h3", html.tag("span", str(number), class_=f"mark {part.tone}"), " ", item.title)
            link = (
                [html.tag("p", html.tag("a", item.link, href=item.link, rel="noreferrer"))]
                if web_address(item.link)
                else []
            )
            body.append(html.tag("article", heading, html.facts(_facts(item, True)), *link))
    if report.audit and report.audit.unseen:
        unseen = html.tag("ul", *(html.tag("li", reason) for reason in report.audit.unseen))
        body += [html.tag("h2", "Not seen"), html.folded("The known defects that an audit cannot see", unseen)]
    return html.document(report.headline, report.status, *body)


def _junit(report: AuditReport) -> str:
    suite = Element("testsuite", name=report.headline)
    for part in report.parts:
        for item in part.items:
            text = "\n".join(f"{name}: {value}" for name, value in _facts(item, True).items())
            junit.add_case(
                suite, part.heading, item.title, ("error" if part.key == "unjudged" else "failure", part.heading), text
            )
    if not report.parts:
        junit.add_case(suite, "verdict", report.headline, ("error", report.limits[0]) if report.status else ("", ""))
    SubElement(suite, "system-out").text = "\n".join(report.limits)
    return junit.document([suite])


def _json(report: AuditReport) -> str:
    audit = report.audit
    if not audit:
        return ""
    items = {part.key: part.items for part in report.parts}
    data = {
        "format": FORMAT,
        "kind": "cccl-conform audit",
        "status": _STATUSES[report.status],
        "implementations": [side.setup.to_json() for side in audit.sides],
        **{key: list(map(_item_to_json, items.get(key, ()))) for key in ("breaks", "reaches", "may_reach", "unjudged")},
        "not_compiled": list(audit.uncompiled),
        "not_seen": audit.unseen,
        "uses": {"judged": audit.coverage.judged, "not_judged": dict(audit.coverage.others.most_common())},
    }
    return json.dumps(data, indent=1) + "\n"


def _item_to_json(item: Item) -> dict[str, Any]:
    facts = {name.replace(" ", "_"): value for name, value in {**item.facts, "link": item.link}.items() if value}
    return {"title": item.title, "places": [{"file": file, "line": line} for file, line in item.places], **facts}


def _sarif(report: AuditReport) -> str:
    rules: dict[str, dict[str, Any]] = {}
    results, notes = [], [] if report.audit else list(report.limits)
    for part in report.parts:
        for item in part.items:
            text = "; ".join(
                [f"{part.heading}: {item.title}", *(f"{name}: {value}" for name, value in item.facts.items())]
            )
            if part.key == "unjudged":
                notes.append(text)
                continue
            rule = _rule(part, item)
            rules.setdefault(rule["id"], rule)
            # Square brackets would make a link.
            message = {"text": text.translate({ord("["): "\\[", ord("]"): "\\]"})}
            level = "error" if part.tone is Tone.BAD else "warning"
            results += [
                {"ruleId": rule["id"], "level": level, "message": message, "locations": [_location(*place)]}
                for place in item.places
            ]
    invocation = {
        "executionSuccessful": not notes,
        "toolExecutionNotifications": [{"level": "error", "message": {"text": note}} for note in notes],
    }
    run = {
        "tool": {"driver": {"name": "cccl-conform", "rules": list(rules.values())}},
        "invocations": [invocation],
        "results": results,
    }
    return json.dumps({"version": "2.1.0", "runs": [run]}, indent=1) + "\n"


def _rule(part: Part, item: Item) -> dict[str, Any]:
    if part.key == "breaks":
        return {"id": "does-not-compile", "shortDescription": {"text": "The file does not compile with this CCCL"}}
    rule = {"id": f"defect-{digests.of_values(item.title)[:8]}", "shortDescription": {"text": item.title}}
    return {**rule, "helpUri": item.link} if web_address(item.link) else rule


def _location(file: str, line: int) -> dict[str, Any]:
    uri = Path(file).as_uri() if shown(file) == file else quote(shown(file), errors="surrogateescape")
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": max(line, 1)}}}


FORMATS: dict[str, Callable[[AuditReport], str]] = {
    "json": _json,
    "junit": _junit,
    "markdown": _markdown,
    "html": _page,
    "sarif": _sarif,
}
