"""`compare`: what counts as broken, fixed, added and removed, and which findings concern the user."""

import json
from dataclasses import replace

import pytest

from cccl_conform.gate.comparison import Change, Comparison
from cccl_conform.gate.usage import Usage
from cccl_conform.model.kinds import NotRun
from driving import write_files
from gating import command_line, compile_error, outcome, results, wrong_instruction, wrong_value

STEADY = outcome("prmt/a", "PASS")
MISSING = wrong_instruction("shr.s64")
STATES = {
    "pass": outcome("shr/a", "PASS"),
    "pass elsewhere": outcome("shr/a", "PASS", targets=["sm_75"]),
    "compiled": outcome("shr/a", "COMPILED"),
    "fail": outcome("shr/a", "FAIL", MISSING),
    "known": outcome("shr/a", "XFAIL", wrong_instruction("shr.s64", known="listed"), reason="listed"),
    "other fail": outcome("shr/a", "FAIL", compile_error("no shr")),
    "wrong value": outcome("shr/a", "FAIL", wrong_value()),
    "wrong in debug": outcome("shr/a", "FAIL", wrong_value(build="debug")),
    "emulated": outcome("shr/a", "EMULATED", emulated=True),
    "pass on a GPU": outcome("shr/a", "PASS", executed=True),
    "wrong on a GPU": outcome("shr/a", "FAIL", wrong_value(), executed=True),
    "wrong emulated": outcome("shr/a", "FAIL", wrong_value(seen="7", emulated=True), emulated=True),
    "known emulated": outcome("shr/a", "XFAIL", wrong_value(known="listed", emulated=True), emulated=True),
    "lacks": outcome("shr/a", "UNSUPPORTED", not_run=NotRun.NOT_OWED),
    "old toolkit": outcome("shr/a", "UNSUPPORTED", not_run=NotRun.TOOLCHAIN),
    "reference": outcome("shr/a", "FAIL", MISSING, reference=True),
    "unresolved": outcome("shr/a", "UNRESOLVED"),
    "no result": outcome("shr/b", "UNSUPPORTED"),
}


@pytest.mark.parametrize(
    ("old", "new", "change", "status"),
    [
        ("pass", "pass", None, 0),
        ("pass", "fail", "BROKE", 1),
        ("pass", "known", "BROKE", 1),
        ("compiled", "fail", "BROKE", 1),
        ("fail", "other fail", "BROKE", 1),
        ("wrong in debug", "wrong value", "BROKE", 1),
        ("pass", "lacks", "REMOVED", 1),
        ("pass", "reference", "REMOVED", 1),
        ("fail", "known", "STILL_FAILING", 0),
        ("known", "pass", "FIXED", 0),
        ("other fail", "compiled", "FIXED", 0),
        ("wrong value", "compiled", "NOT_RUN", 0),
        ("pass", "compiled", "NOT_RUN", 0),
        ("lacks", "pass", "ADDED", 0),
        ("reference", "pass", "ADDED", 0),
        ("lacks", "fail", "ADDED_FAILING", 0),
        ("fail", "lacks", "RETIRED", 0),
        ("reference", "reference", None, 0),
        ("compiled", "wrong value", None, 2),
        ("emulated", "emulated", None, 0),
        ("pass on a GPU", "emulated", None, 0),
        ("emulated", "wrong emulated", "BROKE", 1),
        ("emulated", "known emulated", "BROKE", 1),
        ("emulated", "fail", "BROKE", 1),
        ("wrong emulated", "emulated", "FIXED", 0),
        ("wrong on a GPU", "wrong emulated", "STILL_FAILING", 0),
        ("wrong on a GPU", "emulated", "NOT_RUN", 0),
        ("compiled", "emulated", "NOT_RUN", 0),
        ("compiled", "known emulated", "NOT_RUN", 0),
        ("compiled", "wrong emulated", None, 2),
        ("emulated", "wrong on a GPU", None, 2),
        ("pass on a GPU", "wrong emulated", None, 2),
        ("pass elsewhere", "fail", None, 2),
        ("pass", "old toolkit", None, 2),
        ("old toolkit", "fail", None, 2),
        ("pass", "unresolved", None, 2),
        ("unresolved", "fail", None, 2),
        ("pass", "no result", None, 2),
        ("no result", "fail", None, 2),
    ],
)
def test_each_change(old, new, change, status):
    comparison = Comparison.of(results(STEADY, STATES[old]), results(STEADY, STATES[new]))
    assert [kind.name for kind, findings in comparison.findings.items() if findings] == ([change] if change else [])
    assert comparison.status == status


@pytest.mark.parametrize(("old", "new"), [("compiled", "compiled"), ("lacks", "pass"), ("lacks", "lacks")])
def test_runs_that_decided_nothing_in_common_are_not_safe(old, new):
    assert Comparison.of(results(STATES[old]), results(STATES[new])).doubts == ["no test was decided in both runs"]


def test_an_interrupted_run_is_not_safe():
    cut = results(STEADY, also_owed=[STATES["pass"].name])
    assert Comparison.of(cut, cut).status == 2


def test_a_rejection_that_is_no_longer_tested_breaks_nothing():
    old = results(STEADY, outcome("shr/guard.fail.cpp", "PASS"))
    new = results(STEADY, outcome("shr/guard.fail.cpp", "UNSUPPORTED", not_run=NotRun.NOT_OWED))
    assert Comparison.of(old, new).status == 0


def test_a_removal_names_the_wrappers():
    names = ["ld/ld_b.b32", "ld/ld_a.b32", "ld/ld_a.b64"]
    new = results(*(outcome(name, "UNSUPPORTED", not_run=NotRun.NOT_OWED) for name in names))
    [removed] = Comparison.of(results(*(outcome(name, "PASS") for name in names)), new).findings[Change.REMOVED]
    assert removed.title == "removed or changed in ptx/ld: ld_a, ld_b"


def test_new_forms_with_the_same_bug_join_the_regression():
    old = results(outcome("shr/old_form", "PASS"), STATES["lacks"])
    findings = Comparison.of(old, results(outcome("shr/old_form", "FAIL", MISSING), STATES["fail"])).findings
    [broke] = findings[Change.BROKE]
    assert "old_form" in broke.outcomes[0].path
    assert broke.notes == ("1 of these tests did not apply before",)
    assert not findings[Change.ADDED_FAILING]


def test_a_known_defect_that_was_there_before_is_not_blamed_for_a_new_one():
    listed = wrong_value(known="old", build="debug")
    old = results(outcome("shr/a", "XFAIL", listed, reason="old"))
    new = results(outcome("shr/a", "XFAIL", listed, wrong_value(known="new"), reason="old"))
    assert [finding.title for finding in Comparison.of(old, new).findings[Change.BROKE]] == ["new"]


@pytest.fixture
def files(tmp_path):
    names = ["shr/values.pass.cpp", "bfind/values.pass.cpp"]
    results(*(outcome(name, "PASS") for name in names)).write(tmp_path / "old.json")
    results(*(outcome(name, "FAIL", wrong_value()) for name in names), version="3.2.0").write(tmp_path / "new.json")
    return tmp_path / "old.json", tmp_path / "new.json"


def test_two_files_and_the_users_sources(files, tmp_path):
    sources = write_files(tmp_path / "src", {"kernel.cu": "// ptx::bfind(x)\nint y = cuda::ptx::shr(x, 1);\n"})
    said = command_line("compare", *files, "--sources", sources, "--json", tmp_path / "changes.json")
    assert said.status == 1
    assert said.out.endswith("Moving from cccl 3.0.1 to cccl 3.2.0 is not safe: 2 regressions, 1 in what you use\n")
    changes = json.loads((tmp_path / "changes.json").read_text())
    assert (changes["format"], changes["status"]) == (2, "not safe")
    assert [finding["notes"] for finding in changes["broke"]] == [[], [f"your sources name shr: {sources}/kernel.cu:2"]]
    assert command_line("compare", *reversed(files)).status == 0


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        (["--std", "20"], "compared as they are"),
        (["--sources", "nowhere"], "do not exist"),
        (["--json", "new.json"], "would overwrite new.json"),
    ],
)
def test_mistakes_on_the_command_line(files, extra, message, monkeypatch):
    monkeypatch.chdir(files[0].parent)
    said = command_line("compare", *files, *extra)
    assert (said.status, message in said.err) == (2, True)


@pytest.mark.parametrize(
    ("sources", "named"),
    [
        ({"a.cu": "cuda::ptx :: exit();"}, True),
        ({"a.cu": "std::exit(1); exit(1);"}, False),
        ({"a.cu": "/* cuda::ptx::exit();\n*/"}, False),
        ({"a.cu": 'f("//"); cuda::ptx::exit();'}, True),
        ({"a.cu": "ptx::exit(); mine::ptx::exit();"}, False),
        ({"a.cu": "using namespace cuda;\nptx::exit();"}, True),
        ({"a.cu": "p::exit();", "a.h": "namespace p = cuda::ptx;"}, True),
        ({"a.cu": "exit();", "a.h": "using namespace ::cuda::ptx;"}, True),
        ({"jit.py": 'n = 4 // 2; kernel = "cuda::ptx::exit();"'}, True),
        ({"a.cu": "cuda::ptx::exit();".encode("utf-16")}, True),
        ({"a.cu": "", "cccl/cuda/std/__cccl/version.h": "", "cccl/cuda/a.h": "cuda::ptx::exit();"}, False),
    ],
)
def test_what_counts_as_naming_a_wrapper(tmp_path, sources, named):
    assert ("cuda::ptx::exit" in Usage.scan([write_files(tmp_path, sources)]).places) == named


@pytest.mark.parametrize(
    ("context", "status"), [("up(float, -7, 0x1f) in lane 30", 0), ("down(float, 1, 0x2) in lane 0", 1)]
)
def test_on_a_gpu_the_names_of_a_failure_count_and_its_numbers_do_not(context, status):
    def run(context):
        failure = replace(wrong_value(seen=context), summary=f"CHECK_EQ(a, b) failed: {context}")
        return results(outcome("shfl_sync/float.pass.cpp", "FAIL", failure, executed=True))

    assert Comparison.of(run("up(float, 1, 0x2) in lane 0"), run(context)).status == status


def test_a_failure_that_can_no_longer_be_decided_is_not_fixed():
    old = results(STEADY, outcome("shr/a", "FAIL", wrong_instruction("shr.s64", "shr.b64")))
    comparison = Comparison.of(old, results(STEADY, outcome("shr/a", "COMPILED", not_run=NotRun.UNDECIDED)))
    assert [change for change, findings in comparison.findings.items() if findings] == [Change.NOT_RUN]
