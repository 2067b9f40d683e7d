"""A file of expectations that was written with a GPU serves without one, and the other way round."""

import pytest

from cccl_conform.base.versions import Version
from cccl_conform.gate import baselines
from cccl_conform.gate.verdict import Verdict
from cccl_conform.implementations.expectations import Expectations
from cccl_conform.model.kinds import Build, Code, FailureKind, Mode
from cccl_conform.model.outcomes import Failure
from cccl_conform.model.setups import CompilerName
from gating import outcome, results, wrong_value

ST, ST_ASYNC, SHR = "st/unaligned_types.pass.cpp", "st_async/unaligned_types.pass.cpp", "shr/values.pass.cpp"
DEVICES = {"gpu": {"executed": True}, "emulator": {"emulated": True}}
MISALIGNED = "CUDA_ERROR_MISALIGNED_ADDRESS"


def crash(error=MISALIGNED):
    return Failure(FailureKind.CRASH, "it was stopped", seen=error, build=Build.DEBUG, target="sm_90")


def judged(file, result):
    compilers = {Mode.DEVICE: CompilerName("nvcc", "13.0")}
    return Expectations.load(file).select("cccl", Version.parse("3.0.1"), 17, compilers).apply(result)


def rewrite(file, *outcomes):
    outcomes = [judged(file, each) for each in outcomes] if file.exists() else outcomes
    baselines.update(file, Verdict.of(results(*outcomes)), include_shipped=False)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "known.toml"


def write_format_1(file, test):
    entry = f'implementation = "cccl"\nreason = "unexplained: it was stopped"\nfails_with = ["seen: {MISALIGNED}"]\n'
    file.write_text(f'format = 1\n[[defect]]\n{entry}modes = ["device"]\ntests = ["test/ptx/{test}"]\n')


@pytest.mark.parametrize(("first", "other"), [("gpu", "emulator"), ("emulator", "gpu")])
def test_an_entry_excuses_on_both_but_is_dropped_only_where_it_was_seen(file, first, other):
    rewrite(file, outcome(SHR, "FAIL", wrong_value(), **DEVICES[first]))
    assert judged(file, outcome(SHR, "FAIL", wrong_value(seen="7"), **DEVICES[other])).code is Code.XFAIL
    assert judged(file, outcome(SHR, "PASS", **DEVICES[other])).code is Code.PASS
    rewrite(file, outcome(SHR, "PASS", **DEVICES[other]))
    assert SHR in file.read_text()
    rewrite(file, outcome(SHR, "PASS", **DEVICES[first]))
    assert SHR not in file.read_text()


def test_the_emulator_does_not_call_an_entry_of_format_1_fixed_even_after_an_upgrade(file):
    write_format_1(file, ST)
    for _ in range(2):
        assert judged(file, outcome(ST, "PASS", emulated=True)).code is Code.PASS
        assert judged(file, outcome(ST, "PASS", executed=True)).code is Code.XPASS
        rewrite(file, outcome(ST, "PASS", emulated=True))
    assert file.read_text().startswith("format = 2")


@pytest.mark.parametrize(
    ("listed", "error", "code"),
    [(ST, MISALIGNED, Code.XFAIL), (ST, "CUDA_ERROR_ILLEGAL_ADDRESS", Code.FAIL), (SHR, MISALIGNED, Code.FAIL)],
    ids=["the same defect", "another failure", "another defect"],
)
def test_a_defect_that_format_1_excuses_does_not_come_back_on_the_emulator(file, listed, error, code):
    write_format_1(file, listed)
    result = outcome(ST_ASYNC, "FAIL", crash(error), emulated=True)
    assert judged(file, result).code is code
    rewrite(file, result)
    assert judged(file, result).code is Code.XFAIL
