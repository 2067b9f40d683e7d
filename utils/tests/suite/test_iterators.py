"""The tests of the fancy iterators fail on real defects and planted ones, with no GPU."""

import pytest

from cccl_conform.implementations.iterators import ITERATORS
from cccl_conform.model.kinds import Code
from driving import ROOT
from gating import command_line

slow = pytest.mark.slow


@pytest.fixture
def result(driver):
    def run(test, impl, mode="host"):
        params = {"impl": impl, "modes": mode, "emulate": "off" if mode == "host" else "auto", "expectations": "none"}
        [outcome] = driver.judge(f"test/iterator/{test}.pass.cpp", **params).values()
        return outcome

    return run


@pytest.mark.parametrize(
    ("version", "test", "mode", "says"),
    [
        ("3.5.0", "cuda/discard/laws", "host", "the opposite sign"),
        ("3.5.0", "thrust/zip/thrust_algorithms", "host", "reverse, element"),
        ("3.5.0", "cuda/transform_input_output/reversed", "nvrtc", "no longer exists"),
        pytest.param("3.3.4", "cuda/constant/reversed", "host", "no longer exists", marks=slow),
        pytest.param("3.1.2", "thrust/reverse/over_cuda_strided", "host", "lvalue required", marks=slow),
        pytest.param("3.2.0", "cuda/zip/over_cuda_discard", "host", "no member value_type", marks=slow),
    ],
)
def test_a_real_defect_is_found(result, release, version, test, mode, says):
    outcome = result(test, release(version), mode)
    assert (outcome.code, says in outcome.describe()) == (Code.FAIL, True), outcome.describe()


def test_an_iterator_that_a_fork_has_backported_is_judged(result, copy_cccl):
    strided = """\
        #pragma once
        namespace thrust { template <class It, class S> It make_strided_iterator(It it, S) { return it; }
        template <class> struct strided_iterator; }
    """
    fork = copy_cccl()
    fork.replace("cuda/std/__cccl/version.h", "#define CCCL_VERSION ", "#define CCCL_VERSION 3000001 // ")
    fork.write("thrust/iterator/strided_iterator.h", strided)
    assert result("thrust/strided/over_cuda_counting", fork).code is Code.UNSUPPORTED
    backported = result("thrust/strided/header.compile", fork)
    assert (backported.code, backported.unowed) == (Code.PASS, True)


def test_completeness_names_an_iterator_that_has_no_test(copy_cccl):
    said = command_line("completeness", "--impl", copy_cccl().write("thrust/iterator/cyclic_iterator.h", ""))
    assert (said.status, "thrust::cyclic_iterator" in said.out) == (1, True)


def test_each_iterator_brings_its_range():
    ranges = {str(path.parent.relative_to(ROOT / "test")) for path in (ROOT / "test/iterator").glob("*/*/range.inc")}
    assert ranges == {each.directory for each in ITERATORS}
