"""docs/reference/defects.md and the commands in it."""

import shlex
from dataclasses import replace

import pytest

from cccl_conform.implementations.expectations import SHIPPED, Expectations, VersionRange
from cccl_conform.implementations.releases import WHEELS, locate
from cccl_conform.model.kinds import Code, Grounds, Harm
from cccl_conform.reports.defect_table import Row
from driving import ROOT
from gating import command_line

PAGE = ROOT / "docs/reference/defects.md"
ROWS = Row.all_of(Expectations.load(SHIPPED).defects)


def test_the_page_is_up_to_date():
    said = command_line("defects", "--check", PAGE)
    assert said.status == 0, said.err


def test_a_stale_page_is_noticed(tmp_path):
    (tmp_path / "page.md").write_text(PAGE.read_text().replace("| x |", "|  |", 1))
    assert command_line("defects", "--check", tmp_path / "page.md").status == 1


def test_one_release_lists_its_own_defects():
    assert "pull/10000" in command_line("defects", "3.4.2").out
    assert "pull/10000" not in command_line("defects", "3.4").out
    assert "from its version alone" in command_line("defects", "9.9").out
    assert command_line("defects", "./nowhere").status == 2


def test_documented_wrong_results_lead():
    leads = [(row.entries[0].grounds, row.entries[0].harm) == (Grounds.DOCUMENTED, Harm.WRONG_RESULT) for row in ROWS]
    assert leads[0]
    assert leads == sorted(leads, reverse=True)
    assert command_line("defects", "3.3").out.splitlines()[1] == "    grounds: documented; harm: silent wrong result"


def test_entries_with_one_reason_are_one_row():
    entry = ROWS[0].entries[0]
    old, new = (replace(entry, versions=VersionRange.parse(text)) for text in ("3.0", "3.5"))
    assert [row.releases for row in Row.all_of([old, new])] == [["3.0.1", "3.5.0"]]


@pytest.mark.slow
@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.reason[:60])
def test_each_command_shows_its_defect(row, build_cache):
    said = command_line(*shlex.split(row.command(), comments=True)[1:], "--cache", build_cache)
    if "GPU" in row.command() and "the tests compiled, but none was run" in said.out:
        pytest.skip("needs a GPU")
    assert said.status == 1, said.out


@pytest.mark.slow
@pytest.mark.parametrize("release", WHEELS)
def test_each_column_holds_for_the_defects_that_need_no_gpu(release, judge):
    examples = {row.reason: row.example(release if release in row.releases else row.releases[-1]) for row in ROWS}
    examples = {reason: example for reason, example in examples.items() if not example.runs_on_gpu}
    outcomes = []
    for flags in {example.flags for example in examples.values()}:
        params = {flag.removeprefix("--"): value for flag, value in zip(flags[::2], flags[1::2], strict=True)}
        tests = [example.test for example in examples.values() if example.flags == flags]
        outcomes += judge(*tests, impl=locate(release), **params).values()
    assert [outcome.name for outcome in outcomes if outcome.code in (Code.FAIL, Code.XPASS, Code.UNRESOLVED)] == []
    shown = {failure.known for outcome in outcomes for failure in outcome.failures}
    assert shown & examples.keys() == {row.reason for row in ROWS if release in row.releases} & examples.keys()
