"""What a run judges, and what it says when it cannot start."""

import codecs
import contextlib
import os
import shutil
import subprocess

import pytest

from cccl_conform.backends.runner import Runner
from cccl_conform.engine.session import Session
from cccl_conform.model.settings import Settings
from driving import ROOT, write_files, write_suite, write_tiny_cccl
from specimens import MODES, SPECIMENS, write_library


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return write_library(tmp_path_factory.mktemp("library"))


@pytest.fixture(scope="module")
def one_test(write_tests):
    return write_tests({"right.pass.cpp": SPECIMENS["right.pass.cpp"].text})


def each_mode(names):
    return {f"{name}/{mode}": SPECIMENS[name] for name in names for mode in SPECIMENS[name].modes}


def codes_without_gpu(names):
    return {
        name: "COMPILED" if specimen.shows_when_run and not name.endswith("/host") else specimen.code
        for name, specimen in each_mode(names).items()
    }


@pytest.mark.parametrize(
    ("params", "cause"),
    [
        ({"cxx": "no-such-g++"}, "no-such-g++ (cxx) was not found"),
        ({"cxx": "false"}, "false does not work"),
        ({"cxx": "true"}, "not a compiler"),
        ({"cuda": ROOT / "docs"}, "is not a CUDA toolkit"),
        ({"nvrtc": ROOT / "LICENSE"}, "as NVRTC"),
        ({"impl": ROOT / "absent"}, "does not exist"),
        ({"impl": ROOT / "LICENSE"}, "is not a directory"),
        ({"impl": ROOT / "docs"}, "is not a checkout"),
        ({"impl": ""}, "impl has no value"),
        ({"mode": "host"}, "did you mean 'modes'"),
        ({"modes": "host,gpu"}, "modes=host,gpu"),
        ({"std": "14"}, "std=14"),
        ({"arch": "hopper"}, "arch=hopper"),
        ({"arch": "sm_35"}, "arch=sm_35"),
        ({"gpu": "yes"}, "gpu=yes"),
        ({"timeout": "-1"}, "timeout=-1"),
        ({"expectations": ROOT / "absent.toml"}, "absent.toml"),
        ({"cache": ROOT / "LICENSE"}, "cannot use the cache"),
    ],
    ids=lambda value: "" if isinstance(value, dict) else value,
)
def test_a_bad_parameter_gets_one_line(lit, library, one_test, params, cause):
    run = lit(one_test, **{"impl": library, **params})
    assert run.status == 2
    [line] = run.output.splitlines()
    assert line.startswith("cccl-conform: error: ")
    assert cause in line


def test_a_mode_that_the_toolkit_lacks_is_an_error_only_if_named(lit, toolkit, library, one_test, tmp_path):
    write_files(tmp_path, {"bin/nvcc": "\n"})
    run = lit(one_test, impl=library, cuda=tmp_path)
    assert (run.status, run.codes) == (0, {"right.pass.cpp/host": "PASS"})
    assert "device: not run, because" in run.output
    run = lit(one_test, impl=library, cuda=tmp_path, modes="host,device")
    assert run.status == 2
    assert "device mode cannot run" in run.output


def test_without_a_gpu_nothing_that_runs_on_one_passes(lit, library, one_test):
    hidden = {"CUDA_VISIBLE_DEVICES": ""}
    run = lit(one_test, impl=library, gpu="auto", env=hidden)
    assert (run.status, run.codes) == (0, codes_without_gpu(["right.pass.cpp"]))
    assert "GPU: none" in run.output
    run = lit(one_test, impl=library, gpu="required", env=hidden)
    assert (run.status, run.codes) == (2, {})
    assert "gpu=required, but there is no GPU" in run.output


def test_a_run_opens_by_saying_what_it_found(lit, library, one_test):
    opening = lit(one_test, impl=library).output.partition("-- Testing")[0]
    assert f"implementation: cccl 3.0.1 ({library})" in opening
    assert all(f"\n{topic}: " in opening for topic in (*MODES, "GPU"))


@pytest.mark.parametrize("name", ["returns_1.pass.cpp", "unknown_directive.pass.cpp", "unexpected_pass.pass.cpp"])
def test_lit_exits_1_on_a_bad_verdict(lit, write_tests, library, name):
    run = lit(write_tests({name: SPECIMENS[name].text}), impl=library, modes="host")
    assert (run.status, run.codes) == (1, {f"{name}/host": SPECIMENS[name].code})


def test_a_failure_names_its_requirement_and_a_command_that_repeats_it(judge, write_tests, library, build_cache):
    tests = write_tests({"t.pass.cpp": "// [some.rule] Twice two is five.\n" + SPECIMENS["check_eq.pass.cpp"].text})
    outcome = judge(tests, impl=library, modes="host")["t.pass.cpp/host"]
    assert outcome.describe().startswith("  [some.rule] Twice two is five.\n")
    again = subprocess.run(f"{outcome.reproduce} --cache={build_cache}", shell=True, capture_output=True, text=True)
    assert again.returncode == 1
    assert outcome.failures[0].summary in again.stdout


def test_lits_own_line_runs_where_lit_is_not_on_the_path(lit, release, build_cache):
    test = "test/ceil_div/values/huge_divisor.constexpr.compile.pass.cpp"
    run = lit(test, impl=release("2.8.2"), modes="host", expectations="none")
    line = run.output.partition("reproduce: ")[2].partition("\n")[0]
    environment = {**os.environ, "PATH": os.path.dirname(shutil.which("g++"))}
    again = subprocess.run(f"{line} -Dcache={build_cache}", shell=True, env=environment, capture_output=True, text=True)
    assert (again.returncode, f"FAIL: cccl-conform :: {test}/host" in again.stdout) == (1, True), again.stderr


def test_a_header_that_the_implementation_lacks_never_comes_from_the_toolkit(lit, toolkit, write_tests, tmp_path):
    assert (toolkit.cccl / "cuda/version").is_file()
    tests = write_tests(
        {
            "includes.compile.pass.cpp": "#include <cuda/version>\n",
            "includes_thrust.compile.pass.cpp": "#include <thrust/version.h>\n",
            "asks.compile.pass.cpp": "#if !__has_include(<cuda/version>)\n#error it is not there\n#endif\n",
        }
    )
    ways_in = {"CPATH": str(toolkit.cccl), "CPLUS_INCLUDE_PATH": str(toolkit.cccl)}
    ways_in |= {"NVCC_APPEND_FLAGS": f"-I{toolkit.cccl}", "INCLUDES": f"-I{toolkit.cccl}"}
    run = lit(tests, impl=write_tiny_cccl(tmp_path), env=ways_in)
    assert list(run.codes.values()) == ["FAIL"] * 9, run.output


@pytest.mark.parametrize("name", ["t.compile.pass.cpp", "t.fail.cpp"])
def test_nor_does_it_come_from_the_compilers_own_path(judge, toolkit, write_tests, tmp_path, name):
    cxx = tmp_path / "g++"
    cxx.write_text(f'#!/bin/sh\nexec {shutil.which("g++")} -isystem {toolkit.cccl} "$@"\n')
    cxx.chmod(0o755)
    mark = "oops; // expected-error {{oops}}\n" * name.endswith(".fail.cpp")
    tests = write_tests({name: f"#include <cuda/version>\n{mark}"})
    outcome = judge(tests, impl=write_tiny_cccl(tmp_path / "library"), modes="host", cxx=cxx)[f"{name}/host"]
    assert outcome.code.value == "FAIL"
    assert "came from outside the implementation" in outcome.describe()


SAMPLE = ("right.pass.cpp", "check_eq.pass.cpp", "right_in_template.fail.cpp", "one_of_two_accepted.fail.cpp")


@pytest.mark.parametrize(
    "odd", ["with spaces", pytest.param("it's (1), $HOME; #é\"", marks=pytest.mark.slow)], ids=["spaces", "worse"]
)
def test_odd_paths_work(lit, toolkit, build_cache, tmp_path, odd):
    home = tmp_path / odd
    files = {f"sub {odd}/{name}": SPECIMENS[name].text for name in SAMPLE}
    tests = write_suite(home / "tests", files)
    (home / "tmp").mkdir()
    (home / "cuda").symlink_to(toolkit.root)
    (home / "cache").symlink_to(build_cache)
    build_cache.mkdir(exist_ok=True)
    params = {"impl": write_library(home / "library"), "cache": home / "cache", "cuda": home / "cuda"}
    run = lit(tests, env={"TMPDIR": str(home / "tmp")}, **params)
    assert run.codes == {f"sub {odd}/{name}": code for name, code in codes_without_gpu(SAMPLE).items()}, run.output
    assert f"{tests}/sub {odd}/one_of_two_accepted.fail.cpp:6" in run.output


SAVED = {
    "bom_crlf": lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no_final_newline": lambda text: text.rstrip().encode(),
    "odd_spacing": lambda text: text.replace("\n", " \t\n\t").replace("// ", "//\t ").encode(),
    "latin_1": lambda text: f"{text}// caf\xe9\n".encode("latin-1"),
}


@pytest.mark.parametrize("isolate", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_files_read_alike_however_they_were_saved(judge, write_tests, library, isolate):
    names = ("right.pass.cpp", "check_eq.pass.cpp", "right.fail.cpp", "too_new.pass.cpp", "unknown_directive.pass.cpp")
    files = {f"{way}/{name}": save(SPECIMENS[name].text) for way, save in SAVED.items() for name in names}
    outcomes = judge(write_tests(files), impl=library, isolate=isolate)
    expected = {f"{way}/{name}": code for way in SAVED for name, code in codes_without_gpu(names).items()}
    assert {name: outcome.code.value for name, outcome in outcomes.items()} == expected
    for way in SAVED:
        assert outcomes[f"{way}/check_eq.pass.cpp/host"].failures[0].where.endswith(":5")


def test_a_file_that_is_not_text_is_refused(judge, write_tests, library):
    tests = write_tests({"t.pass.cpp": SPECIMENS["right.pass.cpp"].text.encode("utf-16")})
    outcome = judge(tests, impl=library, modes="host")["t.pass.cpp/host"]
    assert outcome.code.value == "UNRESOLVED"
    assert "not UTF-8 text" in outcome.reason


def test_a_forked_child_cleans_up_nothing_of_a_session(driver, library):
    opened = Session.open(Settings.from_params(driver.params(impl=library, modes="nvrtc")))
    with opened as session, contextlib.closing(Runner(session.toolchain.runner)) as runner:
        describe = ("describe-nvrtc", *session.toolchain.compilers["nvrtc"].command)
        answer = runner.ask(*describe)
        if (child := os.fork()) == 0:
            runner.close()
            opened.__exit__(None, None, None)
            os._exit(0)
        assert os.waitpid(child, 0)[1] == 0
        assert session.directory.is_dir() and runner.ask(*describe) == answer
