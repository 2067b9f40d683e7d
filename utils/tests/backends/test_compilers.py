"""Other compilers and other toolkits' layouts: each must pass what is right and fail what is wrong."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from cccl_conform.backends.toolkit import EMPTIED_HEADER, Toolkit
from cccl_conform.base.errors import ConformError
from driving import ROOT, write_files, write_tiny_cccl
from matrices import needs

LIBRARY = """
#pragma once
namespace cuda {
#ifdef __CUDACC__
__device__ inline unsigned bfind(unsigned a) { unsigned r; asm("INSTRUCTION %0, %1;" : "=r"(r) : "r"(a)); return r; }
extern "C" __device__ void not_on_this_target();
__device__ inline void guarded() { GUARD; }
#  define BOTH __host__ __device__
#else
#  define BOTH
#endif
BOTH inline int up(int a, int b) { CHECK_DIVISOR; return (a + ROUNDING) / b; }
BOTH int up(double, double) FLOATING;
}
"""
RIGHT = {"INSTRUCTION": "bfind.u32", "ROUNDING": "b - 1", "FLOATING": "= delete", "CHECK_DIVISOR": "assert(b != 0)"}
WRONG = {"INSTRUCTION": "bfind.s32", "ROUNDING": "0", "FLOATING": "", "CHECK_DIVISOR": "if (b == 0) return 0"}
RIGHT["GUARD"], WRONG["GUARD"] = "not_on_this_target()", ""
_HEAD = '#include <cuda/cmath>\n#include "test_macros.h"\n'
_MAIN = "int main(int, char**) {{ {}; return 0; }}\n"
KINDS = {
    "value.pass.cpp": _HEAD + _MAIN.format("CHECK_EQ(cuda::up(test::opaque(7), 2), 4)"),
    "stop.runfail.cpp": _HEAD + _MAIN.format("EXPECT_ASSERTION(cuda::up(1, test::opaque(0)))"),
    "floating.fail.cpp": _HEAD + "TEST_FUNC void f() { cuda::up(1., 2.); } // expected-error {{rejected call to up}}\n",
    "guard.fail.cpp": _HEAD
    + "// MODES: device, nvrtc\nTEST_PROBE void probe()\n"
    + "{ cuda::guarded(); } // expected-error {{unresolved function not_on_this_target}}\n",
    "emits.compile.pass.cpp": _HEAD
    + "// EMITS: bfind.u32 result, a;\nTEST_PROBE uint32_t probe(uint32_t a) { return cuda::bfind(a); }\n",
    "folds.compile.pass.cpp": _HEAD
    + "// FOLDS:\nTEST_PROBE void probe()\n"
    + "{ test::Folded f; int a = 7; f.check(cuda::up(a, 2), 4, a, 2); f.report(); }\n",
}


@pytest.fixture(scope="module")
def check_each_kind(judge, write_tests, tmp_path_factory):
    tests = write_tests(KINDS)

    def implementation(parts):
        text = "#ifndef __CUDACC_RTC__\n#include <assert.h>\n#endif" + re.sub(
            "|".join(parts), lambda m: parts[m[0]], LIBRARY
        )
        return write_tiny_cccl(tmp_path_factory.mktemp("impl"), {"cuda/cmath": text})

    def check(mode, **params):
        for parts, decided in ((RIGHT, "PASS"), (WRONG, "FAIL")):
            outcomes = judge(tests, impl=implementation(parts), modes=mode, emulate="auto", **params)
            expected = dict.fromkeys(["value", "stop", "floating"], decided)
            if mode != "host":
                expected |= dict.fromkeys(["value", "stop"], "EMULATED" if parts is RIGHT else "FAIL")
                expected |= dict.fromkeys(["emits", "folds", "guard"], decided)
            assert {name.partition(".")[0]: each.code.value for name, each in outcomes.items()} == expected

    return check


@needs("clang++")
def test_clang_as_the_host_compiler(check_each_kind):
    check_each_kind("host", cxx="clang++")


@needs("clang++-22")
def test_clang_as_the_cuda_compiler(check_each_kind):
    check_each_kind("device", cuda_cxx="clang++-22")


@needs("clang++-22")
def test_clang_works_with_a_toolkit_that_lacks_curand(judge, toolkit, tmp_path):
    """NVIDIA's wheels of nvcc are one."""
    toolkit.link_without_cccl(tmp_path)
    (tmp_path / "include" / EMPTIED_HEADER).unlink()
    test = "test/ptx/bfind/bfind.u32.compile.pass.cpp"
    outcomes = judge(
        test, cuda=tmp_path, impl=toolkit.cccl, modes="device", cuda_cxx="clang++-22", builds=["optimised"]
    )
    assert [each.code.value for each in outcomes.values()] == ["PASS"]


@pytest.fixture(scope="module")
def cuda_12(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("cuda-12") / "prefix"
    packages = ["cuda-version=12.9", "cuda-nvcc-impl", "cuda-nvrtc", "cuda-cudart-dev", "cuda-cudart-static"]
    subprocess.run(["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", *packages], check=True)
    return prefix


@pytest.mark.slow
@needs("micromamba")
@pytest.mark.parametrize("mode", ["device", "nvrtc"])
def test_cuda_12(check_each_kind, judge, write_tests, tmp_path, cuda_12, mode):
    check_each_kind(mode, cuda=cuda_12)
    _assert_no_leak(judge, write_tests, tmp_path, cuda=cuda_12, modes=mode)


@pytest.fixture(scope="module")
def cuda_13_5(tmp_path_factory):
    site = tmp_path_factory.mktemp("cuda-13.5")
    wheels = [f"nvidia-{name}==13.5.*" for name in ("cuda-nvcc", "cuda-nvrtc", "cuda-runtime", "cuda-crt", "nvvm")]
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--target", site, *wheels], check=True)
    return site / "nvidia/cu13"


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["device", "nvrtc"])
def test_cuda_13_5(check_each_kind, judge, release, cuda_13_5, mode):
    check_each_kind(mode, cuda=cuda_13_5)
    # ptxas has a wording of its own for some modifiers that only the newest targets have.
    tests = (ROOT / "test/ptx").glob("cp_async_bulk*/*.lacking_target.*")
    outcomes = judge(*tests, impl=release("3.5.0"), cuda=cuda_13_5, modes=mode).values()
    assert {each.code.value for each in outcomes if each.targets == ["sm_107"]} == {"PASS"}


def _assert_no_leak(judge, write_tests, directory, **params):
    tests = write_tests({"bundled.compile.pass.cpp": "#include <nv/target>\n"})
    outcomes = judge(tests, impl=write_tiny_cccl(directory / "tiny"), **params).values()
    assert outcomes and all(each.code.value == "FAIL" and "nv/target" in each.describe() for each in outcomes)


def _link(directory, entries):
    directory.mkdir(parents=True, exist_ok=True)
    for entry in entries:
        (directory / entry.name).symlink_to(entry)


def test_a_cccl_directly_in_the_include_directory_does_not_leak(judge, write_tests, tmp_path, toolkit):
    """CUDA 12's layout, as conda-forge has it, made of this toolkit's files."""
    kit, target = tmp_path / "kit", tmp_path / "kit/targets/x86_64-linux"
    _link(kit, [toolkit.nvcc.parent, toolkit.libdevice.parent])
    _link(target / "lib", [toolkit.nvrtc])
    _link(target / "include", [*toolkit.headers_without_cccl(), toolkit.cccl / "cuda", toolkit.cccl / "nv"])
    assert Toolkit(kit).cccl == target / "include"
    _assert_no_leak(judge, write_tests, tmp_path, cuda=kit, modes="device,nvrtc")


def test_cuda_12s_wheels_are_one_toolkit(tmp_path):
    files = ["cuda_nvrtc/lib/libnvrtc.so.12", "cuda_runtime/include/cuda_runtime.h", "cuda_cccl/include/cuda/std/x"]
    root = write_files(tmp_path / "nvidia", dict.fromkeys(files, "")).resolve()
    kit = Toolkit.around(root / "cuda_nvrtc")
    assert (kit.root, kit.include, kit.cccl) == (root, root / "cuda_runtime/include", root / "cuda_cccl/include")


def test_nvrtc_is_not_given_the_headers_of_another_cuda(judge, tmp_path, toolkit):
    write_files(
        tmp_path, {"include/cuda_runtime.h": "", "include/cuda_runtime_api.h": "#define CUDART_VERSION 11080\n"}
    )
    _link(tmp_path / "lib", [toolkit.nvrtc])
    with pytest.raises(ConformError, match=r"does not go with the CUDA 11\.8 headers"):
        judge("test/headers", cuda=tmp_path, impl=toolkit.cccl, modes="nvrtc")


def test_nvrtc_gets_the_builtins_that_lie_beside_it(judge, write_tests, tmp_path, toolkit, monkeypatch):
    """NVIDIA's wheel does not look there by itself. A toolkit on the same machine would hide that."""
    library = toolkit.nvrtc.resolve()
    copies = {
        f"lib/{each.name}": each.read_bytes() for each in (library, *library.parent.glob("libnvrtc-builtins.so.*.*"))
    }
    write_files(tmp_path, copies)
    monkeypatch.setenv("LD_DEBUG", "libs")
    monkeypatch.setenv("LD_DEBUG_OUTPUT", str(tmp_path / "loaded"))
    monkeypatch.delenv("LD_LIBRARY_PATH", raising=False)
    tests = write_tests({"empty.compile.pass.cpp": "static_assert(true);\n"})
    judge(tests, nvrtc=tmp_path / "lib", cuda=toolkit.root, impl=write_tiny_cccl(tmp_path / "tiny"), modes="nvrtc")
    log = "".join(each.read_text() for each in tmp_path.glob("loaded.*"))
    assert {Path(each).parent for each in re.findall(r"calling init: (.*builtins.*)", log)} == {tmp_path / "lib"}
