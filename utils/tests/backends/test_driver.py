"""The real runner on a mock driver: only what a kernel can cause is held against the implementation."""

import fcntl

import pytest

from driving import write_files, write_tiny_cccl
from gating import command_line
from mock_driver import build_mock_driver

RUNS = '#include "test_macros.h"\nint main(int, char**) { CHECK(true); return 0; }\n'


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    directory = build_mock_driver(tmp_path_factory.mktemp("mock"))
    write_tiny_cccl(directory / "cccl")
    # A macro makes each a batch of its own, and so gives every worker a turn.
    return write_files(directory, {f"tests/{name}.pass.cpp": f"#define ALONE\n{RUNS}" for name in "abcd"})


@pytest.fixture
def run(project, build_cache, monkeypatch):
    def run(*flags, **behaviour):
        monkeypatch.setenv("LD_LIBRARY_PATH", str(project))
        for name, value in behaviour.items():
            monkeypatch.setenv(f"MOCK_{name.upper()}", str(value))
        common = [f"--impl={project / 'cccl'}", "--modes=nvrtc", f"--cache={build_cache}", "-j1"]
        return command_line("run", project / "tests", *common, *flags)

    return run


@pytest.mark.parametrize(
    ("error", "status"),
    [
        ("", 0),
        ("CUDA_ERROR_ILLEGAL_ADDRESS", 1),
        ("CUDA_ERROR_MISALIGNED_ADDRESS", 1),
        ("CUDA_ERROR_LAUNCH_TIMEOUT", 2),
        ("CUDA_ERROR_ECC_UNCORRECTABLE", 2),
        ("CUDA_ERROR_OF_A_LATER_DRIVER", 2),
    ],
)
def test_an_error_is_blamed_only_if_a_kernel_can_cause_it(run, error, status):
    said = run("--gpu=required", error=error)
    assert (said.status, error in said.out) == (status, True)


def test_a_slow_gpu_is_no_failure(run):
    run()  # builds, free of the short limit
    said = run("--timeout=1", "-j4", milliseconds=60_000)
    assert (said.status, "try a larger --timeout" in said.out) == (2, True)


def test_a_driver_that_is_older_than_the_toolkit_is_named(run):
    line = "the driver, for CUDA 11.4, is too old for CUDA"
    said = run("--emulate=off", cuda=11040)
    assert line in said.out and "4 compiled only" in said.out
    said = run("--gpu=required", cuda=11040)
    assert (said.status, line in said.err) == (2, True)


def test_a_gpu_that_allows_one_context_runs_everything(run, tmp_path):
    said = run("--gpu=required", "-j4", one_context=tmp_path / "context", milliseconds=300)
    assert (said.status, "4 passed" in said.out) == (0, True), said.out


def test_a_context_that_another_program_holds_blames_nobody(run, tmp_path):
    with (tmp_path / "context").open("w") as context:
        fcntl.flock(context, fcntl.LOCK_EX)
        said = run("--gpu=required", one_context=tmp_path / "context")
    assert (said.status, "CUDA_ERROR_DEVICE_UNAVAILABLE" in said.out) == (2, True)
