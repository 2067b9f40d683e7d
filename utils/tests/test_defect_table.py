"""docs/defects.md and the commands in it."""

import shlex

import pytest

from cccl_conform import defect_table
from cccl_conform.expectations import SHIPPED, Expectations
from driving import ROOT
from gating import command_line

PAGE = ROOT / "docs/defects.md"
DEFECTS = [defect for defect in Expectations.load(SHIPPED).defects if defect_table.affected(defect)]


def test_the_page_is_up_to_date():
    said = command_line("defects", "--check", PAGE)
    assert said.status == 0, said.err


def test_a_stale_page_is_noticed(tmp_path):
    (tmp_path / "page.md").write_text(PAGE.read_text().replace("| x |", "|  |", 1))
    assert command_line("defects", "--check", tmp_path / "page.md").status == 1


def test_one_release_lists_its_own_defects():
    assert "pull/10000" in command_line("defects", "3.4.2").out
    assert "pull/10000" not in command_line("defects", "3.4").out
    assert command_line("defects", "9.9").status == 2


@pytest.mark.slow
@pytest.mark.parametrize("defect", DEFECTS, ids=lambda defect: defect.reason[:60])
def test_each_command_shows_its_defect(defect, build_cache):
    command = defect_table.command(defect)
    said = command_line(*shlex.split(command, comments=True)[1:], "--cache", build_cache)
    if "GPU" in command and "the tests compiled, but none was run" in said.out:
        pytest.skip("needs a GPU")
    assert said.status == 1, said.out
