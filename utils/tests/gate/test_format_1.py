"""Files that the first release wrote give the verdicts that it gave. Nothing under stored/format-1 is ever edited."""

import json
import re

import pytest

from cccl_conform.model.kinds import Code, Mode, NotRun
from cccl_conform.model.results import Results
from gating import STORED, command_line

FILES = STORED / "format-1"


def read(path):
    return json.loads(path.read_text())


@pytest.mark.parametrize(("name", "status"), [("toolkit", 1), ("newer-on-sm_75", 0), ("host-2.8.2", 1)])
def test_results_keep_their_verdict_and_findings(name, status):
    said = command_line("report", FILES / f"{name}.json")
    assert said.status == status
    assert all(finding["title"] in said.out for finding in read(FILES / f"{name}.json")["verdict"]["new"])


def test_what_results_said_in_sentences_is_read_into_types():
    results = Results.read(FILES / "toolkit.json")
    assert results.setup.compilers[Mode.NVRTC].kind == "nvrtc"
    why = {outcome.code: outcome.not_run for outcome in results.outcomes}
    assert why == {Code.PASS: None, Code.FAIL: None, Code.COMPILED: NotRun.NO_DEVICE, Code.UNSUPPORTED: NotRun.NOT_OWED}


def test_results_compare_as_they_did(tmp_path):
    said = command_line("compare", FILES / "toolkit.json", FILES / "newer-on-sm_75.json", "--json", tmp_path / "now")
    then, now = read(FILES / "comparison.json"), read(tmp_path / "now")
    assert (said.status, now["status"]) == (0, then["status"])
    for section in ("broke", "removed", "fixed", "added", "still_failing", "not_run"):
        assert [each["results"] for each in now[section]] == [each["results"] for each in then[section]]


def test_stored_failures_are_the_same_as_fresh_ones(release, build_cache):
    tests = ["ptx/shr/shr.s64.long.compile.pass.cpp", "ptx/bfind/bfind.s64.long.compile.pass.cpp"]
    old = FILES / "toolkit.json"
    said = command_line("compare", old, release("3.0.1"), *tests, "--gpu=off", f"--cache={build_cache}")
    assert "Defects of both" in said.out
    assert "Broke" not in said.out


def test_the_shipped_list_excuses_what_it_did(judge, release):
    listed = FILES / "shipped-defects.toml"
    tests = set(re.findall(r'"(test/.*\.compile\.pass\.cpp)"', listed.read_text()))
    outcomes = judge(*tests, impl=release("3.0.1"), modes="nvrtc", expectations=listed)
    codes = {name: outcome.code for name, outcome in outcomes.items()}
    assert codes["test/ptx/get_sreg/get_sreg_smid.compile.pass.cpp/nvrtc"] is Code.XFAIL
    assert set(codes.values()) <= {Code.XFAIL, Code.PASS, Code.UNSUPPORTED}, codes


def test_shards_merge_as_they_did(tmp_path):
    said = command_line("merge", FILES / "shards", "--json", tmp_path / "now")
    assert said.status == 1
    then, now = read(FILES / "merged.json"), read(tmp_path / "now")
    assert {finding.pop("grounds") for finding in now["findings"]} == {"suite"}
    assert {figures.pop("emulated") for axis in now["axes"].values() for figures in axis.values()} == {0}
    assert "grounds: the suite's own" in said.out
    assert {key: now[key] for key in then} == {**then, "format": 2}


def test_a_matrix_file_and_its_expectations_judge_as_they_did(tmp_path, build_cache, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(build_cache))
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert command_line("matrix", FILES / "matrix.toml", "-j1", "--json", tmp_path / "now").status == 1
    assert read(tmp_path / "now")["cells"] == read(FILES / "merged.json")["cells"]
