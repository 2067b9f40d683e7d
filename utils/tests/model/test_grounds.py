"""Which failures are documented, and which are the suite's own."""

import functools

import pytest

from cccl_conform.base.versions import Version
from cccl_conform.implementations.expectations import SHIPPED, Expectations
from cccl_conform.model.grounds import rulebook, rules_of
from cccl_conform.model.kinds import Code, FailureKind, Grounds, Harm, Mode
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.results import Results
from cccl_conform.reports.defect_table import Row
from driving import ROOT
from gating import STORED

DOCUMENTED, SUITE = Grounds.DOCUMENTED, Grounds.SUITE
MULTICAST = "ptx/cp_async_bulk/cp_async_bulk.cluster.global.cta_mask.compile.pass.cpp"
TMEM_A = "ptx/tcgen05_mma/tcgen05_mma_block_scale_vec_2_tmem_a.mxf4.cta_group_1.compile.pass.cpp"


@functools.cache
def claim_of(path):
    return next(line[3:] for line in (ROOT / path).read_text().splitlines() if line.startswith("// ["))


def grounds(path, kind, version="3.0.1", target="", claim=None):
    outcome = Outcome(path, Mode.DEVICE, Code.FAIL, claim_of(path) if claim is None else claim)
    return rulebook().grounds(outcome, Failure(FailureKind(kind), "", target=target), Version.parse(version))


@pytest.mark.parametrize(
    ("test", "kind", "version", "target", "expected"),
    [
        ("ceil_div/values/huge_divisor.pass.cpp", "value", "2.8.2", "", SUITE),
        ("ceil_div/values/huge_divisor.pass.cpp", "value", "3.0.1", "", DOCUMENTED),
        ("ceil_div/signature/result_type.compile.pass.cpp", "compile", "3.0.1", "", SUITE),
        ("ceil_div/preconditions/zero_divisor.runfail.cpp", "stop", "3.0.1", "", SUITE),
        ("ceil_div/preconditions/legal_calls.pass.cpp", "crash", "3.0.1", "", DOCUMENTED),
        ("ceil_div/round_up/overflow.runfail.cpp", "stop", "3.0.1", "", DOCUMENTED),
        ("headers/cuda_cmath.compile.pass.cpp", "compile", "3.0.1", "", SUITE),
        ("offset_iterator/thrust/difference.pass.cpp", "value", "3.0.1", "", DOCUMENTED),
        ("offset_iterator/thrust/readable_offset.pass.cpp", "compile", "3.0.1", "", SUITE),
        ("offset_iterator/cuda/laws.pass.cpp", "value", "3.0.1", "", SUITE),
        ("ptx/getctarank/getctarank.lacking_target.fail.cpp", "accepted", "3.0.1", "sm_75", DOCUMENTED),
        ("ptx/getctarank/getctarank.lacking_target.fail.cpp", "diagnostic", "3.0.1", "sm_75", SUITE),
        (MULTICAST, "assemble", "3.3.4", "sm_90a", DOCUMENTED),
        (MULTICAST, "assemble", "3.3.4", "sm_100a", DOCUMENTED),
        (MULTICAST, "assemble", "3.3.4", "sm_103a", SUITE),
        (MULTICAST, "assemble", "3.3.4", "sm_121a", SUITE),
        (MULTICAST, "compile", "3.3.4", "sm_100f", SUITE),
        (MULTICAST, "instruction", "3.3.4", "sm_103a", DOCUMENTED),
        ("ptx/shr/shr.s64.long_long.compile.pass.cpp", "instruction", "3.4.2", "sm_75", SUITE),
        ("ptx/shr/shr.s64.long_long.compile.pass.cpp", "instruction", "3.5.0", "sm_75", DOCUMENTED),
        ("ptx/shr/shr.b64.unsigned_long.compile.pass.cpp", "instruction", "3.4.2", "sm_75", DOCUMENTED),
        ("ptx/shr/shr.b32.bytes.compile.pass.cpp", "instruction", "3.0.1", "sm_75", SUITE),
        ("ptx/shr/shr.b32.bytes.compile.pass.cpp", "compile", "3.0.1", "sm_75", DOCUMENTED),
        (TMEM_A, "instruction", "3.2.0", "sm_100a", SUITE),
        (TMEM_A, "instruction", "3.3.3", "sm_100a", DOCUMENTED),
        ("ptx/ldmatrix/fragments.pass.cpp", "value", "3.5.0", "sm_90", SUITE),
    ],
)
def test_an_opinion_is_told_from_the_documented_part_of_its_rule(test, kind, version, target, expected):
    assert grounds(f"test/{test}", kind, version, target) is expected


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("", None),
        ("[mine.rule] It holds.", None),
        ("[ptx.shr] A family is no rule.", None),
        ("[mine.rule] It reads a[ceil_div.value].", None),
        ("[ceil_div.value] It holds.", DOCUMENTED),
        ("[ceil_div.value] [headers.alone] It holds.", SUITE),
    ],
)
def test_a_users_test_has_only_the_grounds_of_the_rules_that_it_names(claim, expected):
    assert grounds("/home/me/mine.pass.cpp", "value", claim=claim) is expected


def test_each_test_of_the_suite_has_grounds_and_each_addition_has_tests():
    paths = [str(path.relative_to(ROOT)) for path in (ROOT / "test").rglob("*.cpp")]
    assert [path for path in paths if not grounds(path, "compile")] == []
    for addition in rulebook().additions:
        named = {rule for path in paths if addition.concerns(path) for rule in rules_of(claim_of(path))}
        assert any(map(addition.extends, named)), addition.name


def test_each_test_of_an_unlisted_form_says_so():
    texts = {path.name: path.read_text() for path in (ROOT / "test/ptx").rglob("*.cpp")}
    newer = {name for name, text in texts.items() if "REQUIRES: cccl-3.4.3" in text or "REQUIRES: cccl-3.5" in text}
    assert newer
    assert sorted(name for name in newer if "[ptx.unlisted]" not in texts[name]) == []


@pytest.mark.parametrize("row", Row.all_of(Expectations.load(SHIPPED).defects), ids=lambda row: row.reason[:60])
def test_a_known_defect_has_the_same_grounds_when_nothing_is_excused(row):
    found = set()
    for entry in row.entries:
        releases = [each for each in row.releases if entry.concerns("cccl", Version.parse(each))]
        for test in entry.tests:
            kind = "instruction" if test.endswith(".compile.pass.cpp") else "value"
            kind = "compile" if entry.harm in (Harm.REJECTED, Harm.LIMITATION) else kind
            found |= {grounds(test, kind, each, target) for each in releases for target in entry.targets or [""]}
    expected = DOCUMENTED if DOCUMENTED in found else SUITE
    assert row.entries[0].grounds is expected, "correct the defect, or add to model/grounds.toml"


def test_a_file_of_format_1_gets_them_as_it_is_read():
    outcomes = Results.read(STORED / "format-1/host-2.8.2.json").outcomes
    assert {failure.grounds for outcome in outcomes for failure in outcome.failures} == {SUITE}
