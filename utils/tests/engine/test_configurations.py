"""A mistake that only a further configuration shows fails its test, and the failure names the flags that it needs."""

import shlex
import subprocess

import pytest

from cccl_conform.model.kinds import Build, Code, Departure, FailureKind
from driving import write_files, write_tiny_cccl

NEWEST, HOST_PASS, CXX20, NDEBUG, RDC, ASSERTIONS, DEBUG = Departure

# When each wrapper is wrong, and the departures that this takes.
CONDITIONS = {
    "newest": ("__CUDA_ARCH__ > 900", {NEWEST}),
    "cxx20": ("__cplusplus > 201703L", {CXX20}),
    "ndebug": ("defined(NDEBUG)", {NDEBUG}),
    "rdc": ("defined(__CUDACC_RDC__)", {RDC}),
    "assertions": ("defined(CCCL_ENABLE_ASSERTIONS)", {ASSERTIONS}),
    "debug": ("defined(__CUDACC_DEBUG__)", {DEBUG}),
    "two_flags": ("defined(NDEBUG) && __cplusplus > 201703L", {CXX20, NDEBUG}),
    "always": ("1", set()),
}
WRAPPER = """
__device__ inline unsigned {name}(unsigned x) {{
#if {condition}
  asm("clz.b32 %0, %0;" : "+r"(x));
#else
  asm("popc.b32 %0, %0;" : "+r"(x));
#endif
  return x;
}}
"""
OTHERS = """
#ifdef __CUDA_ARCH__
__device__ inline unsigned device_only(unsigned x) { return never(x); }
#endif

template <class T> struct Box {
  __host__ __device__ Box() {}
#ifdef __CUDA_ARCH__
  __host__ __device__ Box(T) {}
#endif
};
template <class T> __host__ __device__ Box<T> boxed(T x) { return Box<T>(x); }
"""
WARNING = """
#include <wrappers.h>
template <class T> __device__ T noisy(T x) { int unused = 0; return x; }
template <class T> [[deprecated]] __device__ T old(T x) { return x; }
template <class T> __device__ T through_old(T x) { return old(x); }
"""
RUNS = """
// CONFIGURATIONS:
// MODES: nvrtc
#include <cuda/warning.h>
#include "test_macros.h"

int main(int, char**)
{{
  CHECK_EQ({call}, 3U);
  return 0;
}}
"""
CALLS = {
    "runs_newest": "newest(7)",
    "runs_rdc": "rdc(7)",
    "noisy": "noisy(3U)",
    "names_old": "through_old(old(3U))",
    "through_old": "through_old(3U)",
}
HOST_CALL = """
#ifndef __CUDA_ARCH__
void on_host() { boxed(1); }
#endif
"""
PROBE = """
// CONFIGURATIONS:
// TARGETS: sm_90+
#include <wrappers.h>
#include "test_macros.h"

// EMITS: popc.b32 result, x;
TEST_PROBE unsigned probe(unsigned x)
{{
  return {name}(x);
}}
"""
ON_THE_HOST = """
// CONFIGURATIONS:
// MODES: host
#include <answer.h>
#include "test_macros.h"

int main(int, char**)
{
  CHECK_EQ(answer(), 42);
  return 0;
}
"""


@pytest.fixture(scope="module")
def impl(tmp_path_factory):
    conditions = {name: condition for name, (condition, _) in CONDITIONS.items()} | {"never": "0"}
    wrappers = "".join(WRAPPER.format(name=name, condition=each) for name, each in conditions.items())
    answer = "inline int answer() { return __cplusplus > 201703L ? 41 : 42; }\n"
    older = "#if defined(NDEBUG) && __cplusplus <= 201703L\n#define answer() 40\n#else\n#define answer() 42\n#endif\n"
    files = {"wrappers.h": wrappers + OTHERS, "answer.h": answer, "older.h": older, "cuda/warning.h": WARNING}
    return write_tiny_cccl(tmp_path_factory.mktemp("cccl").resolve(), files)


@pytest.fixture(scope="module")
def tests(write_tests):
    probes = {f"{name}.compile.pass.cpp": PROBE.format(name=name) for name in (*CONDITIONS, "never", "device_only")}
    unasked = PROBE.format(name="cxx20").replace("// CONFIGURATIONS:\n", "")
    probes["host_call.compile.pass.cpp"] = PROBE.format(name="never") + HOST_CALL
    probes |= {f"{name}.pass.cpp": RUNS.format(call=call) for name, call in CALLS.items()}
    probes["older.pass.cpp"] = ON_THE_HOST.replace("answer.h", "older.h")
    return write_tests({**probes, "unasked.compile.pass.cpp": unasked, "answer.pass.cpp": ON_THE_HOST})


@pytest.fixture(scope="module")
def outcomes(judge, tests, impl):
    return judge(tests, impl=impl, expectations="none")


@pytest.fixture
def one(judge, tests, impl):
    def outcome(name, **params):
        params = {"modes": "nvrtc", "expectations": "none", **params}
        [found] = judge(tests / f"{name}.compile.pass.cpp", impl=impl, **params).values()
        return found

    return outcome


@pytest.mark.parametrize("mode", ["device", "nvrtc"])
@pytest.mark.parametrize("name", CONDITIONS)
def test_a_failure_is_reported_once_with_the_flags_that_it_needs(outcomes, name, mode):
    [failure] = outcomes[f"{name}.compile.pass.cpp/{mode}"].failures
    assert failure.kind is FailureKind.INSTRUCTION
    assert set(failure.only_with) == CONDITIONS[name][1]


@pytest.mark.parametrize("mode", ["device", "nvrtc"])
def test_a_right_wrapper_passes_and_says_how_it_was_built(outcomes, mode):
    outcome = outcomes[f"never.compile.pass.cpp/{mode}"]
    assert outcome.code is Code.PASS
    assert outcome.standards == [17, 20]
    lowest, newest = outcome.targets
    assert lowest == "sm_90"
    assert int(newest.removeprefix("sm_")) >= 120


def test_the_host_pass_sees_each_call(outcomes, tests):
    assert outcomes["device_only.compile.pass.cpp/nvrtc"].code is Code.PASS
    [failure] = outcomes["device_only.compile.pass.cpp/device"].failures
    assert (failure.kind, failure.only_with) == (FailureKind.COMPILE, [HOST_PASS])
    assert "-c" in shlex.split(failure.command)


def test_the_host_compiler_instantiates_what_host_code_calls(outcomes):
    [failure] = outcomes["host_call.compile.pass.cpp/device"].failures
    assert (failure.kind, failure.only_with) == (FailureKind.COMPILE, [HOST_PASS])
    assert "Box" in failure.seen


@pytest.mark.parametrize(("name", "departure"), [("runs_newest", NEWEST), ("runs_rdc", RDC)])
def test_the_emulator_runs_what_a_gpu_could_not(judge, tests, impl, name, departure):
    [outcome] = judge(tests / f"{name}.pass.cpp", impl=impl, expectations="none", emulate="auto").values()
    [failure] = outcome.failures
    assert (failure.kind, failure.seen) == (FailureKind.VALUE, "29")
    assert departure in failure.only_with


@pytest.mark.parametrize(("name", "warning"), [("noisy", "unused"), ("through_old", "deprecated"), ("names_old", "")])
def test_a_call_may_warn_only_of_what_the_test_itself_names_as_deprecated(outcomes, name, warning):
    failures = outcomes[f"{name}.pass.cpp/nvrtc"].failures
    assert [warning in each.seen for each in failures] == ([True] if warning else [])


def test_one_test_does_not_excuse_the_deprecation_of_another(judge, tests, impl):
    found = judge(tests / "names_old.pass.cpp", tests / "through_old.pass.cpp", impl=impl, expectations="none")
    assert sorted(each.code is Code.FAIL for each in found.values()) == [False, True]


def test_a_host_test_runs_in_the_further_configuration(outcomes):
    [failure] = outcomes["answer.pass.cpp/host"].failures
    assert (failure.seen, failure.only_with, failure.build) == ("41", [CXX20], Build.OPTIMISED)


def test_a_host_test_runs_with_ndebug_in_cxx17_too(outcomes):
    [failure] = outcomes["older.pass.cpp/host"].failures
    assert (failure.seen, failure.only_with) == ("40", [Departure.NDEBUG])


def test_a_test_without_the_directive_is_built_one_way(outcomes):
    outcome = outcomes["unasked.compile.pass.cpp/device"]
    assert (outcome.code, outcome.targets, outcome.standards) == (Code.PASS, ["sm_90"], [])


def test_std_and_arch_narrow_a_run(one):
    assert one("cxx20", std=17).code is Code.PASS
    assert one("newest", arch="sm_90").code is Code.PASS
    assert [each.only_with for each in one("cxx20", std=20).failures] == [[]]
    assert one("debug", std=17, arch="sm_90").code is Code.FAIL


@pytest.mark.parametrize("name", ["newest", "two_flags"])
def test_the_printed_command_repeats_the_failure(outcomes, name):
    command = outcomes[f"{name}.compile.pass.cpp/nvrtc"].reproduce
    again = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert again.returncode == 1
    assert "clz.b32" in again.stdout


def expectations(directory, tests, name, limits):
    entry = f"""
        format = 1
        [[defect]]
        implementation = "cccl"
        reason = "counts zeros"
        tests = ["{tests}/{name}.compile.pass.cpp"]
        fails_with = ["seen: clz.b32"]
        {limits}
        """
    return write_files(directory, {"known.toml": entry}) / "known.toml"


def test_an_excused_defect_does_not_come_back_from_a_further_build(one, tests, tmp_path):
    limits = 'builds = ["optimised"]\ntargets = ["sm_90"]\nstd = [17]'
    assert one("always", expectations=expectations(tmp_path, tests, "always", limits)).code is Code.XFAIL


@pytest.mark.parametrize(("std", "code"), [(17, Code.FAIL), (20, Code.XFAIL)])
def test_an_entry_for_one_standard_covers_the_failures_of_that_standard(one, tests, tmp_path, std, code):
    assert one("cxx20", expectations=expectations(tmp_path, tests, "cxx20", f"std = [{std}]")).code is code
