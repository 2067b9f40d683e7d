"""Each specimen gets its verdict in each mode, batched or alone, with g++ or clang, with a GPU or without."""

import functools
import re
from dataclasses import replace

import pytest

from driving import write_tiny_cccl
from specimens import MODES, RUNNING, SPECIMENS, WHOLE_PROGRAMS, write_library

# A GPU takes a second to recover from each stop, so those specimens can be selected apart.
_STOPPING = {name: each for name, each in RUNNING.items() if name.startswith(("crash", "trap")) or "runfail" in name}
ON_GPU = {
    "calm": {name: each for name, each in RUNNING.items() if name not in _STOPPING},
    "stopping": _STOPPING,
    "whole": WHOLE_PROGRAMS,
}


def cases(specimens, modes=MODES):
    return [(name, mode) for name, specimen in specimens.items() for mode in specimen.modes if mode in modes]


@pytest.fixture(scope="module")
def judge_specimens(judge, write_tests, tmp_path_factory):
    library = write_library(tmp_path_factory.mktemp("library"))
    directory = write_tests({name: specimen.text for name, specimen in {**SPECIMENS, **WHOLE_PROGRAMS}.items()})
    return lambda names=SPECIMENS, **params: judge(*(directory / name for name in names), impl=library, **params)


@pytest.fixture(scope="module")
def batched(judge_specimens):
    return judge_specimens()


@pytest.fixture(scope="module")
def on_gpu(judge_specimens):
    return functools.cache(lambda group, mode: judge_specimens(ON_GPU[group], modes=mode, gpu="required"))


@pytest.fixture(scope="module")
def on_emulator(judge_specimens):
    return functools.cache(lambda mode: judge_specimens(RUNNING, modes=mode, emulate="auto"))


def assert_verdict(outcome, specimen):
    assert outcome.code.value == specimen.code, outcome.describe()
    assert re.search(specimen.says, outcome.describe(), re.DOTALL), outcome.describe()


def verdicts(outcomes, modes):
    return {
        name: (outcome.code.value, [(failure.summary, failure.where) for failure in outcome.failures])
        for name, outcome in outcomes.items()
        if outcome.mode in modes
    }


@pytest.mark.parametrize(("name", "mode"), cases(SPECIMENS))
def test_verdict_without_a_gpu(batched, name, mode):
    outcome, specimen = batched[f"{name}/{mode}"], SPECIMENS[name]
    if specimen.shows_when_run and mode != "host":
        assert (outcome.code.value, outcome.executed) == ("COMPILED", False), outcome.describe()
    else:
        assert_verdict(outcome, specimen)


@pytest.mark.gpu
@pytest.mark.parametrize(
    ("group", "name", "mode"), [(group, *case) for group in ON_GPU for case in cases(ON_GPU[group], MODES[1:])]
)
def test_verdict_on_a_gpu(on_gpu, group, name, mode):
    assert_verdict(on_gpu(group, mode)[f"{name}/{mode}"], ON_GPU[group][name])


@pytest.mark.parametrize(("name", "mode"), cases(RUNNING, MODES[1:]))
def test_verdict_on_the_emulator(on_emulator, name, mode):
    specimen = RUNNING[name]
    expected = replace(specimen, code="EMULATED") if specimen.code == "PASS" else specimen
    assert_verdict(on_emulator(mode)[f"{name}/{mode}"], expected)


def test_each_mode_of_each_file_has_one_result(batched):
    assert sorted(batched) == sorted(f"{name}/{mode}" for name, mode in cases(SPECIMENS))


@pytest.mark.parametrize("mode", ["host", pytest.param("device", marks=pytest.mark.slow), "nvrtc"])
def test_isolate_gives_the_same_verdicts(batched, judge_specimens, mode):
    assert verdicts(judge_specimens(modes=mode, isolate=1), [mode]) == verdicts(batched, [mode])


def test_the_cache_gives_the_same_verdicts(batched, judge_specimens):
    again = judge_specimens(modes="host,nvrtc", workers=2)
    assert verdicts(again, MODES) == verdicts(batched, ["host", "nvrtc"])
    assert again["right.pass.cpp/host"].cached
    assert again["right.pass.cpp/host"].executed


@pytest.mark.slow
def test_clang_gives_the_same_verdicts(judge_specimens, clang):
    outcomes = judge_specimens(modes="host", cxx=clang)
    for name, mode in cases(SPECIMENS, ["host"]):
        assert_verdict(outcomes[f"{name}/{mode}"], SPECIMENS[name])


@pytest.mark.parametrize("mode", ["host", "nvrtc"])
def test_instances_that_clash_only_in_a_batch_fail_no_test(judge, write_tests, tmp_path, mode):
    space = "__device__" if mode == "nvrtc" else ""
    header = "#pragma once\ntemplate <int> struct A { template <class T> friend " + space + " void f(T, A<0>*) {} };\n"
    library = write_tiny_cccl(tmp_path, {"cuda/clash": header})
    tests = {f"{n}.compile.pass.cpp": f"#include <cuda/clash>\nstatic_assert(sizeof(A<{n}>) == 1);\n" for n in (1, 2)}
    outcomes = judge(write_tests(tests), impl=library, modes=mode, expectations="none")
    assert [each.code.value for each in outcomes.values()] == ["PASS", "PASS"]


def test_a_broken_header_fails_a_batch_as_it_fails_each_test(judge, write_tests, tmp_path):
    broken = write_tiny_cccl(tmp_path, {"cuda/broken": "int oops = undeclared;\n"})
    marked = "#include <cuda/broken>\nint x = y; // expected-error {{no member y}}\n"
    tests = write_tests({"a.fail.cpp": marked, "b.fail.cpp": marked})
    batched, alone = (judge(tests, impl=broken, modes="host", isolate=isolate) for isolate in (0, 1))
    for name in ("a.fail.cpp/host", "b.fail.cpp/host"):
        assert [failure.text() for failure in batched[name].failures] == [alone[name].failures[0].text()]
