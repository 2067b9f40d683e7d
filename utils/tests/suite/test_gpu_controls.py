"""A control repeats a known defect's test with the instruction written out, and so shows that the test is right."""

import os
import re

import pytest

from cccl_conform.implementations.expectations import SHIPPED, Expectations
from cccl_conform.model.kinds import Code
from driving import ROOT

DIRECTORY = "utils/tests/controls"
CONTROLS = sorted(str(path.relative_to(ROOT)) for path in (ROOT / DIRECTORY).rglob("*.cpp"))
OPENING = "_LIBCUDACXX_BEGIN_NAMESPACE_CUDA_PTX\n"
COPY = "template <class T> __device__ T __copy(const void* from) { T to; memcpy(&to, from, sizeof to); return to; }\n"


@pytest.fixture(scope="module")
def executed(judge):
    return judge(DIRECTORY, gpu="required", workers=len(os.sched_getaffinity(0))).values()


@pytest.mark.gpu
@pytest.mark.parametrize("control", CONTROLS)
def test_control_passes(executed, control):
    outcomes = [outcome for outcome in executed if outcome.path == control]
    assert {outcome.mode for outcome in outcomes} == {"device", "nvrtc"}
    for outcome in outcomes:
        if outcome.code is Code.COMPILED:
            pytest.skip(outcome.reason)
        assert (outcome.code, outcome.executed) == (Code.PASS, True), outcome.describe()


def test_controls_hold_on_the_emulator(judge):
    outcomes = judge(DIRECTORY, modes="nvrtc", arch="sm_90a", emulate="auto").values()
    assert sorted(outcome.path for outcome in outcomes) == CONTROLS
    assert [outcome.describe() for outcome in outcomes if outcome.code is not Code.EMULATED] == []


def test_the_tests_that_no_gpu_may_run_hold_once_the_wrappers_copy_their_values(judge, copy_cccl):
    impl = copy_cccl().replace("cuda/__ptx/ptx_helper_functions.h", OPENING, OPENING + COPY)
    for family in ("st_async", "red_async"):
        header = impl.root / f"cuda/__ptx/instructions/generated/{family}.h"
        header.write_text(re.sub(r"\*reinterpret_cast<const ([\w:]+)\*>\(", r"__copy<\1>(", header.read_text()))
    tests = [f"test/ptx/{family}/unaligned_types.pass.cpp" for family in ("st_async", "red_async")]
    params = {"modes": "nvrtc", "emulate": "auto", "builds": ["optimised"], "expectations": "none"}
    assert [outcome.code for outcome in judge(*tests, impl=impl, **params).values()] == [Code.EMULATED] * 2


def test_controls_call_no_wrapper():
    files = [path for path in (ROOT / DIRECTORY).rglob("*") if path.is_file()]
    assert [path for path in files if re.search(r"<cuda/ptx>|cuda::ptx", path.read_text())] == []


def test_controls_are_those_that_the_known_defects_cite():
    evidence = " ".join(defect.evidence for defect in Expectations.load(SHIPPED).defects)
    assert sorted(set(re.findall(rf"{DIRECTORY}/\S+\.cpp", evidence))) == CONTROLS
