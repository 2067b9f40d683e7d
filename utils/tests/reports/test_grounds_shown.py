"""Findings show their grounds and harm in each report, also from a stored file."""

import json

import pytest

from cccl_conform.gate.verdict import Verdict
from cccl_conform.model.kinds import Grounds, Harm
from cccl_conform.reports.content import standing
from driving import write_files
from gating import ROUNDS_DOWN, TINY_TESTS, command_line, outcome, results, tiny_cccl, wrong_instruction

TEST = TINY_TESTS["remainder.pass.cpp"]


def shift(name, code="FAIL", **fields):
    return outcome(f"shr/{name}", code, wrong_instruction("shr.s64", "shr.b64", **fields))


def shown(stored):
    """The text of each report."""
    markdown, page = stored.with_suffix(".md"), stored.with_suffix(".html")
    said = command_line("report", stored, "--markdown", markdown, "--html", page)
    return [said.out, markdown.read_text(), page.read_text()]


@pytest.mark.parametrize(
    ("rule", "version", "word", "label"),
    [
        ("ceil_div.value", 3000001, "documented", "grounds: documented"),
        ("ceil_div.value", 2008002, "suite", "grounds: the suite's own"),
        ("mine.value", 3000001, None, None),
    ],
)
def test_a_new_finding(tmp_path, rule, version, word, label):
    tests = write_files(tmp_path / "tests", {"mine.pass.cpp": TEST.replace("ceil_div.value", rule)})
    flags = ["--impl", tiny_cccl(tmp_path / "cccl", ROUNDS_DOWN, version), "--modes", "host", "-j1"]
    said = command_line("run", tests, *flags, "--cache", tmp_path / "cache", "--json", tmp_path / "run.json")
    (finding,) = json.loads((tmp_path / "run.json").read_text())["verdict"]["new"]
    assert (finding["grounds"], finding["harm"]) == (word, None)
    for text in [said.out, *shown(tmp_path / "run.json")]:
        assert label in text if label else "grounds:" not in text


def test_a_known_finding(tmp_path):
    run = results(shift("a", "XFAIL", known="zeros", grounds=Grounds.SUITE, harm=Harm.WRONG_RESULT))
    run.write(tmp_path / "run.json", Verdict.of(run).to_json())
    (finding,) = json.loads((tmp_path / "run.json").read_text())["verdict"]["known"]
    assert (finding["grounds"], finding["harm"]) == ("suite", "wrong-result")
    for text in shown(tmp_path / "run.json"):
        assert "grounds: the suite's own; harm: silent wrong result" in text


def test_a_finding_of_both_kinds_has_a_documented_example_and_counts_the_rest():
    run = results(shift("a", grounds=Grounds.SUITE), shift("with_a_long_name", grounds=Grounds.DOCUMENTED))
    (finding,) = Verdict.of(run).new
    assert "with_a_long_name" in finding.outcomes[0].path
    assert standing(finding) == "grounds: documented, except for 1 of its tests"


def test_lit_and_junit_get_them_under_the_result():
    assert "grounds:   the suite's own\n" in shift("a", grounds=Grounds.SUITE).describe()
