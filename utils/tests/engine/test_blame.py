"""Real faults of the machine: each gives exit status 2, is forgotten afterwards, and never enters a baseline."""

import contextlib
import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from driving import write_files, write_tiny_cccl
from gating import COMMAND, ENVIRONMENT, command_line

GXX = shutil.which("g++")
RUNS = '#include <cuda/deep>\n#include "test_macros.h"\nint main(int, char**) {{ CHECK(true); {} return 0; }}\n'
# Thirty files are open at once.
DEEP = {f"cuda/deep{n or ''}": f"#include <cuda/deep{n + 1}>\n" if n < 30 else "\n" for n in range(31)}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return write_tiny_cccl(tmp_path_factory.mktemp("library"), DEEP)


@pytest.fixture
def gate(library, tmp_path, build_cache):
    """gate(test, mode, *flags): the words of a command that judges one test, and would write a baseline."""

    def words(text, mode, *flags):
        tests = write_files(tmp_path / "tests", {"t.pass.cpp": text})
        common = [f"--impl={library}", f"--modes={mode}", f"--cache={build_cache}", "--gpu=off", "-j1"]
        common.append("--emulate=off")
        return ["run", str(tests), *common, f"--write-expectations={tmp_path / 'baseline.toml'}", *map(str, flags)]

    yield words
    baseline = tmp_path / "baseline.toml"
    assert not baseline.exists() or "[[defect]]" not in baseline.read_text()


def shell(script, words, prefix=()):
    """`script` runs the command as "$@"."""
    command = [*prefix, "bash", "-c", script, "bash", *COMMAND, *words]
    return subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True)


def script(path, text):
    write_files(path.parent, {path.name: f"#!/bin/sh\n{text}\n"})
    path.chmod(0o755)
    return path


def assert_not_judged(status, output):
    assert (status, "does not conform" in output, "Traceback" in output) == (2, False, False), output


@pytest.fixture
def on_tmpfs(tmp_path):
    """on_tmpfs(size, words): with TMPDIR on a file system of that size, which only this command sees."""
    small = tmp_path / "small"
    small.mkdir()
    if subprocess.run(["unshare", "-rm", "mount", "-t", "tmpfs", "tmpfs", small], capture_output=True).returncode:
        pytest.skip("needs to mount a tmpfs in a user namespace")
    mounting = f'mount -t tmpfs -o size={{}} tmpfs {small} && TMPDIR={small} "$@"'
    return lambda size, words: shell(mounting.format(size), words, ["unshare", "-rm"])


def test_a_tiny_temporary_directory_is_refused(gate, on_tmpfs):
    ran = on_tmpfs("1m", gate(RUNS.format(""), "device"))
    assert_not_judged(ran.returncode, ran.stdout + ran.stderr)
    assert "set TMPDIR" in ran.stderr


@pytest.mark.parametrize(("mode", "left"), [("host", "0"), ("host", "20K"), ("device", "20K"), ("device", "1200K")])
def test_a_disk_that_fills_up_during_the_run_blames_nobody(gate, on_tmpfs, tmp_path, mode, left):
    fill = f"cat /dev/zero >{tmp_path}/small/ballast 2>/dev/null; truncate -s -{left} {tmp_path}/small/ballast"
    cxx = script(tmp_path / "g++", f'case "$*" in *unit.c*) {fill};; esac\nexec {GXX} "$@"')
    ran = on_tmpfs("80m", gate(RUNS.format(""), mode, f"--cxx={cxx}"))
    assert_not_judged(ran.returncode, ran.stdout + ran.stderr)
    assert "unresolved" in ran.stdout


@pytest.mark.parametrize(
    ("limit", "mode"), [("-n 12", "nvrtc"), ("-n 24", "nvrtc"), ("-f 8", "host"), ("-f 8", "device")]
)
def test_a_ulimit_blames_nobody_and_is_not_remembered(gate, limit, mode):
    words = gate(RUNS.format(""), mode)
    command_line("doctor", *(word for word in words if word.startswith(("--impl", "--modes", "--cache"))))
    ran = shell(f'ulimit {limit}; "$@"', words)
    assert_not_judged(ran.returncode, ran.stdout + ran.stderr)
    assert ("1 passed" if mode == "host" else "1 compiled only") in command_line(*words).out


def descendants_named(name, mark):
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if (process / "comm").read_text().startswith(name) and mark.encode() in (process / "environ").read_bytes():
                yield int(process.name), os.readlink(process / "cwd")
        except OSError:
            continue


@pytest.mark.parametrize("number", [signal.SIGKILL, pytest.param(signal.SIGTERM, marks=pytest.mark.slow)])
@pytest.mark.parametrize("tool", ["cc1plus", "cudafe++", "cicc", "nvcc"])
def test_a_real_tool_that_is_killed_blames_nobody(gate, tmp_path, tool, number):
    text = "// WHOLE_PROGRAM:\n" + RUNS.format("")
    words = gate(text, "device")
    run = subprocess.Popen(
        [*COMMAND, *words], env={**ENVIRONMENT, "MARK": str(tmp_path)}, stdout=subprocess.PIPE, text=True
    )
    killed = False
    while run.poll() is None:
        for pid, directory in descendants_named(tool, f"MARK={tmp_path}\0"):
            if os.path.exists(f"{directory}/unit.cu"):  # and not while the compilers are being asked who they are
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, number)
                    killed = True
        time.sleep(0.005)
    assert killed
    assert_not_judged(run.returncode, run.stdout.read())


@pytest.mark.parametrize("number", ["KILL", "TERM", "SEGV"])
@pytest.mark.parametrize("tool", ["as", "ld"])
def test_an_assembler_or_linker_that_is_killed_blames_nobody(gate, tmp_path, tool, number):
    script(tmp_path / "tools" / tool, f"kill -{number} $$")
    said = command_line(*gate(RUNS.format(""), "host", f"--cxx=g++ -B{tmp_path}/tools"))
    assert_not_judged(said.status, said.out)


@pytest.mark.parametrize("number", ["SIGKILL", "SIGTERM", "SIGHUP", "SIGXCPU", "SIGXFSZ"])
def test_a_test_that_is_killed_from_outside_blames_nobody(gate, number):
    said = command_line(
        *gate("#include <signal.h>\n" + RUNS.format(f"signal({number}, SIG_DFL); raise({number});"), "host")
    )
    assert_not_judged(said.status, said.out)


@pytest.mark.parametrize(
    "trouble",
    [
        "echo '/usr/bin/ld: cannot find -lstdc++' >&2; exit 1",
        'echo "t.o: undefined reference to \\`std::terminate()\'" >&2; exit 1',
        "echo '/usr/include/c++/99/tuple:7:1: error: expected unqualified-id' >&2; exit 1",
        "echo 'unit.cpp:3:1: fatal error: error writing to /tmp/a.s: Disk quota exceeded' >&2; exit 1",
        "exit 3",
    ],
)
def test_an_error_that_leads_to_neither_test_nor_implementation_blames_nobody(gate, tmp_path, trouble):
    cxx = script(tmp_path / "g++", f'case "$*" in *unit.cpp*) {trouble};; esac\nexec {GXX} "$@"')
    said = command_line(*gate(RUNS.format(""), "host", f"--cxx={cxx}"))
    assert_not_judged(said.status, said.out)


def test_a_time_out_in_the_second_build_blames_nobody(gate, tmp_path):
    cxx = script(tmp_path / "g++", f'case "$*" in *ENABLE_ASSERTIONS*) sleep 200;; esac\nexec {GXX} "$@"')
    command_line(*gate(RUNS.format(""), "host", f"--cxx={cxx}"))
    text = "// BUILDS: optimised, assertions\n" + RUNS.format("")
    said = command_line(*gate(text, "host", f"--cxx={cxx}", "--timeout=3"))
    assert_not_judged(said.status, said.out)
    assert "try a larger --timeout" in said.out


@pytest.mark.parametrize("mode", ["host", "device", "nvrtc"])
def test_what_the_implementation_lacks_is_still_its_fault(judge, write_tests, library, mode):
    undefined = "#ifdef __CUDACC__\n__device__\n#endif\nvoid undefined();\n" + RUNS.format("undefined();")
    tests = write_tests({"header.compile.pass.cpp": "#include <cuda/absent>\n", "symbol.pass.cpp": undefined})
    assert {outcome.code for outcome in judge(tests, impl=library, modes=mode).values()} == {"FAIL"}
