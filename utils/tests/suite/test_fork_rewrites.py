"""The suite blames none of a fork's correct rewrites."""

import functools

import pytest

from cccl_conform.model.kinds import Code
from driving import ROOT
from fork_rewrites import COPIES, REWRITES

BLAMED = {Code.FAIL, Code.TIMEOUT, Code.UNRESOLVED}


@pytest.fixture(scope="module")
def forks(copy_cccl):
    copies = {number: copy_cccl() for number in COPIES}
    for rewrite in REWRITES:
        rewrite.apply(copies[rewrite.copy].root)
    return copies


@pytest.fixture(scope="module")
def outcomes(judge, forks):
    """outcomes(copy, modes): by "<path under test/>/<mode>". Each copy is judged once for all of its rewrites."""

    @functools.cache
    def judge_copy(copy, modes):
        tests = sorted({test for rewrite in REWRITES if rewrite.copy == copy for test in rewrite.tests})
        return judge(*(ROOT / "test" / test for test in tests), impl=forks[copy], modes=modes)

    return judge_copy


def test_the_edits_apply_and_the_tests_exist(forks):
    assert len({rewrite.name for rewrite in REWRITES}) == len(REWRITES)
    assert not [test for rewrite in REWRITES for test in rewrite.tests if not (ROOT / "test" / test).is_file()]


@pytest.mark.parametrize("rewrite", REWRITES, ids=lambda rewrite: rewrite.name)
@pytest.mark.parametrize("modes", ["host,nvrtc", pytest.param("device", marks=pytest.mark.slow)])
def test_a_correct_rewrite_is_not_blamed(outcomes, rewrite, modes):
    own = {
        name: outcome
        for name, outcome in outcomes(rewrite.copy, modes).items()
        if any(f"{test}/" in name for test in rewrite.tests)
    }
    blamed = [f"{name}\n{outcome.describe()}" for name, outcome in own.items() if outcome.code in BLAMED]
    assert not blamed, "\n".join(blamed)
    judged = {outcome.code for outcome in own.values()} - {Code.UNSUPPORTED}
    if modes != "device" or any(".compile.pass." in test for test in rewrite.tests):
        judged -= {Code.COMPILED}  # enough only for run-time tests that have no device to run on
    assert judged, "no result was judged"
