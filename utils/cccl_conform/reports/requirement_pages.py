"""The parts of docs/reference/requirements/ that are made from the grounds of the rules."""

from __future__ import annotations

import re

from cccl_conform.model.grounds import Addition, rulebook
from cccl_conform.model.kinds import Grounds
from cccl_conform.reports.markdown import table

_TABLE = re.compile(r"^\| id \|.*(?:\n\|.*)*", re.MULTILINE)
_ROW = re.compile(r"^(\| `([\w.-]+)` \| [^|]* \|)(?:[^|\n]*\|)?$", re.MULTILINE)
_HEADING = "## What the suite adds\n"
_SECTION = re.compile(rf"^{_HEADING}.*?(?=^## |\Z)", re.MULTILINE | re.DOTALL)
_NOTE = "A failure that falls under one of these is the suite's own. `cccl-conform generate` writes this section."


def with_grounds(page: str) -> str:
    """The page with the last cell of each rule's row, and the section on the suite's additions, rewritten."""
    rules = [row[2] for each in _TABLE.findall(page) for row in _ROW.finditer(each)]
    additions = [each for each in rulebook().additions if any(each in _additions_to(rule) for rule in rules)]
    rows = table(["addition", "why the sources do not cover it"], [(each.name, each.why) for each in additions])
    page = _SECTION.sub(lambda _: f"{_HEADING}\n{_NOTE}\n\n{rows}\n\n", page)
    return _TABLE.sub(lambda each: _ROW.sub(_row_with_grounds, each[0]), page).rstrip("\n") + "\n"


def _row_with_grounds(row: re.Match[str]) -> str:
    return f"{row[1]} {_cell(row[2])} |"


def _additions_to(rule: str) -> list[Addition]:
    return [each for each in rulebook().additions if rule in rulebook().sources and each.extends(rule)]


def _cell(rule: str) -> str:
    if rule in rulebook().own:
        return Grounds.SUITE.label
    if rule not in rulebook().sources:
        return "missing from grounds.toml"
    cell = f"{Grounds.DOCUMENTED.label} ({rulebook().sources[rule]})"
    if additions := _additions_to(rule):
        cell += f". [The suite adds](#what-the-suite-adds): {'; '.join(each.name for each in additions)}"
    return cell
