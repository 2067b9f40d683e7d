"""Pages with no scripts and nothing to fetch. Each is built as a tree, so all text is escaped."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cccl_conform.base.wording import printable
from cccl_conform.gate.verdict import Status

_STYLE = Path(__file__).with_name("page.css")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STATUS_TONES = ("good", "bad", "known")
_FACT_TONES = {"expected": "good", "emitted": "bad", "seen": "bad"}


def document(headline: str, status: Status, *content: Element) -> str:
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", content=_POLICY, http_equiv="Content-Security-Policy"),
        tag("title", headline),
        tag("style", _STYLE.read_text(encoding="utf-8")),
    )
    body = tag(
        "body", tag("p", "cccl-conform", class_="brand"), tag("h1", headline, class_=_STATUS_TONES[status]), *content
    )
    page = ElementTree.tostring(tag("html", head, body, lang="en"), encoding="unicode", method="html")
    return f"<!DOCTYPE html>\n{printable(page)}\n"


def tag(name: str, /, *content: Element | str, **attributes: str) -> Element:
    element = Element(name, {key.rstrip("_").replace("_", "-"): value for key, value in attributes.items()})
    for part in content:
        if isinstance(part, Element):
            element.append(part)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + part
        else:
            element.text = (element.text or "") + part
    return element


def facts(values: Mapping[str, str]) -> Element:
    pairs = ((tag("dt", name), tag("dd", value, class_=_FACT_TONES.get(name, ""))) for name, value in values.items())
    return tag("dl", *(part for pair in pairs for part in pair))


def folded(summary: str, *content: Element, is_open: bool = False) -> Element:
    return tag("details", tag("summary", summary), *content, **({"open": ""} if is_open else {}))
