"""Device mode for AMD's ports, on small trees of our own."""

import shutil
import subprocess

import pytest

from cccl_conform.model.kinds import Code, NotRun
from cccl_conform.model.targets import Target, TargetSet
from driving import write_files
from gating import RIGHT, ROUNDS_DOWN, command_line, tiny_cccl

INCLUDES = '#include <cuda/cmath>\n#include "test_macros.h"\n'
FOLDED = """\
// FOLDS:
{includes}
TEST_PROBE void probe()
{{
  test::Folded tally;
  int a = {dividend};
  tally.check(cuda::ceil_div(a, 2), 4, a, 2);
  tally.report();
}}
"""
TESTS = {
    "folded.compile.pass.cpp": FOLDED.format(includes=INCLUDES, dividend="7"),
    "unknown.compile.pass.cpp": FOLDED.format(includes=INCLUDES, dividend="test::opaque(7)"),
    "runs.pass.cpp": INCLUDES + "int main(int, char**) { CHECK_EQ(cuda::ceil_div(7, 2), 4); return 0; }\n",
    "rejected.fail.cpp": INCLUDES
    + "TEST_FUNC void f() { cuda::ceil_div(1); } // expected-error {{too few arguments}}\n",
    "accepted.fail.cpp": INCLUDES
    + "TEST_FUNC void f() { cuda::ceil_div(1, 2); } // expected-error {{rejected call to ceil_div}}\n",
    "program.pass.cpp": "// WHOLE_PROGRAM:\n" + INCLUDES + "int main(int, char**) { return 0; }\n",
}


@pytest.fixture(scope="module")
def hip():
    clang = shutil.which("clang++-22") or pytest.skip("needs clang++-22 on PATH")
    asked = [clang, "-xc++", "-E", "-include", "hip/hip_version.h", "/dev/null"]
    if subprocess.run(asked, capture_output=True).returncode:
        pytest.skip("needs HIP's headers, such as Debian's libamdhip64-dev")
    return clang


def port(root, on_device=RIGHT, head=""):
    header = f"""\
        #pragma once
        {head}
        namespace cuda {{
        constexpr int ceil_div(int a, int b) {{
        #ifdef __HIP_DEVICE_COMPILE__
          return {on_device};
        #endif
          return {RIGHT};
        }} }}
    """
    return write_files(root, {"cuda/std/__cccl/version.h": "#define HIPCCL_VERSION 3000002\n", "cuda/cmath": header})


def test_what_needs_no_run_is_judged_and_the_rest_is_compiled(judge, hip, write_tests, tmp_path):
    never_started = {"emulate": "auto", "emulator": shutil.which("false")}
    outcomes = judge(write_tests(TESTS), impl=port(tmp_path), hip_cxx=hip, modes="device", **never_started)
    assert {name.partition(".")[0]: (each.code, each.not_run) for name, each in outcomes.items()} == {
        "folded": (Code.PASS, None),
        "unknown": (Code.COMPILED, NotRun.UNDECIDED),
        "runs": (Code.COMPILED, NotRun.NO_DEVICE),
        "rejected": (Code.PASS, None),
        "accepted": (Code.FAIL, None),
        "program": (Code.UNSUPPORTED, NotRun.TOOLCHAIN),
    }


def test_a_bug_in_device_code_alone_fails(judge, hip, write_tests, tmp_path):
    tests = write_tests({name: TESTS[name] for name in ("folded.compile.pass.cpp", "runs.pass.cpp")})
    outcomes = judge(tests, impl=port(tmp_path, ROUNDS_DOWN), hip_cxx=hip, modes="host,device", arch="gfx90a")
    assert outcomes["runs.pass.cpp/host"].code is Code.PASS
    [failure] = outcomes["folded.compile.pass.cpp/device"].failures
    assert (failure.expected, failure.seen, failure.target) == ("4 for (int32_t(7), int32_t(2))", "3", "gfx90a")


@pytest.mark.slow
def test_a_dependency_that_is_not_installed_is_not_held_against_the_port(judge, hip, write_tests, tmp_path):
    impl = port(tmp_path, head="#include <rocprim/not_here.hpp>")
    [outcome] = judge(
        write_tests({"runs.pass.cpp": TESTS["runs.pass.cpp"]}), impl=impl, hip_cxx=hip, modes="device"
    ).values()
    assert (outcome.code, "rocprim/not_here.hpp" in outcome.reason) == (Code.UNRESOLVED, True)


@pytest.mark.slow
def test_doctor_agrees_with_run(hip, tmp_path, build_cache):
    flags = ["doctor", "--impl", port(tmp_path), "--cache", build_cache, "--modes", "device"]
    without, named = command_line(*flags), command_line(*flags, "--hip-cxx", hip)
    assert (without.status, "--hip-cxx" in without.out) == (2, True)
    assert (named.status, "gfx900" in named.out) == (0, True), named.out


@pytest.mark.slow
def test_a_wrong_request_says_why(hip, tmp_path, build_cache):
    flags = ["run", "--cache", build_cache, "--modes", "device", "ceil_div/round_up"]
    for extra, message in (
        (["--impl", tiny_cccl(tmp_path / "cccl"), "--hip-cxx", hip], "is neither"),
        (["--impl", port(tmp_path / "port"), "--hip-cxx", "g++"], "is not clang"),
        (["--impl", port(tmp_path / "port"), "--hip-cxx", f"{hip} -nostdinc"], "cannot compile HIP"),
        (["--impl", port(tmp_path / "port"), "--hip-cxx", hip, "--arch", "sm_90"], "knows only gfx900"),
    ):
        said = command_line(*flags, *extra)
        assert (said.status, message in said.err) == (2, True), said.err


def test_the_two_vendors_share_no_target():
    assert str(Target.parse("gfx90a")) == "gfx90a"
    assert Target.parse("gfx942") in TargetSet()
    assert Target.parse("gfx942") not in TargetSet.parse("sm_90+")
    assert not Target.parse("gfx942").runs_on(Target.parse("sm_90"))
