"""An edit of an integer function passes for equivalent only if no compiler, pass, type or operand shows it."""

import pytest

from cccl_conform.engine.session import Session
from cccl_conform.implementations.facilities import INTEGER_FACILITIES
from cccl_conform.model.settings import Settings
from cccl_conform.tools.mutation.equivalence.integers import unchanged_functions
from cccl_conform.tools.mutation.mutant import Edit, Mutant
from driving import write_tiny_cccl

PATH = "cuda/__cmath/neg.h"
HEADER = """
#ifndef __CUDACC_RTC__
#  include <assert.h>
#endif
#ifdef __CUDACC__
#  define API __host__ __device__
#else
#  define API
#endif
namespace cuda {
template <class T> API constexpr T neg(T v) { /*edit*/ return static_cast<T>(0 - static_cast<__uint128_t>(v)); }
}
"""
WRONG = "return v;"


def only_if(condition):
    return f"\n#if {condition}\n{WRONG}\n#endif\n"


HARMLESS = {
    "no type takes the branch": f"if constexpr (sizeof(T) > 16) {WRONG}",
    "no compiler takes the branch": only_if("defined(_MSC_VER)"),
    "other code, the same results": "if (v == 77) return static_cast<T>(-77);",
}
HARMFUL = {
    "one type": f"if constexpr (sizeof(T) == 2 && T(-1) > 0) {WRONG}",
    "one value": f"if (v == 77) {WRONG}",
    "one value on the host": "\n#ifndef __CUDA_ARCH__\nif (v == static_cast<T>(1ULL << 40) + 3) return v;\n#endif\n",
    "a stop at one value": "if (v == 77) assert(false);",
    "constant evaluation": f"if (__builtin_is_constant_evaluated()) {WRONG}",
    "undefined behaviour": "if constexpr (sizeof(T) == 4) return -v;",
    "the host compiler": only_if("!defined(__CUDACC__)"),
    "nvcc's host pass": only_if("defined(__NVCC__) && !defined(__CUDA_ARCH__)"),
    "nvcc's device pass": only_if("defined(__NVCC__) && defined(__CUDA_ARCH__)"),
    "NVRTC": only_if("defined(__CUDACC_RTC__)"),
    "not C++": "nonsense",
}


@pytest.fixture(scope="module")
def equivalent(driver, tmp_path_factory):
    files = {PATH: HEADER, "cuda/cmath": f"#include <{PATH}>\n"}
    impl = write_tiny_cccl(tmp_path_factory.mktemp("cccl").resolve(), files)
    at = (impl / PATH).read_text().index("/*edit*/")
    mutants = [
        Mutant(name, INTEGER_FACILITIES[0], "neg", PATH, Edit("result", at, at, new), "", {"neg"}, set(), False)
        for name, new in (HARMLESS | HARMFUL).items()
    ]
    with Session.open(Settings.from_params(driver.params(impl=impl))) as session:
        return unchanged_functions(session, mutants, 1)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*HARMLESS, *HARMFUL])
def test_only_an_edit_that_changes_no_result_is_equivalent(equivalent, name):
    assert (name in equivalent) == (name in HARMLESS)
