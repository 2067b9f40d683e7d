"""What g++ 15.3 printed for tests of the suite, with shorter paths. No such compiler is needed to read it."""

from pathlib import Path

import pytest

from cccl_conform.backends.compilers.diagnostics import parse_errors

LOGS = Path(__file__).parents[1] / "stored" / "gcc-15"


def origins(log):
    return [(Path(error.locations[-1][0]).name, error.locations[-1][1]) for error in parse_errors(log)]


@pytest.mark.parametrize(
    ("test", "marked_lines"),
    [("copy_move_only", [12]), ("base_bidirectional", [27]), ("move_const_iterator", [10, 11, 12, 13])],
)
def test_each_marked_line_has_one_error_and_no_other_line_has_any(test, marked_lines):
    assert origins((LOGS / f"{test}.txt").read_text()) == [(f"{test}.fail.cpp", line) for line in marked_lines]


def test_an_error_at_global_scope_that_is_no_reason_for_another_still_counts():
    typo = "/suite/a.cpp: At global scope:\n/suite/a.cpp:3:1: error: 'typo' does not name a type\n"
    log = (LOGS / "copy_move_only.txt").read_text() + typo
    assert origins(log) == [("copy_move_only.fail.cpp", 12), ("a.cpp", 3)]
