"""Hangs, dying compilers and Ctrl-C: each ends in a verdict that blames the right party, and leaves no process."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from cccl_conform.base.processes import status_of
from driving import ROOT
from specimens import SPECIMENS, runs, write_library

RIGHT = SPECIMENS["right.pass.cpp"].text
# It waits only with seed=2, so that a run with another seed can build it free of the short time limit.
ENDLESS = runs("CHECK(true); for (volatile bool on = test::seed() == 2; on;) {} return 0;", "TIMEOUT").text
# Each includes the next twice.
ENDLESS_HEADERS = {f"{n}.h": f'#include "{n + 1}.h"\n' * 2 if n < 40 else "\n" for n in range(41)}
MARK = "CCCL_CONFORM_TEST_MARK"


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    return write_library(tmp_path_factory.mktemp("library"))


def compiler_that(action, directory):
    """g++, but it runs `action` on any unit that names the culprit."""
    script = directory / "g++"
    script.write_text(f'#!/bin/sh\nif grep -qs culprit unit.cpp; then {action}; fi\nexec {shutil.which("g++")} "$@"\n')
    script.chmod(0o755)
    return script


def marked_processes(mark):
    """The names of the living processes that inherited this mark."""
    names = []
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if f"{MARK}={mark}\0".encode() in (process / "environ").read_bytes():
                names.append((process / "comm").read_text().strip())
        except OSError:
            continue
    return names


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def signal_past_the_main_thread(lit, number):
    """The system may hand a signal to any thread, and prefers the one whose number it is given."""
    processes = [int(each) for each in os.listdir("/proc") if each.isdigit()]
    for worker in [pid for pid in processes if (status := status_of(pid)) and status.parent == lit]:
        os.kill(worker, number)
    time.sleep(0.5)  # a last result would wake the main thread
    os.kill(max({int(each) for each in os.listdir(f"/proc/{lit}/task")} - {lit}), number)


def codes(outcomes):
    return {name: outcome.code.value for name, outcome in outcomes.items()}


def test_a_test_that_hangs_is_killed(judge, write_tests, library, monkeypatch, tmp_path):
    tests = write_tests({"endless.pass.cpp": ENDLESS, "neighbour.pass.cpp": RIGHT})
    monkeypatch.setenv(MARK, str(tmp_path))
    for isolate in (0, 1):
        judge(tests, impl=library, modes="host", isolate=isolate)
    outcomes = judge(tests, impl=library, modes="host", seed=2, timeout=2)
    assert codes(outcomes) == {"endless.pass.cpp/host": "TIMEOUT", "neighbour.pass.cpp/host": "PASS"}
    assert "the test was killed after 2 s" in outcomes["endless.pass.cpp/host"].describe()
    assert not marked_processes(tmp_path)


def test_a_compiler_that_hangs_is_killed_with_its_children(judge, write_tests, library, monkeypatch, tmp_path):
    tests = write_tests({"hangs.compile.pass.cpp": "int culprit;\n", "neighbour.compile.pass.cpp": "int other;\n"})
    monkeypatch.setenv(MARK, str(tmp_path))
    outcomes = judge(tests, impl=library, modes="host", timeout=2, cxx=compiler_that("sleep 200", tmp_path))
    assert codes(outcomes) == {"hangs.compile.pass.cpp/host": "TIMEOUT", "neighbour.compile.pass.cpp/host": "PASS"}
    assert wait_until(lambda: not marked_processes(tmp_path), 10)


@pytest.mark.parametrize("mode", ["device", "nvrtc"])
def test_a_device_compiler_that_hangs_is_killed(judge, write_tests, library, mode):
    tests = write_tests({**ENDLESS_HEADERS, "hangs.fail.cpp": 'x; // expected-error {{x}}\n#include "0.h"\n'})
    assert codes(judge(tests, impl=library, modes=mode, timeout=2)) == {f"hangs.fail.cpp/{mode}": "TIMEOUT"}


@pytest.mark.parametrize(
    "death",
    ["kill -KILL $$", "echo 'g++: fatal error: Killed signal terminated program cc1plus' >&2; exit 1"],
    ids=["driver", "front end"],
)
def test_a_compiler_killed_from_outside_blames_nobody(judge, write_tests, library, tmp_path, death):
    tests = write_tests(
        {
            "killed.compile.pass.cpp": "int culprit;\n",
            "killed.fail.cpp": "culprit; // expected-error {{culprit}}\n",
            "neighbour.compile.pass.cpp": "int other;\n",
        }
    )
    assert codes(judge(tests, impl=library, modes="host", cxx=compiler_that(death, tmp_path))) == {
        "killed.compile.pass.cpp/host": "UNRESOLVED",
        "killed.fail.cpp/host": "UNRESOLVED",
        "neighbour.compile.pass.cpp/host": "PASS",
    }


def test_a_compiler_that_succeeds_without_compiling_passes_nothing(judge, write_tests, library, tmp_path):
    tests = write_tests({"idle.pass.cpp": f"{RIGHT}int culprit;\n"})
    outcomes = judge(tests, impl=library, modes="host", cxx=compiler_that("exit 0", tmp_path))
    assert codes(outcomes) == {"idle.pass.cpp/host": "UNRESOLVED"}


@pytest.mark.parametrize(
    "stop",
    [signal.SIGINT, signal.SIGTERM, pytest.param(signal.SIGHUP, marks=pytest.mark.slow)],
    ids=["Ctrl-C", "SIGTERM", "SIGHUP"],
)
@pytest.mark.parametrize("front", ["lit", "lit, in another thread", "run -j1", "run -j3"])
def test_an_interrupted_run_leaves_nothing_behind(driver, write_tests, library, tmp_path, front, stop):
    tests = write_tests(
        {
            "a.compile.pass.cpp": "// MODES: nvrtc\n" + "struct HeavySoThatItsRunnerStartsFirst;\n" * 200,
            "hangs.compile.pass.cpp": "// MODES: host\nint culprit;\n",
            "other.compile.pass.cpp": "// MODES: host\n#define ALONE\nint culprit;\n",
        }
    )
    (tmp_path / "tmp").mkdir()
    params = {"impl": library, "modes": "host,nvrtc", "cxx": tmp_path.parent / "hanging" / "g++"}
    if not params["cxx"].exists():
        params["cxx"].parent.mkdir()
        compiler_that("sleep 200", params["cxx"].parent)
    if front.startswith("lit"):
        command = driver.lit_command("-j3", tests, **params)
    else:
        flags = [f"--{name}={value}" for name, value in driver.params(**params).items()]
        command = [sys.executable, "-m", "cccl_conform", *front.split(), *flags, tests]
    run = subprocess.Popen(
        command,
        env={**os.environ, MARK: str(tmp_path), "TMPDIR": str(tmp_path / "tmp"), "PYTHONPATH": str(ROOT / "utils")},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        # A shell starts its background jobs with SIGINT ignored, and that is inherited.
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
    )
    try:
        assert wait_until(lambda: "sleep" in marked_processes(tmp_path) or run.poll() is not None)
        assert run.poll() is None
        if front.endswith("thread"):
            signal_past_the_main_thread(run.pid, stop)
        else:
            os.killpg(run.pid, stop)  # as a terminal or a CI service does
        assert run.wait(60) != 0
    finally:
        with contextlib.suppress(ProcessLookupError):
            if run.poll() is None:
                os.killpg(run.pid, signal.SIGKILL)
    assert wait_until(lambda: not marked_processes(tmp_path), 10), marked_processes(tmp_path)
    assert not list((tmp_path / "tmp").glob("cccl-conform-*"))
