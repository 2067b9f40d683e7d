"""The tests that pass on a GPU also pass under compute-sanitizer's memcheck, so they owe nothing to stray accesses."""

import os
import shutil
import subprocess

import pytest

from cccl_conform.outcome import Code
from driving import ROOT

pytestmark = pytest.mark.gpu

WORKERS = len(os.sched_getaffinity(0))

READS_PAST_ITS_MEMORY = """
    // [ptx.ld] The byte after the scratch memory is mapped, so only memcheck objects.
    // LAUNCH: scratch=100

    #include "test_macros.h"

    int main(int, char**)
    {
      const volatile unsigned char* const bytes = test::scratch();
      CHECK(test::opaque(int{bytes[100]}) >= 0);
      return 0;
    }
"""


@pytest.fixture(scope="module")
def memcheck(driver, toolkit):
    sanitizer = shutil.which("compute-sanitizer", path=f"{toolkit.root / 'bin'}{os.pathsep}{os.environ['PATH']}")
    if not sanitizer:
        pytest.skip("needs compute-sanitizer")

    def run(*paths):
        lit = driver.lit_command(f"-j{WORKERS}", "-s", *paths, gpu="required", modes="device,nvrtc", timeout=600)
        command = [sanitizer, "--tool=memcheck", "--target-processes=all", "--error-exitcode=1", *lit]
        return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    return run


def test_memcheck_sees_a_stray_read(judge, memcheck, write_tests):
    directory = write_tests({"stray.pass.cpp": READS_PAST_ITS_MEMORY})
    assert [outcome.code for outcome in judge(directory, gpu="required").values()] == [Code.PASS] * 2
    finished = memcheck(directory)
    assert finished.returncode != 0
    assert "Invalid __global__ read of size 1" in finished.stdout


@pytest.mark.parametrize("area", ["ptx", "ceil_div", "offset_iterator"])
def test_passing_tests_are_clean(judge, memcheck, area):
    files = [path for path in (ROOT / "test" / area).rglob("*.pass.cpp") if ".compile." not in path.name]
    outcomes = judge(*files, gpu="required", modes="device,nvrtc", workers=WORKERS).values()
    # A known defect may well be a stray access.
    failing = {outcome.path for outcome in outcomes if outcome.failures}
    passing = {outcome.path for outcome in outcomes if outcome.code is Code.PASS} - failing
    assert passing
    finished = memcheck(*sorted(passing))
    assert finished.returncode == 0, finished.stdout
    assert "ERROR SUMMARY: 0 errors" in finished.stdout
