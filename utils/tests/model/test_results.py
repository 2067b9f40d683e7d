"""The result file, and the reading and writing that all stored formats share."""

import json
import os
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cccl_conform.base import documents
from cccl_conform.base.errors import ConformError
from cccl_conform.base.writing import write_atomically
from cccl_conform.gate.verdict import Status, Verdict
from cccl_conform.model.kinds import Build, Code, FailureKind, Mode, NotRun, Symptom
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.results import Results
from cccl_conform.reports import junit, markdown, page, terminal
from cccl_conform.reports.content import Report
from gating import STORED, command_line, outcome, results, wrong_value

FORMAT_1 = (STORED / "format-1/host-2.8.2.json").read_text()
TEXT = st.text(st.characters(), max_size=8)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=3,
)
MODES = st.sampled_from(Mode)
FAILURES = st.builds(
    Failure,
    st.sampled_from(FailureKind),
    TEXT,
    detail=TEXT,
    build=st.none() | st.sampled_from(Build),
    symptom=st.none() | st.sampled_from(Symptom),
    further=st.booleans(),
)
OUTCOMES = st.builds(
    Outcome,
    TEXT,
    MODES,
    st.sampled_from(Code),
    TEXT,
    reference=st.booleans(),
    not_run=st.none() | st.sampled_from(NotRun),
) | st.builds(Outcome, TEXT, MODES, st.just(Code.FAIL), failures=st.lists(FAILURES, max_size=2))


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("results") / "results.json"


def test_a_file_of_format_1_still_opens():
    verdict = Verdict.of(Results.read(STORED / "format-1/host-2.8.2.json"))
    assert verdict.results.setup.label == "cccl 2.8.2"
    assert verdict.status is Status.DOES_NOT_CONFORM
    assert [(finding.failure.expected, finding.failure.seen) for finding in verdict.new] == [("1", "0")]


@given(st.lists(OUTCOMES, max_size=4, unique_by=lambda each: each.name), st.lists(TEXT, max_size=2))
def test_what_is_written_is_read_back(file, outcomes, missing):
    written = results(*sorted(outcomes, key=lambda each: each.name), also_owed=missing)
    written.write(file)
    assert Results.read(file).to_json() == written.to_json()
    assert Results.read(file).outcomes == written.outcomes


def places(value, keys=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [place for key, child in children for place in [(*keys, key), *places(child, (*keys, key))]]


@given(st.sampled_from(places(json.loads(FORMAT_1))), JSON, st.booleans())
def test_any_damaged_value_is_refused_with_a_line_or_can_be_reported(file, keys, value, delete):
    holder = data = json.loads(FORMAT_1)
    for key in keys[:-1]:
        holder = holder[key]
    holder[keys[-1]] = value
    if delete:
        del holder[keys[-1]]
    file.write_text(json.dumps(data, indent=1))
    try:
        report = Report.of([("label", Verdict.of(Results.read(file)))])
    except ConformError as error:
        assert re.match(rf"{re.escape(str(file))}:\d+: ", str(error))
    else:
        assert all("label" in module.render(report) for module in (terminal, markdown, junit, page))


@given(st.integers(0, len(FORMAT_1.rstrip()) - 1))
def test_a_truncated_file_is_refused(file, length):
    file.write_text(FORMAT_1[:length])
    with pytest.raises(ConformError, match=r":\d+: invalid JSON"):
        Results.read(file)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 1', '"format": 3', "format 3 is newer than this release reads"),
        ('"kind": "cccl-conform results"', '"kind": "other"', "this is not a result file"),
        ('"paths"', '"pahts"', "unknown key 'pahts'; did you mean 'paths'"),
        ('"code": "FAIL"', '"code": "FALL"', "'code' cannot be 'FALL'; did you mean 'FAIL'"),
        ('"code": "FAIL"', '"code": "PASS"', "a result with failures cannot be PASS"),
        ('"executed": true', '"executed": "yes"', "'executed' must be true or false"),
    ],
)
def test_errors_name_the_file_and_line(file, old, new, message):
    file.write_text(FORMAT_1.replace(old, new, 1))
    line = FORMAT_1[: FORMAT_1.index(old)].count("\n") + 1
    said = command_line("report", file)
    assert said.status == 2
    assert f"{file}:{line}: {message}" in said.err


def test_deleting_a_failure_from_the_file_does_not_make_it_conform(file):
    data = results(outcome("a/a", "PASS"), outcome("a/b", "FAIL", wrong_value())).to_json()
    file.write_text(json.dumps({**data, "results": data["results"][:1]}))
    with pytest.raises(ConformError, match="2 results are owed, but the file accounts for 1"):
        Results.read(file)


def test_the_stored_verdict_is_not_believed(file):
    file.write_text(FORMAT_1.replace("does not conform", "conforms"))
    assert command_line("report", file).status == 1


def test_a_byte_order_mark_and_crlf_change_nothing(file):
    file.write_bytes(b"\xef\xbb\xbf" + FORMAT_1.replace("\n", "\r\n").encode())
    assert Results.read(file) == Results.read(STORED / "format-1/host-2.8.2.json")


def test_an_oversized_file_is_refused(file, monkeypatch):
    monkeypatch.setattr(documents, "JSON_LIMIT", 1 << 20)
    file.write_text(FORMAT_1 + " " * (1 << 20))
    with pytest.raises(ConformError, match="larger than the limit of 1 MiB"):
        Results.read(file)


def test_a_write_that_fails_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "report").write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(ConformError, match="No space left"):
        write_atomically(tmp_path / "report", "new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"report": "old"}


def test_a_write_keeps_links_and_permissions(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    write_atomically(tmp_path / "link", "new")
    assert (tmp_path / "link").readlink() == Path("real")
    assert ((tmp_path / "real").read_text(), (tmp_path / "real").stat().st_mode & 0o777) == ("new", 0o600)
