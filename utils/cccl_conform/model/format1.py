"""Upgrades results and bundles of format 1, which held in sentences what later formats hold in keys of their own."""

from __future__ import annotations

import re
from typing import Any

from cccl_conform.base.documents import Table
from cccl_conform.base.versions import Version
from cccl_conform.model.grounds import give_grounds
from cccl_conform.model.kinds import Code, FailureKind, NotRun, Symptom
from cccl_conform.model.outcomes import Outcome

_COMPILER = re.compile(r"(\S*) ?(\S*)(?: \((.*)\))?.*", re.DOTALL)
_NOT_OWED = re.compile(r"\bcccl-\d|^not offered|own-offset-iterator")
_PHRASE = re.compile(r" \[([a-z][^][]*(?:\[\])?)\]$")
_PROBE_PREFIX = re.compile(r"^\w+: (?:over \d+ trips of its loop, )?")


def upgrade_setup(document: Table) -> None:
    compilers: dict[str, Any] = {}
    for mode, text in document.table("toolchain").strings().items():
        match = _COMPILER.fullmatch(text)
        assert match
        compilers[mode] = dict(zip(("kind", "version", "command"), match.groups(""), strict=True))
    document.data.update({"compilers": compilers, "first_failures_only": True})


def upgrade_outcome(entry: Table) -> None:
    if not_run := _why_not_run(entry.get("code", str), entry.get("reason", str, "")):
        entry.data["not_run"] = not_run.value
    for failure in entry.tables("failures"):
        seen = failure.get("seen", str, "")
        if failure.get("kind", str) == FailureKind.INSTRUCTION:
            gist = _PROBE_PREFIX.sub("", failure.get("summary", str))
        elif failure.get("kind", str) == FailureKind.VALUE:
            check, failed, _ = failure.get("summary", str).partition(" failed")
            gist = check if failed else ""
        else:
            gist = phrase[1] if (phrase := _PHRASE.search(seen)) else ""
        failure.data["gist"] = gist
        failure.data["symptom"] = next((each.value for each in Symptom if (gist or seen).startswith(each)), "")


def add_grounds(outcomes: list[Outcome], document: Table) -> None:
    implementation = document.table("implementation")
    text = implementation.get("version", str)
    with implementation.blame("version"):
        version = Version.parse(text)
    for outcome in outcomes:
        give_grounds(outcome, version)


def _why_not_run(code: str, reason: str) -> NotRun | None:
    if code == Code.COMPILED:
        return NotRun.UNDECIDED if reason.startswith("not decided") else NotRun.NO_DEVICE
    if code != Code.UNSUPPORTED:
        return None
    if _NOT_OWED.search(reason):
        return NotRun.NOT_OWED
    return NotRun.NO_TARGET if reason.startswith("none of this run's targets") else NotRun.TOOLCHAIN
