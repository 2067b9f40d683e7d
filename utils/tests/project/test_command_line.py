"""What all commands share: --help, the order of arguments, and one line for whatever stops them."""

import os
import pwd
import re
import signal
import subprocess

import pytest

from cccl_conform import cli
from cccl_conform.commands import defects
from gating import COMMAND, ENVIRONMENT, command_line


def in_a_shell(script, *arguments):
    """`script` starts the command line as "$@"."""
    return subprocess.run(
        ["sh", "-c", script, "sh", *COMMAND, *arguments], env=ENVIRONMENT, capture_output=True, text=True
    )


def assert_one_line(status, errors, text):
    [line] = errors.splitlines()
    assert (status, line.startswith("cccl-conform: error: "), text in line) == (2, True, True), line


def test_help_lists_the_users_commands_apart_from_the_maintainers(capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--help"])
    users, maintainers = (
        re.findall(r"^  ([a-z]+)  ", part, re.M) for part in capsys.readouterr().out.split("maintainers:")
    )
    assert users == ["audit", "run", "compare", "report", "defects", "nvrtc", "matrix", "merge", "doctor", "build"]
    assert maintainers == ["generate", "assemble", "completeness", "coverage", "benchmark", "mutate"]


@pytest.mark.parametrize(
    ("words", "name", "expected"),
    [
        ("compare 3.0 3.5 --modes nvrtc ptx/shr", "paths", ["ptx/shr"]),
        ("compare 3.0 --modes nvrtc 3.5 a -v b", "paths", ["a", "b"]),
        ("run a --std 20 b", "paths", ["a", "b"]),
        ("run -v -- -a", "paths", ["-a"]),
        ("nvrtc a.cu -I x b.cu -I y", "includes", ["x", "y"]),
        ("build a --for sm_90 b -o bundle c", "paths", ["a", "b", "c"]),
        ("mutate a --list b", "paths", ["a", "b"]),
        ("report a -v b", "files", ["a", "b"]),
        ("merge a --junit j b", "shards", ["a", "b"]),
    ],
)
def test_paths_may_follow_flags(words, name, expected):
    assert list(map(str, getattr(cli.parse(words.split())[1], name))) == expected


@pytest.mark.parametrize(
    "words", [[], ["ran"], ["--modes", "host"], *([name, "x", "--nonsense"] for name in cli.COMMANDS)]
)
def test_what_is_not_understood_is_refused(words):
    with pytest.raises(SystemExit, match="2"):
        cli.parse(words)


@pytest.mark.parametrize("words", ["compare {} 3.5", "run {}", "run --impl {}", "run --expectations {}", "nvrtc {}"])
def test_the_home_of_an_unknown_user_is_a_path_that_is_not_there(words):
    said = command_line(*words.format("~nobody-here/x").split())
    assert_one_line(said.status, said.err, "~nobody-here/x")


def test_a_user_without_a_home_is_told_where_to_put_the_cache(monkeypatch):
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    said = command_line("run", "ceil_div")
    assert_one_line(said.status, said.err, "XDG_CACHE_HOME")


@pytest.mark.parametrize(("redirection", "text"), [(">&-", "closed"), (">/dev/full", "No space left")])
def test_an_output_that_cannot_be_written_is_one_line(redirection, text):
    done = in_a_shell(f'"$@" {redirection}', "defects", "3.5")
    assert_one_line(done.returncode, done.stderr, text)


def test_a_pipe_without_a_reader_is_one_line():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "defects"], env=ENVIRONMENT, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert_one_line(done.returncode, done.stderr, "closed")


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_an_error_that_cannot_be_told_keeps_its_status(redirection):
    done = in_a_shell(f'"$@" {redirection}', "report", "nowhere.json")
    assert (done.returncode, done.stdout) == (2, "")


def test_too_little_memory_for_a_compiler_blames_nobody():
    done = in_a_shell('ulimit -v 100000; "$@"', "run", "ceil_div/values/two_by_uint_max.pass.cpp", "--cache=none")
    assert_one_line(done.returncode, done.stderr, "")


def test_a_lack_of_memory_is_one_line(monkeypatch):
    monkeypatch.setattr(defects, "main", lambda _: bytearray(1 << 62))
    said = command_line("defects")
    assert_one_line(said.status, said.err, "out of memory")


@pytest.mark.parametrize(("handler", "status"), [(signal.SIG_DFL, cli.INTERRUPTED), (signal.SIG_IGN, 0)])
def test_a_hang_up_interrupts_except_under_nohup(monkeypatch, handler, status):
    monkeypatch.setattr(defects, "main", lambda _: signal.raise_signal(signal.SIGHUP) or 0)
    previous = signal.signal(signal.SIGHUP, handler)
    try:
        assert command_line("defects").status == status
    finally:
        assert signal.signal(signal.SIGHUP, previous) == handler
