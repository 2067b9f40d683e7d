"""The cache never gives a verdict that a fresh build would not."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from driving import ROOT, write_files, write_tiny_cccl
from specimens import MODES, SPECIMENS, write_library

TEST = """
    #include <cuda/outer>
    #include "local.h"
    static_assert(IN_LIBRARY + IN_LOCAL == 2);
"""
HEADERS = {"cuda/outer": "#include <cuda/inner>\n", "cuda/inner": "#define IN_LIBRARY 1\n"}


@pytest.fixture
def library(tmp_path):
    return write_tiny_cccl(tmp_path / "library", HEADERS)


@pytest.fixture
def tests(write_tests):
    return write_tests(
        {"t.compile.pass.cpp": TEST, "local.h": '#include "nested.h"\n', "nested.h": "#define IN_LOCAL 1\n"}
    )


def summary(outcomes):
    return {(outcome.code.value, "cached" if outcome.cached else "built") for outcome in outcomes.values()}


def edit_keeping_size_and_time(path, old, new):
    status = path.stat()
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def test_a_change_to_any_header_or_to_the_test_is_noticed(judge, library, tests):
    assert summary(judge(tests, impl=library)) == {("PASS", "built")}
    for path, old, new in [
        (library / "cuda/inner", "1", "7"),
        (tests / "nested.h", "1", "7"),
        (tests / "t.compile.pass.cpp", "2", "7"),
    ]:
        assert summary(judge(tests, impl=library)) == {("PASS", "cached")}
        edit_keeping_size_and_time(path, old, new)
        outcomes = judge(tests, impl=library)
        assert (len(outcomes), summary(outcomes)) == (len(MODES), {("FAIL", "built")}), path
        edit_keeping_size_and_time(path, new, old)


@pytest.mark.parametrize("mode", ["host", "nvrtc"])
@pytest.mark.parametrize("place", ["library", "beside the test", "named by a flag"])
def test_a_header_that_appears_is_noticed(judge, library, write_tests, tmp_path, place, mode):
    (tmp_path / "extra").mkdir()
    flag = f"// ADDITIONAL_COMPILE_FLAGS: -I{tmp_path}/extra\n"
    tests = write_tests({"t.compile.pass.cpp": flag + '#if __has_include("new.h")\n#error it has appeared\n#endif\n'})
    assert summary(judge(tests, impl=library, modes=mode)) == {("PASS", "built")}
    directory = {"library": library, "beside the test": tests, "named by a flag": tmp_path / "extra"}[place]
    write_files(directory, {"new.h": "\n"})
    assert summary(judge(tests, impl=library, modes=mode)) == {("FAIL", "built")}


@pytest.mark.parametrize(("side", "directive"), [("ifdef", ""), ("ifndef", "// CONFIGURATIONS:\n")])
def test_a_change_to_a_header_of_one_of_nvccs_passes_is_noticed(judge, library, write_tests, side, directive):
    write_files(library, {"cuda/sided": f"#{side} __CUDA_ARCH__\n#include <cuda/side>\n#endif\n", "cuda/side": "\n"})
    tests = write_tests({"t.compile.pass.cpp": f"{directive}#include <cuda/sided>\nstatic_assert(true);\n"})
    for state in ("built", "cached"):
        assert summary(judge(tests, impl=library, modes="device")) == {("PASS", state)}
    write_files(library, {"cuda/side": "#error it has changed\n"})
    assert summary(judge(tests, impl=library, modes="device")) == {("FAIL", "built")}


def test_a_change_to_a_system_header_is_noticed(judge, library, write_tests, tmp_path):
    write_files(tmp_path, {"system/value.h": "#define VALUE 1\n"})
    cxx = wrapper(tmp_path / "g++", f"-isystem {tmp_path}/system")
    tests = write_tests({"t.compile.pass.cpp": "#include <value.h>\nstatic_assert(VALUE == 1);\n"})
    assert summary(judge(tests, impl=library, modes="host", cxx=cxx)) == {("PASS", "built")}
    edit_keeping_size_and_time(tmp_path / "system/value.h", "1", "7")
    assert summary(judge(tests, impl=library, modes="host", cxx=cxx)) == {("FAIL", "built")}


def wrapper(path, flags):
    path.write_text(f'#!/bin/sh\nexec {shutil.which("g++")} {flags} "$@"\n')
    path.chmod(0o755)
    return path


def test_a_change_to_the_compiler_is_noticed(judge, library, write_tests, tmp_path):
    # The two flags leave the predefined macros alone, so only the program itself differs.
    cxx = wrapper(tmp_path / "g++", "-fno-access-control")
    tests = write_tests({"t.compile.pass.cpp": "class Shy { static int hidden; };\nint seen = Shy::hidden;\n"})
    assert summary(judge(tests, impl=library, modes="host", cxx=cxx)) == {("PASS", "built")}
    assert summary(judge(tests, impl=library, modes="host", cxx=cxx)) == {("PASS", "cached")}
    edit_keeping_size_and_time(cxx, "-fno-access-control", "-faccess-control   ")
    assert summary(judge(tests, impl=library, modes="host", cxx=cxx)) == {("FAIL", "built")}


@pytest.mark.parametrize(
    ("condition", "mode", "changed"),
    [
        ("__cplusplus == 201703L", "host", {"std": 20}),
        ("__cplusplus == 201703L", "nvrtc", {"std": 20}),
        ("__CUDA_ARCH__ == 800", "device", {"arch": "sm_90"}),
        ("__CUDA_ARCH__ == 800", "nvrtc", {"arch": "sm_90"}),
    ],
)
def test_a_change_to_a_flag_is_noticed(judge, library, write_tests, condition, mode, changed):
    tests = write_tests({"t.compile.pass.cpp": f"static_assert({condition});\n"})
    params = {"impl": library, "modes": mode, "arch": "sm_80"}
    assert summary(judge(tests, **params)) == {("PASS", "built")}
    assert summary(judge(tests, **{**params, **changed})) == {("FAIL", "built")}


def test_a_cached_program_is_run_again_with_the_new_seed(judge, write_tests, tmp_path):
    tests = write_tests({"t.pass.cpp": SPECIMENS["right.pass.cpp"].text.replace("test::opaque(2)", "test::seed()")})
    params = {"impl": write_library(tmp_path), "modes": "host"}
    assert summary(judge(tests, seed=2, **params)) == {("PASS", "built")}
    assert summary(judge(tests, seed=3, **params)) == {("FAIL", "cached")}


NAMES = ("right.pass.cpp", "check_eq.pass.cpp", "right.fail.cpp", "accepted.fail.cpp")
VERDICTS = {f"{name}/host": SPECIMENS[name].code for name in NAMES}


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[: len(data) // 2], lambda data: data[:-1] + bytes([data[-1] ^ 1])],
    ids=["cut short", "one bit wrong"],
)
def test_any_damaged_entry_is_built_again(judge, write_tests, tmp_path, damage):
    tests = write_tests({name: SPECIMENS[name].text for name in NAMES})
    params = {"impl": write_library(tmp_path / "library"), "modes": "host", "cache": tmp_path / "cache"}
    judge(tests, **params)
    whole = {entry: entry.read_bytes() for entry in params["cache"].glob("*/??/*")}
    assert len(whole) > len(NAMES)
    for entry in whole:
        for other, data in whole.items():
            other.write_bytes(damage(data) if other == entry else data)
        outcomes = judge(tests, **params)
        assert {name: outcome.code.value for name, outcome in outcomes.items()} == VERDICTS
        assert not all(outcome.cached for outcome in outcomes.values())


def test_runs_that_share_a_cache_keep_their_own_verdicts(driver, write_tests, tmp_path):
    tests = write_tests({name: SPECIMENS[name].text for name in NAMES})
    right, wrong = write_library(tmp_path / "right"), write_library(tmp_path / "wrong")
    edit_keeping_size_and_time(wrong / "cuda/library", "value + value", "value - value")
    # The limit has each run empty the cache under the others' feet.
    params = {"modes": "host", "cache": tmp_path / "cache", "cache_limit": "1K"}
    commands = [driver.lit_command("-a", tests, impl=impl, **params) for impl in (right, wrong, right)]
    started = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for command in commands]
    for run, code in zip(started, ("PASS", "FAIL", "PASS"), strict=True):
        lines = run.communicate()[0].splitlines()
        for name, expected in {**VERDICTS, "right.pass.cpp/host": code}.items():
            assert any(line.startswith(f"{expected}: cccl-conform :: {name} ") for line in lines), lines


def test_a_change_to_any_module_of_the_package_is_noticed(driver, library, tests, tmp_path):
    copy = tmp_path / "checkout"
    for part in ("utils/cccl_conform", "support"):
        shutil.copytree(ROOT / part, copy / part)
    report = tmp_path / "results.json"

    def is_cached():
        flags = [f"--impl={library}", "--modes=host", f"--cache={driver.cache}", "--expectations=none"]
        command = [sys.executable, "-m", "cccl_conform", "run", *flags, f"--json={report}", tests]
        subprocess.run(command, cwd=copy / "utils", check=True, capture_output=True)
        return json.loads(report.read_text())["results"][0].get("cached", False)

    assert [is_cached(), is_cached()] == [False, True]
    for module in ("cli.py", "a_new_layer/module.py"):
        path = copy / "utils/cccl_conform" / module
        path.parent.mkdir(exist_ok=True)
        with path.open("a") as file:
            file.write("# edited\n")
        assert not is_cached(), module
