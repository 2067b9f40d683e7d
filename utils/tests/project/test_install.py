"""The ways to get the suite: pip, the launchers and CMake."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from cccl_conform.base import digests
from cccl_conform.base.errors import ConformError
from cccl_conform.implementations import releases
from cccl_conform.testfiles.revision import suite_revision
from cccl_conform.tools.catalogue.wrapping import wrap_long_lines
from devtools.environment import Environment, cuda_extras, launch
from driving import ROOT, write_files, write_tiny_cccl
from matrices import needs, without_toolkit

TEST = "ceil_div/values/two_by_uint_max.pass.cpp"
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def run(*command, status=0, **options):
    finished = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    assert finished.returncode == status, finished.stdout
    return finished.stdout


def codes(report):
    return {each["mode"]: each["code"] for each in json.loads(report.read_text())["results"]}


def stamps(roots):
    return [digests.stamp(file)[:3] for file in digests.files_under(roots)]


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository with the working tree's files, committed or not."""
    root = tmp_path_factory.mktemp("clone") / "cccl conform"
    ignored = shutil.ignore_patterns(".*", "__pycache__", "build", "dist")
    shutil.copytree(ROOT, root, ignore=ignored)
    git = ["git", "-C", root, "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init", "-q"], ["add", "."], ["commit", "-qm", "All"]):
        run(*git, *arguments)
    return root


def _assert_runs_away_from_the_checkout(site, directory, implementation, cache, modes):
    watched = [site, implementation]
    before = stamps(watched)
    variables = {**os.environ, "PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"}
    flags = ["--impl", implementation, "--modes", modes, "--cache", cache, "--gpu", "off", "--json", "out.json"]
    output = run(site / "bin/cccl-conform", "doctor", "--modes", "host", *flags[:2], cwd=directory, env=variables)
    assert f"{suite_revision()} ({site}/cccl_conform/suite)" in output
    run(site / "bin/cccl-conform", "run", TEST, *flags, cwd=directory, env=variables)
    assert codes(directory / "out.json") == {
        mode: "PASS" if mode == "host" else "EMULATED" for mode in modes.split(",")
    }
    assert stamps(watched) == before


def test_a_wheel_holds_the_whole_suite_and_is_only_read(tmp_path, toolkit, build_cache):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    [wheel] = tmp_path.glob("*.whl")
    assert not [name for name in zipfile.ZipFile(wheel).namelist() if "devtools" in name or "utils/tests" in name]
    run(*PIP, "install", "--no-index", "--no-deps", "--no-compile", "--target", tmp_path / "site", wheel)
    _assert_runs_away_from_the_checkout(tmp_path / "site", tmp_path, toolkit.cccl, build_cache, "host,nvrtc")


@pytest.mark.slow
def test_pip_installs_from_a_git_url(clone, tmp_path, toolkit, build_cache):
    run(*PIP, "install", "--no-compile", "--target", tmp_path / "site", f"git+{clone.as_uri()}")
    _assert_runs_away_from_the_checkout(tmp_path / "site", tmp_path, toolkit.cccl, build_cache, "host,device,nvrtc")


@pytest.mark.slow
def test_the_launchers_get_nvidias_wheels_where_there_is_no_toolkit(clone, tmp_path):
    variables = {**without_toolkit(), "XDG_CACHE_HOME": str(tmp_path)}
    command = [
        sys.executable,
        clone / "utils/cccl-conform",
        "run",
        TEST,
        "--gpu",
        "off",
        "--json",
        tmp_path / "out.json",
    ]
    first = run(*command, env=variables)
    assert "installing" in first and f"{clone}/.venv/" in first.partition("device: nvcc")[2]
    assert codes(tmp_path / "out.json") == {"host": "PASS", "device": "EMULATED", "nvrtc": "EMULATED"}
    assert "installing" not in run(*command, env={**variables, "PIP_NO_INDEX": "1"})
    checked = run(sys.executable, clone / "utils/check", "suite", "--", TEST, "--gpu", "off", env=variables)
    assert checked.endswith("\n1 passed, 0 failed\n")


@pytest.mark.parametrize(
    ("arguments", "extras"),
    [
        ("run", ["cuda"]),
        ("run --modes host", ["cuda"]),  # for its CCCL
        ("run --modes=host --impl 3.2", []),
        ("run --cuda=/opt/cuda", []),
        ("run --modes nvrtc", ["nvrtc"]),
        ("nvrtc kernel.cu", ["nvrtc"]),
        ("merge shards", []),
    ],
)
def test_only_the_wheels_that_a_command_needs_are_installed(monkeypatch, tmp_path, arguments, extras):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CUDA_HOME", raising=False)
    assert cuda_extras(arguments.split()) == extras
    monkeypatch.setenv("CUDA_HOME", str(tmp_path))
    assert cuda_extras(arguments.split()) == []


def test_a_directory_with_other_files_is_not_taken_for_the_environment(tmp_path):
    write_files(tmp_path, {"bin/precious": "data"})
    with pytest.raises(ConformError, match="holds other files"):
        Environment(tmp_path).provide([])
    assert (tmp_path / "bin/precious").exists()


def test_without_ensurepip_the_environment_gets_a_pip_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    environment = Environment(tmp_path)
    environment._create()
    assert f"from {tmp_path}/" in run(environment.python, "-I", "-m", "pip", "--version")


def test_a_python_without_pip_fetches_a_release_with_the_one_on_path(tmp_path, monkeypatch):
    write_tiny_cccl(tmp_path / "wheel")
    pip = f'#!/bin/sh\nwhile [ "$1" != --target ]; do shift; done\n{shutil.which("cp")} -r "{tmp_path}/wheel" "$2"\n'
    monkeypatch.setitem(sys.modules, "pip", None)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    with pytest.raises(ConformError, match="needs pip"):
        releases.locate("3.0")
    (write_files(tmp_path, {"bin/pip3": pip}) / "bin/pip3").chmod(0o755)
    assert (releases.locate("3.0") / "cuda/std/cstdint").exists()


def test_the_launcher_tells_the_command_line_where_it_is(monkeypatch):
    monkeypatch.setenv("CCCL_CONFORM_LAUNCHER", "")
    monkeypatch.setattr(Environment, "provide", lambda *_: None)
    monkeypatch.setattr(os, "execv", lambda *_: sys.exit(os.environ["CCCL_CONFORM_LAUNCHER"]))
    with pytest.raises(SystemExit) as started:
        launch("cccl_conform", ["run"])
    assert started.value.code == str(ROOT / "utils/cccl-conform")


def test_the_systems_clang_format_wraps_generated_lines_as_the_pinned_one_does(monkeypatch):
    system = shutil.which("clang-format", path=os.defpath) or pytest.skip("needs the system's clang-format")
    parameters = ", ".join(f"uint32_t operand_{number}" for number in range(9))
    files = {"long.cpp": f"TEST_PROBE void probe({parameters})\n"}
    pinned = wrap_long_lines(files)
    monkeypatch.setattr(shutil, "which", lambda *_, **__: system)
    assert wrap_long_lines(files) == pinned != files


_PORT = """
cmake_minimum_required(VERSION 3.21)
project(port LANGUAGES CXX)
enable_testing()
set(CCCL_CONFORM_ARGS "tests;--expectations;known.toml;--json=out.json;--cache=none;--gpu=off" CACHE STRING "")
add_subdirectory("${SUITE}" conform)
"""
_USER = """
cmake_minimum_required(VERSION 3.21)
project(user LANGUAGES CXX)
find_package(cccl-conform 0.1 REQUIRED)
add_executable(user user.cpp)
target_include_directories(user PRIVATE "${CCCL}")
target_link_libraries(user PRIVATE cccl-conform::offset_iterator)
"""


@needs("cmake")
@pytest.mark.slow
def test_as_a_subdirectory_it_judges_the_project_around_it(tmp_path):
    source, build = (
        write_tiny_cccl(tmp_path / "my port/include", {"cuda/cmath": "#define UP 4\n"}).parent,
        tmp_path / "b",
    )
    test = "#include <cuda/cmath>\nstatic_assert(UP == 4);\n"
    write_files(source, {"CMakeLists.txt": _PORT, "known.toml": "format = 1\n", "tests/up.compile.pass.cpp": test})
    options = [f"-DSUITE={ROOT}", "-DCCCL_CONFORM_SET_UP=OFF", f"-DPython3_EXECUTABLE={sys.executable}"]
    run("cmake", "-S", source, "-B", build, "-DCCCL_CONFORM_MODES=host;nvrtc", *options)
    assert "2 passed" in run("cmake", "--build", build, "--target", "check-conformance")
    assert (build / "conform/out.json").exists()

    write_files(source, {"include/cuda/cmath": "#ifdef __CUDACC_RTC__\n#define UP 3\n#else\n#define UP 4\n#endif\n"})
    assert "1 passed" in run("cmake", "--build", build, "--target", "check-conformance-host")
    assert "1 failed" in run("cmake", "--build", build, "--target", "check-conformance-nvrtc", status=2)
    tested = run("ctest", "--test-dir", build, "-L", "conformance", status=8)
    assert "1 tests failed out of 2" in tested and "cccl-conform.nvrtc (Failed)" in tested


@needs("cmake")
def test_relative_inputs_in_the_arguments_start_at_the_source_directory(tmp_path):
    found = "--expectations=@known.toml --impl @fork -v @mine @test/own --cxx @tools/g++ --from @bundle"
    kept = "test ceil_div --json known.toml --cache=fork --expectations none --impl 3.2 --cxx g++ --nvrtc built -j 2"
    names = ["known.toml", "fork", "mine", "test/own", "tools/g++", "bundle", "ceil_div", "none", "3.2", "g++", "2"]
    script = f"""
        cmake_minimum_required(VERSION 3.21)
        include("{ROOT}/cmake/arguments.cmake")
        cccl_conform_find_inputs(words {found.replace("@", "")} {kept})
        message("${{words}}")
    """
    write_files(tmp_path, {"script.cmake": script, **dict.fromkeys(names, "")})
    words = run("cmake", "-P", "script.cmake", cwd=tmp_path).strip().split(";")
    assert words == [word.replace("@", f"{tmp_path}/") for word in f"{found} {kept}".split()]


@needs("cmake")
def test_the_installed_reference_is_found_and_works(tmp_path, toolkit):
    run("cmake", "-S", ROOT, "-B", tmp_path / "b", "-DCCCL_CONFORM_CHECKS=OFF")
    run("cmake", "--install", tmp_path / "b", "--prefix", tmp_path / "prefix")
    program = (
        "#include <cuda/offset_iterator.h>\nint main() { int a[] = {1, 7}; return *cuda::offset_iterator(a, 1); }\n"
    )
    user = write_files(tmp_path / "user", {"CMakeLists.txt": _USER, "user.cpp": program})
    run("cmake", "-S", user, "-B", user / "b", f"-DCMAKE_PREFIX_PATH={tmp_path / 'prefix'}", f"-DCCCL={toolkit.cccl}")
    run("cmake", "--build", user / "b")
    run(user / "b/user", status=7)
