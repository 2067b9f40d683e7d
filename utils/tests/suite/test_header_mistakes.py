"""Mistakes in real headers that show only in how people include them fail with the shipped known defects."""

import pytest

from cccl_conform.model.kinds import Code

ISA = "cuda/std/__cccl/ptx_isa.h"
HELPER = "_CCCL_DEVICE _CUDA_VSTD::uint32_t __as_ptr_smem("


@pytest.mark.parametrize(
    ("test", "mode", "edit", "says"),
    [
        ("ptx_isa", "nvrtc", (ISA, "870ULL", "990ULL"), "promises more"),
        ("ptx_isa", "nvrtc", (ISA, "870ULL", "860ULL"), "is less than"),
        pytest.param(
            "together/link",
            "device",
            ("cuda/__ptx/ptx_helper_functions.h", f"inline {HELPER}", HELPER),
            "__as_ptr_smem",
            marks=pytest.mark.slow,
        ),
    ],
)
def test_an_edit_fails(judge, copy_cccl, test, mode, edit, says):
    [outcome] = judge(f"test/headers/{test}.compile.pass.cpp", impl=copy_cccl().replace(*edit), modes=mode).values()
    assert outcome.code is Code.FAIL
    assert says in outcome.describe()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("version", "test", "says"),
    [
        ("3.3.4", "user_macros", "#define DEFAULT 1"),
        ("3.5.0", "configuration_macros", "with -DCCCL_DISABLE_INT128_SUPPORT"),
    ],
)
def test_a_release_shows_its_defect(judge, release, version, test, says):
    [outcome] = judge(f"test/headers/together/{test}.compile.pass.cpp", impl=release(version), modes="host").values()
    assert outcome.code is Code.XFAIL
    assert any(says in each.text() for each in outcome.failures)
