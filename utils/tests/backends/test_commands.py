"""A compiler is a command, as build systems take it: with a launcher, with flags, or behind a wrapper."""

import shutil
import subprocess

import pytest

from driving import write_files
from specimens import runs, whole_program, write_library

GXX = shutil.which("g++")
DISCARDS = "[[nodiscard]] int f();\nvoid g()\n{\n  f(); // expected-error {{result discarded}}\n}\n"


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return write_library(tmp_path_factory.mktemp("library"))


def script(directory, name, line):
    path = write_files(directory, {name: f"#!/bin/sh\n{line}\n"}) / name
    path.chmod(0o755)
    return path


def codes(outcomes):
    return {name: outcome.code for name, outcome in outcomes.items()}


@pytest.mark.parametrize("form", ["env g++ -DFROM_CXX", "g++ -pipe -DFROM_CXX", "'{spaced}' -DFROM_CXX"])
def test_cxx_may_have_a_launcher_and_flags(judge, write_tests, library, tmp_path, monkeypatch, form):
    monkeypatch.setenv("CXX", form.format(spaced=script(tmp_path, "my tools/g++", f'exec {GXX} "$@"')))
    tests = write_tests({"t.compile.pass.cpp": "#ifndef FROM_CXX\n#error the flag was lost\n#endif\n"})
    assert codes(judge(tests, impl=library, modes="host,device")) == {
        "t.compile.pass.cpp/host": "PASS",
        "t.compile.pass.cpp/device": "PASS",
    }


@pytest.mark.skipif(not shutil.which("ccache"), reason="needs ccache")
def test_ccache_builds_programs_in_both_modes(judge, write_tests, library, tmp_path, monkeypatch):
    monkeypatch.setenv("CCACHE_DIR", str(tmp_path))
    files = {"a.pass.cpp": "// MODES: host\n" + runs("CHECK(true); return 0;", "PASS").text}
    tests = write_tests({**files, "b.pass.cpp": whole_program("CHECK(true);", "PASS").text})
    outcomes = judge(tests, impl=library, modes="host,device", cxx="ccache g++")
    assert codes(outcomes) == {"a.pass.cpp/host": "PASS", "b.pass.cpp/device": "COMPILED"}


def test_other_flags_are_another_compiler_to_the_cache(judge, write_tests, library):
    tests = write_tests({"t.compile.pass.cpp": "int narrowed{1.5};\n"})
    verdicts = [judge(tests, impl=library, modes="host", cxx=cxx) for cxx in ("g++ -Wno-narrowing", "g++")]
    assert [each["t.compile.pass.cpp/host"].code for each in verdicts] == ["PASS", "FAIL"]


def test_a_wrapper_may_force_colours_and_links(judge, write_tests, library, tmp_path):
    wrapper = script(tmp_path, "g++", f'exec {GXX} "$@" -fdiagnostics-color=always -fdiagnostics-urls=always')
    outcomes = judge(write_tests({"t.fail.cpp": DISCARDS}), impl=library, modes="host", cxx=wrapper)
    assert codes(outcomes) == {"t.fail.cpp/host": "PASS"}


@pytest.mark.parametrize(("mode", "place"), [("host", "optimised/unit.cpp"), ("nvrtc", "optimised-sm_90/unit.cu")])
def test_a_kept_unit_fails_by_its_own_command(judge, write_tests, library, tmp_path, mode, place):
    tests = write_tests({"wrong.compile.pass.cpp": "using A = culprit;\n", "right.compile.pass.cpp": "struct B;\n"})
    judge(tests, impl=library, modes=mode, arch="sm_90", keep=tmp_path)
    [unit] = tmp_path.rglob("unit.c*")
    assert str(unit) == f"{tmp_path}{tests}/wrong.compile.pass.cpp/{mode}/{place}"
    assert "culprit" in unit.with_name("log").read_text()
    if mode == "host" or shutil.which("nvcc"):
        again = subprocess.run(["sh", "command"], cwd=unit.parent, capture_output=True, text=True)
        assert (again.returncode != 0, "culprit" in again.stderr) == (True, True)
