"""What no rule names is up to the implementation: the name of a guard, and the way a precondition stops a program."""

import re

import pytest

GETCTARANK = "cuda/__ptx/instructions/generated/getctarank.h"
GUARD = "__cuda_ptx_getctarank_is_not_supported_before_SM_90__"


@pytest.mark.parametrize(("name", "code"), [("__cccl_getctarank_requires_sm_90", "PASS"), ("__cccl_oops", "FAIL")])
def test_a_guard_may_have_any_name_that_names_its_wrapper(judge, copy_cccl, name, code):
    cccl = copy_cccl().replace(GETCTARANK, GUARD, name)
    test = "test/ptx/getctarank/getctarank.lacking_target.fail.cpp"
    assert [each.code for each in judge(test, impl=cccl, modes="nvrtc").values()] == [code]


@pytest.mark.parametrize(
    ("stop", "code"), [("__builtin_trap()", "PASS"), ("__builtin_abort()", "PASS"), ("(void) 0", "FAIL")]
)
def test_a_precondition_may_trap_or_abort(judge, copy_cccl, stop, code):
    header = copy_cccl().root / "cuda/__cmath/ceil_div.h"
    text, count = re.subn(r'_CCCL_ASSERT\((.*), ".*"\);', rf"if (!(\1)) {stop};", header.read_text())
    assert count
    header.write_text(text)
    outcomes = judge(
        "test/ceil_div/preconditions/negative_dividend.enum.runfail.cpp", impl=header.parents[2], modes="host"
    )
    assert [each.code for each in outcomes.values()] == [code]
