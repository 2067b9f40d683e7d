"""Bugs in device code alone, which only a run shows, fail on a machine without a GPU."""

import pytest

from cccl_conform.model.kinds import Code

CEIL_DIV = "cuda/__cmath/ceil_div.h"
UNSIGNED_PATH = "    // the ::min method is faster"


def on_the_device(statement):
    return f"#ifdef __CUDA_ARCH__\n{statement}\n#endif\n"


@pytest.fixture
def emulate(judge):
    def run(test, impl):
        [outcome] = judge(f"test/{test}", impl=impl, modes="nvrtc", emulate="auto", builds=["optimised"]).values()
        return outcome

    return run


def assert_wrong_on_the_emulator(outcome, says):
    assert (outcome.code, outcome.emulated) == (Code.FAIL, True), outcome.describe()
    assert says in outcome.describe()


def test_an_offset_iterator_that_ignores_its_offset(emulate, copy_cccl):
    right = "    return *(this->base() + offset_value());\n"
    impl = copy_cccl().replace(
        "thrust/iterator/offset_iterator.h", right, on_the_device("return *this->base();") + right
    )
    assert_wrong_on_the_emulator(emulate("offset_iterator/thrust/dereference.pass.cpp", impl), "CHECK")


@pytest.mark.parametrize(
    ("statement", "says"),
    [
        pytest.param(
            "if (sizeof(__a1) == 8 && __a1 <= (1ull << 32) && __b1 <= ~0u)"
            " return unsigned(__a1) / unsigned(__b1) + (unsigned(__a1) % unsigned(__b1) != 0);",
            ") 4294967296, (",
            id="a 32-bit path up to 2^32",
        ),
        pytest.param("if (__a1 == (1ull << 45) + 1) return 0;", ") 35184372088833, (", id="next to any power of two"),
        pytest.param(
            "if (!__builtin_is_constant_evaluated() && threadIdx.x == 19) return 0;",
            ") was wrong in one thread",
            id="in one thread, which no optimiser can fold",
        ),
    ],
)
def test_ceil_div(emulate, copy_cccl, statement, says):
    impl = copy_cccl().replace(CEIL_DIV, UNSIGNED_PATH, on_the_device(statement) + UNSIGNED_PATH)
    assert_wrong_on_the_emulator(emulate("ceil_div/sweeps/64_bit.pass.cpp", impl), says)
