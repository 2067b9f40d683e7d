"""Nothing that is known, cached or left over from an earlier run may stand in for a failure."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
from xml.etree import ElementTree

import pytest

from driving import write_files, write_tiny_cccl
from gating import COMMAND, ENVIRONMENT, RIGHT, TINY_TESTS, command_line, tiny_cccl

GXX = shutil.which("g++")
VALUES = "#define FIRST {}\n#define SECOND {}\n#define THIRD {}\n"
CHECKS = """
    #include <cuda/values>
    #include "test_macros.h"
    int main(int, char**)
    {
      CHECK_EQ(FIRST, 1);
      CHECK_EQ(SECOND, 2);
      CHECK_EQ(THIRD, 3);
      return 0;
    }
"""
ASSERTIONS = (
    "#include <cuda/values>\nstatic_assert(FIRST == 1);\nstatic_assert(SECOND == 2);\nstatic_assert(THIRD == 3);\n"
)
ONE_PLACE = """
    #include <cuda/values>
    #include "test_macros.h"
    TEST_FUNC void check(const char* name, int seen, int expected)
    {
      for (int repeat = 0; repeat != 500; ++repeat)
        CHECK_EQ(seen, expected, name, " at ", repeat);
    }
    int main(int, char**)
    {
      check("first", FIRST, 1);
      check("third", THIRD, 3);
      return 0;
    }
"""
EACH_KIND = [
    ("t.pass.cpp", CHECKS, "host"),
    ("t.pass.cpp", ONE_PLACE, "host"),
    ("t.compile.pass.cpp", ASSERTIONS, "host"),
    ("t.compile.pass.cpp", ASSERTIONS, "nvrtc"),
    pytest.param("t.pass.cpp", CHECKS, "device", marks=pytest.mark.gpu),
    ("t.pass.cpp", "// LAUNCH: grid=4 block=64\n" + ONE_PLACE, "nvrtc"),
]


@pytest.fixture
def conform(build_cache, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words, mode="host": command_line(*words, f"--modes={mode}", f"--cache={build_cache}", "-j1")


def with_values(directory, *values):
    return write_tiny_cccl(directory, {"cuda/values": VALUES.format(*values)})


@pytest.mark.parametrize(("name", "text", "mode"), EACH_KIND)
def test_a_known_first_check_does_not_hide_the_third(conform, tmp_path, name, text, mode):
    write_files(tmp_path / "tests", {name: text})
    run = ["run", "./tests", "--impl=./cccl"]
    with_values(tmp_path / "cccl", 0, 2, 3)
    assert conform(*run, "--write-expectations=known.toml", "--json=old.json", mode=mode).status == 1
    assert conform(*run, "--expectations=known.toml", mode=mode).status == 0
    assert conform("compare", "old.json", "./cccl", mode=mode).status == 0
    for values in ((0, 2, 0), (1, 2, 0)):
        with_values(tmp_path / "cccl", *values)
        assert conform(*run, "--expectations=known.toml", mode=mode).status == 1
        assert conform("compare", "old.json", "./cccl", mode=mode).status == 1


def test_a_known_check_does_not_hide_a_crash(conform, tmp_path):
    write_files(tmp_path / "tests", {"t.pass.cpp": CHECKS})
    with_values(tmp_path / "cccl", 0, 2, 3)
    conform("run", "./tests", "--impl=./cccl", "--write-expectations=known.toml")
    with_values(tmp_path / "cccl", 0, 2, "(__builtin_trap(), 3)")
    assert conform("run", "./tests", "--impl=./cccl", "--expectations=known.toml").status == 1


def test_a_file_of_format_1_keeps_its_verdict_says_what_it_hides_and_can_be_upgraded(conform, tmp_path):
    test = write_files(tmp_path / "tests", {"t.pass.cpp": CHECKS}) / "t.pass.cpp"
    entry = f'implementation = "cccl"\nreason = "mine"\nfails_with = ["CHECK_EQ(FIRST, 1)"]\ntests = ["{test}"]\n'
    write_files(tmp_path, {"known.toml": f"format = 1 # mine\n[[defect]]\n{entry}"})
    run = ["run", "./tests", "--impl=./cccl"]
    with_values(tmp_path / "cccl", 0, 0, 3)
    said = conform(*run, "--write-expectations=known.toml")
    assert (said.status, "1 failure excused only by following a known one" in said.out) == (0, True)
    assert (tmp_path / "known.toml").read_text().startswith(f"format = 2 # mine\n[[defect]]\n{entry}")
    said = conform(*run, "--expectations=known.toml")
    assert (said.status, "excused only" in said.out) == (0, False)
    with_values(tmp_path / "cccl", 0, 0, 0)
    assert conform(*run, "--expectations=known.toml").status == 1


@pytest.mark.parametrize(("new", "status"), [("42", 1), (f"a == 0 ? 10 : {RIGHT}", 1), (f"a ? {RIGHT} : 1", 0)])
def test_a_failure_that_changed_is_not_the_same_failure(conform, tmp_path, new, status):
    write_files(tmp_path / "tests", {"t.pass.cpp": TINY_TESTS["exact.pass.cpp"].replace("6, 2), 3", "0, 2), 0")})
    tiny_cccl(tmp_path / "old", f"a == 0 ? 1 : {RIGHT}")
    tiny_cccl(tmp_path / "new", new)
    assert conform("compare", "./old", "./new", "./tests").status == status
    conform("run", "./tests", "--impl=./old", "--write-expectations=known.toml")
    assert conform("run", "./tests", "--impl=./new", "--expectations=known.toml").status == status


@pytest.mark.parametrize("mode", ["host", "device", "nvrtc"])
def test_a_header_outside_the_hashed_trees_is_an_input(conform, tmp_path, mode):
    optional = "#if __has_include(<build/late.h>)\n#error it has come\n#endif\n"
    headers = {"cuda/values": f"#include <build/config.h>\n{optional}", "build/config.h": VALUES.format(1, 2, 3)}
    write_tiny_cccl(tmp_path / "cccl", headers)
    write_files(tmp_path / "tests", {"t.compile.pass.cpp": ASSERTIONS})

    def status():
        return conform("run", "./tests", "--impl=./cccl", "--json=results.json", mode=mode).status

    assert [status(), status()] == [0, 0]
    assert json.loads((tmp_path / "results.json").read_text())["results"][0]["cached"]
    write_files(tmp_path, {"cccl/build/config.h": VALUES.format(1, 2, 7)})
    assert status() == 1
    (tmp_path / "cccl/build/config.h").unlink()
    assert status() == 1
    write_files(tmp_path, {"cccl/build/config.h": VALUES.format(1, 2, 3)})
    assert status() == 0
    write_files(tmp_path, {"cccl/build/late.h": "\n"})
    assert status() == 1


def compiler_that(directory, before, after=":"):
    text = f'#!/bin/sh\ncase "$*" in *unit.cpp*) {before}; {GXX} "$@"; s=$?; {after}; exit $s;; esac\nexec {GXX} "$@"\n'
    (write_files(directory, {"g++": text}) / "g++").chmod(0o755)
    return directory / "g++"


@pytest.mark.parametrize("header", ["cuda/values", "build/config.h"])
def test_a_tree_that_is_right_only_during_the_run_is_not_judged(conform, lit, write_tests, tmp_path, header):
    wrong = {"cuda/values": "#include <build/config.h>\n", header: VALUES.format(0, 0, 0)}
    path = write_tiny_cccl(tmp_path / "cccl", wrong) / header
    write_files(tmp_path, {"right": VALUES.format(1, 2, 3), "wrong": wrong[header]})
    cxx = compiler_that(tmp_path, f"cp {tmp_path}/right {path}", f"cp {tmp_path}/wrong {path}")
    tests = write_tests({"t.compile.pass.cpp": ASSERTIONS})
    said = conform("run", tests, "--impl=./cccl", f"--cxx={cxx}")
    assert (said.status, f"{path} changed during the run" in said.out) == (2, True)
    run = lit(tests, impl=tmp_path / "cccl", modes="host", cxx=cxx)
    assert (run.status != 0, set(run.codes.values())) == (True, {"UNRESOLVED"})


def test_a_change_voids_even_the_failures_that_came_before_it(conform, tmp_path):
    path = with_values(tmp_path / "cccl", 0, 2, 3) / "cuda/values"
    text = CHECKS.replace("return 0;", f'return system("touch {path}");')
    write_files(tmp_path / "tests", {"t.pass.cpp": text})
    assert conform("run", "./tests", "--impl=./cccl", "--json=results.json").status == 2
    assert command_line("report", "results.json").status == 2


REPORTS = ["--markdown=m.md", "--html=p.html", "--junit=j.xml", "--json=r.json"]


@pytest.fixture
def good_reports(conform, tmp_path):
    write_files(tmp_path / "tests", {"exact.pass.cpp": TINY_TESTS["exact.pass.cpp"]})
    tiny_cccl(tmp_path / "cccl")
    assert conform("run", "./tests", "--impl=./cccl", *REPORTS).status == 0


def assert_none_is_left(directory):
    assert all("could not be judged" in (directory / name).read_text() for name in ("m.md", "p.html"))
    assert ElementTree.parse(directory / "j.xml").getroot().get("errors") != "0"
    assert "conforms" not in (directory / "r.json").read_text()


@pytest.mark.usefixtures("good_reports")
@pytest.mark.parametrize(
    "words",
    ["run --impl=./nowhere", "run no/such/test", "compare ./cccl ./nowhere", "matrix nowhere.toml", "merge nowhere"],
)
def test_no_report_survives_a_run_that_could_not_start(tmp_path, words):
    assert command_line(*words.split(), *REPORTS).status == 2
    assert_none_is_left(tmp_path)


@pytest.mark.usefixtures("good_reports")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP])
def test_an_interrupted_comparison_writes_its_reports(tmp_path, build_cache, number):
    os.mkfifo(tmp_path / "started")
    cxx = compiler_that(tmp_path, f"echo $$ >{tmp_path}/started; sleep 200")
    words = ["compare", "./cccl", "./cccl", "./tests", "--modes=host", f"--cxx={cxx}", f"--cache={build_cache}"]
    run = subprocess.Popen(
        [*COMMAND, *words, *REPORTS], env=ENVIRONMENT, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    )
    compiler = int((tmp_path / "started").read_text())
    run.send_signal(number)
    assert run.wait(60) == 130
    assert_none_is_left(tmp_path)
    with contextlib.suppress(FileNotFoundError), open(f"/proc/{compiler}/stat") as status:
        assert status.read().rpartition(") ")[2].startswith("Z")


@pytest.mark.usefixtures("good_reports")
def test_a_full_disk_under_one_report_spares_the_others(conform, tmp_path):
    tiny_cccl(tmp_path / "cccl", "0")
    said = conform("run", "./tests", "--impl=./cccl", "--json=/dev/full", "--junit=/dev/fd/999", "--markdown=m.md")
    assert (said.status, "does not conform" in said.out) == (2, True)
    assert "does not conform" in (tmp_path / "m.md").read_text()


@pytest.mark.usefixtures("good_reports")
def test_a_clean_comparison_has_a_case(conform, tmp_path):
    assert conform("compare", "./cccl", "./cccl", "./tests", "--junit=j.xml").status == 0
    root = ElementTree.parse(tmp_path / "j.xml").getroot()
    assert (root.get("tests"), root.get("failures"), root.get("skipped")) == ("1", "0", "0")
