"""The tests that pass on a GPU also pass under compute-sanitizer's memcheck, so they owe nothing to stray accesses."""

import functools
import os
import re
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

    def run(*paths, impl=None):
        params = {"impl": impl, "gpu": "required", "modes": "device,nvrtc", "timeout": 600}
        lit = driver.lit_command(f"-j{WORKERS}", "-s", *paths, **params)
        command = [sanitizer, "--tool=memcheck", "--target-processes=all", "--error-exitcode=1", *lit]
        return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    return run


def test_memcheck_sees_a_stray_read(judge, memcheck, write_tests):
    directory = write_tests({"stray.pass.cpp": READS_PAST_ITS_MEMORY})
    assert [outcome.code for outcome in judge(directory, gpu="required").values()] == [Code.PASS] * 2
    finished = memcheck(directory)
    assert finished.returncode != 0
    assert "Invalid __global__ read of size 1" in finished.stdout


@functools.cache
def passing(judge, area, impl=None):
    """The run-time tests that fail nowhere, by their results. A known defect may well be a stray access."""
    files = [path for path in (ROOT / "test" / area).rglob("*.pass.cpp") if ".compile." not in path.name]
    outcomes = judge(*files, impl=impl, gpu="required", modes="device,nvrtc", workers=WORKERS).values()
    failing = {outcome.path for outcome in outcomes if outcome.failures}
    return [outcome.path for outcome in outcomes if outcome.code is Code.PASS and outcome.path not in failing]


def assert_clean(memcheck, results, impl=None):
    assert results
    finished = memcheck(*sorted(set(results)), impl=impl)
    print(finished.stdout)
    assert finished.returncode == 0
    assert "ERROR SUMMARY: 0 errors" in finished.stdout
    assert re.search(rf"Passed *: +{len(results)} ", finished.stdout)


@pytest.mark.parametrize("area", ["ceil_div", "offset_iterator", "ptx"])
def test_passing_tests_are_clean(judge, memcheck, area):
    assert_clean(memcheck, passing(judge, area))


def test_those_that_pass_only_on_the_newest_release_are_clean(judge, memcheck, release):
    newest, covered = release("3.5.0"), set(passing(judge, "ptx"))
    assert_clean(memcheck, [path for path in passing(judge, "ptx", newest) if path not in covered], newest)
