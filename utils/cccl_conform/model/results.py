"""The record of one run, and its JSON file. See docs/reference/formats.md."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cccl_conform.base.documents import JSON_LIMIT, Table, read_json
from cccl_conform.base.errors import ConformError
from cccl_conform.base.writing import write_atomically
from cccl_conform.model import format1
from cccl_conform.model.kinds import Build, Code, Departure, FailureKind, Grounds, Harm, Mode, NotRun, Symptom, Weakness
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.setups import Setup

FORMAT = 2
KIND = "cccl-conform results"

_FAILING = (Code.FAIL, Code.TIMEOUT, Code.XFAIL)
_BLANK_OUTCOME = vars(Outcome("", Mode.HOST, Code.PASS))
_BLANK_FAILURE = vars(Failure(FailureKind.VALUE, ""))


@dataclass
class Results:
    setup: Setup
    owed: list[str]  # the name of every result that the run set out to give
    outcomes: list[Outcome] = field(default_factory=list)
    suite: str = ""  # revision.suite_revision()
    paths: list[str] = field(default_factory=lambda: ["test"])  # the part of the suite that was asked for
    seconds: float = 0.0
    changed_since: str = ""  # the commit, if only the tests that later changes can reach were run

    def heading(self) -> dict[str, Any]:
        return {"suite": self.suite, **self.setup.to_json(), "paths": self.paths, "changed_since": self.changed_since}

    def to_json(self) -> dict[str, Any]:
        given = {outcome.name for outcome in self.outcomes}
        return {
            "format": FORMAT,
            "kind": KIND,
            **self.heading(),
            "seconds": round(self.seconds, 3),
            # The list of what is owed is stored as a difference, because it nearly always equals the results.
            "owed": len(set(self.owed)),
            "missing": sorted(set(self.owed) - given),
            "not_owed": sorted(given - set(self.owed)),
            "results": [outcome_to_json(outcome) for outcome in sorted(self.outcomes, key=lambda each: each.name)],
        }

    @staticmethod
    def from_table(document: Table) -> Results:
        if document.data.get("kind") != KIND:
            raise document.error("this is not a result file; write one with `cccl-conform run --json FILE`", "kind")
        if document.require_format(FORMAT) == 1:
            format1.upgrade_setup(document)
            for entry in document.tables("results"):
                format1.upgrade_outcome(entry)
        document.allow_only([*Results(Setup("", ""), []).to_json(), "verdict"])
        outcomes = [outcome_from_table(entry) for entry in document.tables("results")]
        if document.data["format"] == 1:
            format1.add_grounds(outcomes, document)
        owed = {outcome.name for outcome in outcomes} - set(document.get_list("not_owed", str))
        owed |= set(document.get_list("missing", str))
        if len(owed) != (count := document.get("owed", int)):
            raise document.error(f"{count} results are owed, but the file accounts for {len(owed)}", "owed")
        return Results(
            setup=Setup.from_table(document),
            owed=sorted(owed),
            outcomes=outcomes,
            suite=document.get("suite", str),
            paths=document.get_list("paths", str),
            seconds=_seconds(document),
            changed_since=document.get("changed_since", str, ""),
        )

    @staticmethod
    def read(path: Path) -> Results:
        return Results.from_table(read_json(path))

    def write(self, path: Path, verdict: Mapping[str, Any] | None = None) -> None:
        """`verdict` is for scripts. A reader works it out afresh."""
        data = self.to_json()
        rows = ",\n".join(f"  {json.dumps(row)}" for row in data.pop("results"))
        head = json.dumps({**data, "verdict": verdict} if verdict else data, indent=1).removesuffix("\n}")
        text = f'{head},\n "results": [\n{rows}\n ]\n}}\n'
        write_atomically(path, text)
        if len(text) > JSON_LIMIT:
            raise ConformError(f"{path} was written, but is too large to be read back; run fewer targets at a time")


def outcome_to_json(outcome: Outcome) -> dict[str, Any]:
    """Without the fields that are at their defaults."""
    data = {**outcome.to_json(), "seconds": round(outcome.seconds, 4)}
    data["failures"] = [_pruned(failure, ("kind", "summary")) for failure in data["failures"]]
    return _pruned(data, ("path", "mode"))


def outcome_from_table(entry: Table) -> Outcome:
    entry.allow_only(_BLANK_OUTCOME)
    outcome = Outcome(
        path=entry.get("path", str),
        mode=entry.required_word("mode", Mode),
        code=entry.required_word("code", Code),
        not_run=entry.word("not_run", NotRun),
        weak=entry.word("weak", Weakness),
        failures=[_read_failure(failure) for failure in entry.tables("failures")],
        targets=entry.get_list("targets", str, []),
        standards=entry.get_list("standards", int, []),
        seconds=_seconds(entry),
        swept=entry.get("swept", int, 0),
        **_plain_values(entry, _BLANK_OUTCOME, but="path"),
    )
    if outcome.failures and outcome.code not in (*_FAILING, Code.UNRESOLVED):
        raise entry.error(f"a result with failures cannot be {outcome.code}", "code")
    return outcome


def _pruned(data: dict[str, Any], required: tuple[str, ...]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value or key in required}


def _read_failure(entry: Table) -> Failure:
    entry.allow_only(_BLANK_FAILURE)
    return Failure(
        kind=entry.required_word("kind", FailureKind),
        summary=entry.get("summary", str),
        build=entry.word("build", Build),
        symptom=entry.word("symptom", Symptom),
        grounds=entry.word("grounds", Grounds),
        harm=entry.word("harm", Harm),
        only_with=entry.words("only_with", Departure),
        **_plain_values(entry, _BLANK_FAILURE, but="summary"),
    )


def _plain_values(entry: Table, blank: Mapping[str, Any], but: str) -> dict[str, Any]:
    """Those of its keys that hold free text or a truth value."""
    kinds = {key: type(blank[key]) for key in entry.data if key != but}
    return {key: entry.get(key, kind) for key, kind in kinds.items() if kind in (str, bool)}


def _seconds(table: Table) -> float:
    seconds = table.get("seconds", float, 0.0)
    if not 0 <= seconds < 1e9:
        raise table.error(f"{seconds!r:.60} is not a duration", "seconds")
    return seconds
