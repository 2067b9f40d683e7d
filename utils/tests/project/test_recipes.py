"""Runs the commands of the guide's main pages. A command that would take the whole suite is given a few tests."""

import re
import shlex
import subprocess

import pytest

from driving import ROOT, write_files
from gating import COMMAND, ENVIRONMENT, ROUNDS_DOWN, TINY_TESTS, tiny_cccl

KERNEL = """
    #include <cuda/ptx>
    // Not instantiated, so it compiles for any target.
    template <class... T> __device__ void multiply(T... a) { cuda::ptx::tcgen05_mma(a...); }
    __global__ void kernel(unsigned* out) { *out = cuda::ptx::get_sreg_laneid(); }
"""


def blocks(page, language="sh"):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs/guide" / page).read_text(), re.DOTALL)


@pytest.fixture
def shell(tmp_path, build_cache):
    write_files(tmp_path, {"src/kernel.cu": KERNEL})

    def run(script, *narrowing):
        """`narrowing` goes after the command's name, or after the two names that `compare` takes."""
        words = shlex.join([*map(str, narrowing), "-j1", f"--cache={build_cache}"])
        script = re.sub(r"cccl-conform (run|nvrtc|compare \S+ \S+)", lambda match: f"{match[0]} {words}", script)
        script = re.sub(r"\bcccl-conform(?= )", shlex.join(COMMAND), script)
        return subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=ENVIRONMENT, capture_output=True, text=True)

    return run


def test_gate_a_fork(shell, tmp_path, write_tests):
    narrowing = (write_tests(TINY_TESTS), "--modes=host")
    record, gate, *_ = blocks("gate-a-fork.md")
    tiny_cccl(tmp_path / "my-cccl", ROUNDS_DOWN)
    assert shell(record + gate, *narrowing).returncode == 0
    assert "conforms, apart from 1 known defect" in (tmp_path / "summary.md").read_text()
    tiny_cccl(tmp_path / "my-cccl", "0")
    assert shell(gate, *narrowing).returncode == 1


@pytest.mark.parametrize("flags", [[], pytest.param(["--expectations=none"], marks=pytest.mark.slow)])
def test_check_an_upgrade(shell, flags):
    compare, look = blocks("upgrade.md")
    forms = ["ptx/tcgen05_mma/tcgen05_mma.i8.cta*", "ptx/tcgen05_mma/*_b[01]_fill.cta_group_1.i8.compile*"]
    finished = shell(compare, *forms, "--modes=nvrtc", *flags)
    assert finished.returncode == 1, finished.stderr
    assert finished.stdout.endswith("is not safe: 1 regression, 1 in what you use\n")
    assert "your sources name tcgen05_mma: src/kernel.cu:3" in finished.stdout
    assert "ptx/tcgen05_mma/" in shell(look).stdout


@pytest.mark.slow
def test_check_nvrtc(shell, tmp_path):
    suite, own, _ = blocks("nvrtc.md")
    assert shell(suite, "headers/cuda_ptx*").stdout.endswith("conforms\n")
    write_files(tmp_path, {"kernel.cu": blocks("nvrtc.md", "cpp")[0]})
    assert "COMPILED: kernel.cu" in shell(own).stdout


def test_prove_a_function(shell, tmp_path, driver):
    [test], [command] = blocks("proofs.md", "cpp"), blocks("proofs.md")
    for text, status in ((test, 1), (test.replace("(low + high) / 2", "low + (high - low) / 2"), 0)):
        write_files(tmp_path, {"my-proofs/midpoint.compile.pass.cpp": text})
        finished = shell(command.replace(" ./my-proofs", ""), "./my-proofs", f"--emulator={driver.emulator}")
        assert finished.returncode == status, finished.stdout + finished.stderr
        assert ("a proof found a wrong result: midpoint(" if status else "1 passed") in finished.stdout


def test_add_a_test(shell, tmp_path):
    write_files(tmp_path, {"my-tests/exact.pass.cpp": blocks("own-tests.md", "cpp")[0]})
    finished = shell(blocks("own-tests.md")[0].replace(" ./my-tests", ""), "./my-tests")
    assert (finished.returncode, "1 passed" in finished.stdout) == (0, True), finished.stderr


@pytest.mark.parametrize("page", ["first-run.md", "failures.md"])
def test_a_page_quotes_what_its_command_prints(shell, release, page):
    command = blocks(page)[0].replace("--impl 3.0.1", "")
    printed = shell(command, "--gpu=off", f"--impl={release('3.0.1')}").stdout
    text = (ROOT / "docs/guide" / page).read_text()
    [finding] = re.findall(r"^```\n((?:Known defects|New failures):.*?)```", text, re.DOTALL | re.MULTILINE)
    pieces = re.split(r"cccl-conform|\.\.\.", finding)  # a run names the command as it was started
    assert re.search(".*".join(map(re.escape, pieces)), printed), printed
