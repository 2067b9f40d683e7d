"""Writes a fork's expectations from a run. Only entries that it wrote itself are ever changed."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from cccl_conform.base.documents import TOML_LIMIT, parse_toml, read_text
from cccl_conform.base.errors import ConformError
from cccl_conform.base.wording import count, one_line
from cccl_conform.base.writing import check_writable, write_atomically
from cccl_conform.gate import inventory
from cccl_conform.gate.findings import Finding, by_reason
from cccl_conform.gate.likeness import ADDRESS, has_steady_values, without_values
from cccl_conform.gate.verdict import Verdict
from cccl_conform.implementations.expectations import FORMAT, Expectations, as_listed, literally, located
from cccl_conform.model.kinds import Code, Executor, FailureKind, Mode, Symptom
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.testfiles import units
from cccl_conform.testfiles.directives import Kind

# An entry whose reason starts so is ours. Giving it a real reason makes it the user's.
MARK = "unexplained: "
_EMPTIED = "emptied-by-cccl-conform"
# Paths, a batch's namespaces, addresses, and bytes that TOML cannot hold.
_UNSTABLE = re.compile(
    rf"\(declared .*|(?<![\w/])/\w.*|{units.NAMESPACE.pattern}::|{ADDRESS.pattern}|[\ud800-\udfff]+", re.MULTILINE
)


def params_for(path: Path, params: Mapping[str, str]) -> dict[str, str]:
    """The parameters of a run whose new failures are exactly what the file lacks."""
    check_writable(path)
    exists = bool(_read(path).strip())
    given = params.get("expectations")
    if given and Path(given).resolve() != path.resolve() and (exists or given != "none"):
        raise ConformError(f"--write-expectations judges against {path} itself, so leave out --expectations")
    others = {name: value for name, value in params.items() if name != "expectations" or value == "none"}
    return {**others, "expectations": str(path)} if exists else others


def update(path: Path, verdict: Verdict, include_shipped: bool) -> str:
    """Returns a line that says what was done."""
    if verdict.doubts:
        raise ConformError(f"{path} was not written, because the run is not a full answer: {verdict.doubts[0]}")
    before = _read(path)
    newline = "\r\n" if "\r\n" in before else "\n"
    text = before.replace("\r\n", "\n")
    if not text.strip():
        text = f"format = {FORMAT}\n" + "include_shipped = true\n" * include_shipped
    name = verdict.results.setup.name.split("+")[0]
    # A file of format 1 is upgraded, and so has to list the failures that used to go with a first one.
    riding = [
        each for each in verdict.results.outcomes if each.code is Code.XFAIL and any(map(_is_unlisted, each.failures))
    ]
    findings = [*verdict.new, *by_reason(riding)]
    entries = [entry for finding in findings for entry in _entries(finding, name, path.parent)]
    text, dropped = _edit(text, path, verdict, entries)
    text = inventory.recorded(text, verdict.results)
    if len(text.encode()) > TOML_LIMIT:
        raise ConformError(f"{path} was not written: it would be larger than the limit of {TOML_LIMIT >> 20} MiB")
    Expectations.from_document(parse_toml(text, path), directory=path.parent)
    if text != before.replace("\r\n", "\n"):
        write_atomically(path, text.replace("\n", newline))
    added = len({test for finding in verdict.new for test in finding.tests})
    return f"{path}: added {count(added, 'failing test')}, dropped {count(dropped, 'fixed test')}"


def _read(path: Path) -> str:
    return read_text(path, TOML_LIMIT) if path.exists() else ""


def _edit(text: str, path: Path, verdict: Verdict, entries: list[dict[str, Any]]) -> tuple[str, int]:
    import tomlkit  # only here, so that `run` needs nothing but lit

    parse_toml(text, path)  # for its better messages
    document = tomlkit.parse(text)
    if document.get("format") == 1:
        _upgrade(document)
    passing = {outcome.name for outcome in verdict.results.outcomes if outcome.code is Code.XPASS}
    dropped = 0
    for entry in document.get("defect", []):
        if not entry.get("reason", "").startswith(MARK) or not entry.get("modes"):
            continue
        for test in list(entry["tests"]):
            if {f"{located(test, path.parent)}/{mode}" for mode in entry["modes"]} <= passing:
                entry["tests"].remove(test)
                dropped += 1
        if not entry["tests"]:
            # Deleting the table would also delete the comments that stand above the next one.
            for key in list(entry):
                del entry[key]
            entry[_EMPTIED] = 0
    text = re.sub(
        rf"^[ \t]*\[\[\s*defect\s*\]\].*\n((?:\s*#.*\n)*)\s*{_EMPTIED}.*\n?", r"\1", tomlkit.dumps(document), flags=re.M
    )
    for entry in entries:
        table = tomlkit.table()
        table.update(entry)
        for key in ("fails_with", "tests"):
            table[key].multiline(True)
        text = f"{text.rstrip()}\n\n[[defect]]\n{table.as_string()}"
    return text, dropped


def _upgrade(document: Any) -> None:
    document["format"] = FORMAT
    for entry in document.get("defect", []):
        for index, text in enumerate(entry.get("fails_with", [])):
            if "*" in text:
                entry["fails_with"][index] = literally(text)
        if entry.get("modes") != [Mode.HOST] and any(map(_runs, entry["tests"])):
            entry.setdefault("seen_on", str(Executor.GPU))


def _runs(test: str) -> bool:
    return not test.endswith((Kind.COMPILE.value, Kind.FAIL.value))


def _entries(finding: Finding, implementation: str, directory: Path) -> Iterator[dict[str, Any]]:
    """One for each set of modes and what ran them, so that no entry lists a result that passed."""
    by_test: dict[str, list[Outcome]] = defaultdict(list)
    for outcome in finding.outcomes:
        by_test[outcome.path].append(outcome)
    groups: dict[tuple[tuple[str, ...], str], list[Outcome]] = defaultdict(list)
    for outcomes in by_test.values():
        seen_on = next(filter(None, map(_seen_on, outcomes)), "")
        groups[tuple(sorted(outcome.mode for outcome in outcomes)), seen_on] += outcomes
    for (modes, seen_on), outcomes in sorted(groups.items()):
        failures = [(outcome, failure) for outcome in outcomes for failure in outcome.failures if _is_unlisted(failure)]
        yield {
            "implementation": implementation,
            "reason": MARK + one_line(finding.title.removeprefix(MARK), 160),
            "modes": list(map(str, modes)),
            "builds": sorted({str(failure.build) for _, failure in failures}),
            **({"seen_on": seen_on} if seen_on else {}),
            "fails_with": sorted({_fingerprint(*pair) for pair in failures}),
            "tests": sorted({as_listed(outcome.path, directory) for outcome in outcomes}),
        }


def _seen_on(outcome: Outcome) -> str:
    return str(outcome.executor or "") if any(each.kind.can_need_a_run for each in outcome.failures) else ""


def _is_unlisted(failure: Failure) -> bool:
    return not failure.known or failure.with_first


def _fingerprint(outcome: Outcome, failure: Failure) -> str:
    """As much of a failure's text as will be the same in the next run, and on another machine."""
    if failure.kind is FailureKind.TIMEOUT:
        return "timeout: the test was killed"
    if not has_steady_values(outcome, failure):
        return f"{failure.kind}: {'*'.join(map(literally, without_values(failure)))}\n"
    if failure.symptom is Symptom.MISSING_INSTRUCTION:
        return f"{literally(failure.summary)}\n"
    return _UNSTABLE.sub("*", literally(failure.text())) + "\n"
