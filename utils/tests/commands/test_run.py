"""`cccl-conform run` from end to end, on an implementation so small that it compiles in a blink."""

import os
import pty
import signal
import subprocess
import time
from xml.etree import ElementTree

import pytest

from cccl_conform.base.errors import ConformError
from cccl_conform.model.results import Results
from cccl_conform.testfiles import lookup
from driving import ROOT, write_files
from gating import ALWAYS_ADDS, COMMAND, ENVIRONMENT, RIGHT, ROUNDS_DOWN, TINY_TESTS, command_line, tiny_cccl


@pytest.fixture(scope="module")
def tests(write_tests):
    return write_tests(TINY_TESTS)


@pytest.fixture(scope="module")
def flags(tmp_path_factory, build_cache):
    """flags(quotient): what judges an implementation with that formula."""
    trees = {text: tiny_cccl(tmp_path_factory.mktemp("cccl"), text) for text in (RIGHT, ROUNDS_DOWN, ALWAYS_ADDS, "0")}
    return lambda quotient: [f"--impl={trees[quotient]}", "--modes=host", f"--cache={build_cache}", "-j1"]


@pytest.fixture
def run(tests, flags):
    return lambda quotient, *extra: command_line("run", tests, *flags(quotient), *extra)


def test_a_sound_implementation_conforms(run):
    said = run(RIGHT)
    assert (said.status, said.err) == (0, "")
    assert "cccl 3.0.1: 3 passed\n" in said.out


def test_a_bug_is_one_finding_in_every_report(run, tmp_path):
    files = {name: tmp_path / "new" / name for name in ("json", "junit", "markdown", "html")}
    said = run(ROUNDS_DOWN, *(f"--{name}={path}" for name, path in files.items()))
    assert said.status == 1
    for text in (said.out, files["markdown"].read_text(), files["html"].read_text()):
        assert "does not conform: 1 new finding" in text
    assert ElementTree.parse(files["junit"]).getroot().get("failures") == "2"
    assert said.out.endswith(command_line("report", files["json"]).out)


def test_compare_runs_two_implementations_or_follows_a_file(run, tests, flags, tmp_path):
    (old, *common), (new, *_) = (
        [flag.removeprefix("--impl=") for flag in flags(each)] for each in (RIGHT, ROUNDS_DOWN)
    )
    said = command_line("compare", old, new, tests, *common)
    assert (said.status, said.out.splitlines()[-1]) == (1, f"Moving from {old} to {new} is not safe: 1 regression")
    run(RIGHT, "--json", tmp_path / "old.json")
    assert command_line("compare", tmp_path / "old.json", new, *common[1:]).status == 1


def test_a_malformed_test_cannot_be_judged(flags, write_tests, tests):
    said = command_line("run", tests, write_tests({"a.pass.cpp": "// REQUIRE: cccl-3.0\n"}), *flags(RIGHT))
    assert said.status == 2
    assert "unknown directive REQUIRE" in said.out


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        (["--std=14"], "std=14: expected one of 17, 20"),
        (["--impl="], "parameter impl has no value"),
        (["--impl=nowhere"], "does not exist"),
        (["--json=."], "it is a directory"),
        (["--json=a", "--html=a"], "--html would overwrite a"),
        (["--expectations=a", "--json=a"], "--json would overwrite a"),
        (["--write-expectations=a", "--expectations=b"], "leave out --expectations"),
        (["--from=a"], "a bundle is run whole"),
    ],
)
def test_a_mistake_is_reported_before_anything_runs(run, extra, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = run(RIGHT, *extra)
    assert (said.status, said.out, list(tmp_path.iterdir())) == (2, "", [])
    assert message in said.err


def test_paths_mean_the_same_everywhere(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"ceil_div/a.pass.cpp": "", "own/a.pass.cpp": ""}))
    names = ["ceil_div", "test/ptx/bfind/", "ptx/sh[lr]", "./ceil_div", "own", "test"]
    suite = [ROOT / "test" / name for name in ("ceil_div", "ptx/bfind", "ptx/shl", "ptx/shr")]
    found = [path.resolve() for path in lookup.paths_of(names)]
    assert found == [*suite, tmp_path / "ceil_div", tmp_path / "own", ROOT / "test"]
    with pytest.raises(ConformError, match="did you mean 'ptx/bfind'"):
        lookup.paths_of(["ptx/bfnd"])


def test_a_forks_baseline_excuses_what_it_saw_and_nothing_else(run, tmp_path):
    known = tmp_path / "known.toml"
    first = run(ROUNDS_DOWN, "--write-expectations", known)
    assert (first.status, first.out.splitlines()[-1]) == (1, f"{known}: added 2 failing tests, dropped 0 fixed tests")
    assert "include_shipped = true" in known.read_text()

    statuses = {quotient: run(quotient, "--expectations", known) for quotient in (ROUNDS_DOWN, RIGHT, "0")}
    assert [said.status for said in statuses.values()] == [0, 0, 1]
    assert "Known defects that are now fixed" in statuses[RIGHT].out
    assert "remainder.pass.cpp" in run("0", "--expectations", known, "-v").out.partition("Known defects:")[0]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_rewriting_a_baseline_keeps_the_users_entries_and_comments(run, tests, tmp_path, newline):
    known = tmp_path / "known.toml"
    run(ROUNDS_DOWN, "--write-expectations", known)
    own = f"""
# Ours, and staying.
[[defect]]  # really
implementation='cccl'
reason   = "hand-written"
fails_with = ["failed"]
tests = ["{tests}/small.pass.cpp"]  # for now
"""
    known.write_bytes(f"# Top.\n{known.read_text()}{own}".replace("\n", newline).encode())
    before = known.read_bytes()
    assert run(ROUNDS_DOWN, "--write-expectations", known).status == 0
    assert known.read_bytes() == before

    said = run(ALWAYS_ADDS, "--write-expectations", known)
    assert said.out.endswith("added 1 failing test, dropped 2 fixed tests\n")
    after = known.read_bytes().decode()
    assert after.startswith(f"# Top.{newline}")
    assert own.replace("\n", newline) in after
    assert ("remainder" in after, "exact" in after, after.count("[[defect]]")) == (False, True, 2)
    assert run(ALWAYS_ADDS, "--expectations", known).status == 0


def test_a_baseline_is_not_written_from_a_doubtful_run(flags, write_tests, tmp_path):
    malformed = write_tests({**TINY_TESTS, "a.pass.cpp": ""})
    said = command_line("run", malformed, *flags(ROUNDS_DOWN), "--write-expectations", tmp_path / "known.toml")
    assert (said.status, list(tmp_path.iterdir())) == (2, [])


def test_a_terminal_sees_progress(tests, flags):
    ours, theirs = pty.openpty()
    subprocess.run([*COMMAND, "run", tests, *flags(RIGHT)], stderr=theirs, env=ENVIRONMENT, check=True)
    shown = os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
    assert b"0/3 results" in shown
    assert shown.endswith(b"\r\x1b[K")


@pytest.mark.parametrize(("number", "jobs"), [(signal.SIGINT, "-j1"), (signal.SIGTERM, "-j2")])
def test_an_interruption_leaves_no_process_no_litter_and_no_pass(flags, write_tests, tmp_path, number, jobs):
    started = tmp_path / "started"
    sleeper = f"""
        #include <unistd.h>
        #include "test_macros.h"
        int main(int, char**)
        {{
          FILE* file = fopen("{started}", "w");
          fprintf(file, "%d", getpid());
          fclose(file);
          sleep(600);
          return 0;
        }}
    """
    scratch = write_files(tmp_path / "scratch", {"kept": ""})
    command = [*COMMAND, "run", write_tests({**TINY_TESTS, "sleeps.pass.cpp": sleeper}), *flags(RIGHT), jobs]
    with subprocess.Popen(
        [*command, "--json", tmp_path / "cut.json"],
        env={**ENVIRONMENT, "TMPDIR": str(scratch)},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not (started.exists() and started.read_text()):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(number)
        assert (process.stderr.read(), process.wait()) == (b"cccl-conform: interrupted\n", 130)
    state = subprocess.run(["cat", f"/proc/{started.read_text()}/cmdline"], capture_output=True).stdout
    assert (state, os.listdir(scratch)) == (b"", ["kept"])
    assert len(Results.read(tmp_path / "cut.json").owed) == 4
    assert command_line("report", tmp_path / "cut.json").status == 2
