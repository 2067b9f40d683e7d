"""What makes a run conform, and how its failures are grouped."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cccl_conform.gate.findings import by_cause
from cccl_conform.gate.verdict import Status, Verdict
from cccl_conform.model.kinds import FailureKind
from cccl_conform.model.outcomes import Failure
from gating import compile_error, outcome, results, wrong_instruction, wrong_value

PASSING = outcome("bfind/u32", "PASS")
HUNG = Failure(FailureKind.TIMEOUT, "the test was killed after 60 s")
SLOW_COMPILER = Failure(FailureKind.TIMEOUT, "the compiler was killed after 300 s")


@pytest.mark.parametrize(
    ("other", "status"),
    [
        (outcome("shr/a", "PASS"), 0),
        (outcome("shr/a", "COMPILED"), 0),
        (outcome("shr/a", "UNSUPPORTED"), 0),
        (outcome("shr/a", "XPASS", reason="fixed"), 0),
        (outcome("shr/a", "XFAIL", wrong_value(known="listed"), reason="listed"), 0),
        (outcome("shr/a", "FAIL", wrong_value(), reference=True), 0),
        (outcome("shr/a", "FAIL", wrong_value()), 1),
        (outcome("shr/a", "FAIL"), 1),
        (outcome("shr/a", "FAIL", wrong_value(known="listed"), compile_error("new")), 1),
        (outcome("shr/a", "TIMEOUT", HUNG, executed=True), 1),
        (outcome("shr/a", "TIMEOUT", SLOW_COMPILER), 2),
        (outcome("shr/a", "UNRESOLVED", reason="malformed test"), 2),
    ],
)
def test_one_result_beside_a_pass(other, status):
    assert Verdict.of(results(PASSING, other)).status == status


@pytest.mark.parametrize(
    ("run", "doubt"),
    [
        (results(), "no test was selected"),
        (results(outcome("shr/a", "UNSUPPORTED")), "none of the tests applies"),
        (results(outcome("shr/a", "COMPILED")), "none was run"),
        (results(outcome("shr/a", "PASS", reference=True)), "only our reference"),
        (results(PASSING, also_owed=["test/x.pass.cpp/host"]), "1 of 2 results is missing, such as test/x.pass.cpp"),
        (results(PASSING, PASSING), "is repeated"),
    ],
)
def test_an_empty_or_incomplete_run_never_conforms(run, doubt):
    verdict = Verdict.of(run)
    assert verdict.status is Status.COULD_NOT_JUDGE
    assert doubt in verdict.doubts[0]


def test_a_result_that_was_not_owed_does_not_stand_in_for_one_that_was():
    run = results(PASSING)
    run.owed = ["test/x.pass.cpp/host"]
    assert len(Verdict.of(run).doubts) == 2


def test_a_failure_is_certain_even_in_an_incomplete_run():
    run = results(outcome("shr/a", "FAIL", wrong_value()), also_owed=["test/x.pass.cpp/host"])
    assert Verdict.of(run).status is Status.DOES_NOT_CONFORM


@pytest.mark.parametrize(("parts", "whole"), [([], 2), ([0, 0], 0), ([0, 2], 2), ([2, 1, 0], 1)])
def test_the_status_of_several_runs(parts, whole):
    assert Status.of_all(map(Status, parts)) == whole


def test_forms_with_one_bug_are_one_finding_named_by_what_they_share():
    failing = [
        outcome(
            f"{family}/{group}", "FAIL", wrong_instruction(f"tcgen05.mma.{form}cta_group::{group}.kind::i8"), mode=mode
        )
        for family, form in {"tcgen05_mma": "", "tcgen05_mma_ws": "ws."}.items()
        for group in (1, 2)
        for mode in ("device", "nvrtc")
    ]
    [finding] = by_cause(failing)
    assert finding.title == "tcgen05.mma.*.kind::i8: the instruction is missing"
    assert (len(finding.tests), len(finding.outcomes), finding.outcomes[0].mode) == (4, 8, "device")


def test_an_ignored_tag_is_one_finding():
    scopes = ("cluster", "gpu", "sys")
    failing = [outcome(f"fence/{s}", "FAIL", wrong_instruction(f"fence.sc.{s}", "fence.sc.cta")) for s in scopes]
    assert [finding.title[:11] for finding in by_cause(failing)] == ["fence.sc.*:"]


def test_different_bugs_stay_apart():
    failing = [
        outcome("shr/a", "FAIL", wrong_instruction("shr.s64", "shr.b64")),
        outcome("shr/b", "FAIL", wrong_instruction("shr.s32", "shr.b32")),
        outcome("shr/c", "FAIL", wrong_instruction("shr.s16", "shl.s16")),
        outcome("shr/d", "FAIL", wrong_instruction("shr.b16")),
        outcome("shl/a", "FAIL", wrong_instruction("shl.b16")),
        outcome("shl/b", "FAIL", wrong_value()),
    ]
    assert [len(finding.outcomes) for finding in by_cause(failing)] == [2, 1, 1, 1, 1]


def test_compilers_that_word_an_error_differently_give_one_finding():
    failing = [
        outcome("bfind/a", "FAIL", compile_error("more than one instance [ambiguous call to bfind]")),
        outcome("bfind/b", "FAIL", compile_error("call is ambiguous [ambiguous call to bfind_shiftamt]")),
        outcome("bfind/b", "FAIL", compile_error("words that nobody foresaw"), mode="nvrtc"),
    ]
    assert [finding.title for finding in by_cause(failing)] == [
        "ptx.bfind: it does not compile: ambiguous call to bfind"
    ]


def test_the_guards_of_a_family_that_refuse_a_target_are_one_finding():
    def refused(family, wrapper):
        seen = f"unresolved function __cuda_ptx_{wrapper}_is_not_supported_before_SM_90a__"
        failure = Failure(FailureKind.ASSEMBLE, "its PTX does not assemble", seen=seen)
        return outcome(f"{family}/{wrapper}", "FAIL", failure)

    failing = [refused("tensormap", "replace_rank"), refused("tensormap", "replace_box_dim"), refused("fence", "fence")]
    assert [len(finding.tests) for finding in by_cause(failing)] == [2, 1]


def test_different_assertions_are_different_findings():
    crashes = [
        Failure(FailureKind.CRASH, "it was stopped", seen=f"SIGABRT: Assertion `{text}` failed") for text in "aab"
    ]
    findings = by_cause(outcome(f"shfl_sync/{index}", "FAIL", crash) for index, crash in enumerate(crashes))
    assert [len(finding.tests) for finding in findings] == [2, 1]


def test_a_broken_header_is_one_finding_across_families():
    error = compile_error('expected a ";"', detail='/opt/cccl/cuda/ptx(12): error: expected a ";"')
    assert len(by_cause(outcome(f"{family}/a", "FAIL", error) for family in ("bfind", "shr", "prmt"))) == 1


def test_a_listed_test_is_shown_by_its_new_failure():
    [finding] = by_cause([outcome("shr/a", "FAIL", wrong_value(known="listed"), compile_error("surprise"))])
    assert (finding.failure.seen, finding.known) == ("surprise", False)


def test_a_result_with_two_known_defects_is_under_both():
    both = outcome("shr/a", "XFAIL", wrong_value(known="one"), compile_error("x", known="two"), reason="one")
    assert [finding.title for finding in by_cause([both])] == ["one", "two"]


FAILURES = st.builds(Failure, st.sampled_from(FailureKind), *[st.text(max_size=20)] * 3)


@given(st.lists(FAILURES, max_size=8), st.randoms())
def test_grouping_loses_nothing_and_ignores_order(failures, random):
    failing = [outcome(f"family{index % 3}/{index}", "FAIL", failure) for index, failure in enumerate(failures)]
    groups = {frozenset(finding.tests) for finding in by_cause(failing)}
    assert sorted(test for group in groups for test in group) == sorted(each.path for each in failing)
    random.shuffle(failing)
    assert {frozenset(finding.tests) for finding in by_cause(failing)} == groups
