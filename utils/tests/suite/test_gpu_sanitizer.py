"""The tests that pass on a GPU also pass under compute-sanitizer's memcheck, so they owe nothing to stray accesses."""

import functools
import json
import os
import shutil
import subprocess
import sys

import pytest

from cccl_conform.model.kinds import Code
from cccl_conform.model.settings import as_flags
from driving import ROOT

pytestmark = pytest.mark.gpu

MODES = "device,nvrtc"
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
def memcheck(driver, gpu, toolkit, tmp_path_factory):
    """Gives the finished process and the codes. The tests come from a bundle, so that no compiler is sanitized."""
    sanitizer = shutil.which("compute-sanitizer", path=f"{toolkit.root / 'bin'}{os.pathsep}{os.environ['PATH']}")
    if not sanitizer:
        pytest.skip("needs compute-sanitizer")

    def run(*paths, impl=None):
        directory = tmp_path_factory.mktemp("memcheck")
        bundle, report = directory / "bundle", directory / "results.json"
        flags = as_flags(driver.params(impl=impl, modes=MODES, gpu=None))
        ours = [sys.executable, "-m", "cccl_conform"]
        subprocess.run([*ours, "build", f"--for={gpu.target}", "-o", bundle, *flags, *paths], cwd=ROOT, check=True)
        command = [sanitizer, "--tool=memcheck", "--target-processes=all", "--error-exitcode=1"]
        command += [*ours, "run", "-j1", f"--from={bundle}", f"--json={report}"]
        finished = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        print(finished.stdout)
        return finished, {
            (each["path"], each["mode"]): each["code"] for each in json.loads(report.read_text())["results"]
        }

    return run


def test_memcheck_sees_a_stray_read(judge, memcheck, write_tests):
    directory = write_tests({"stray.pass.cpp": READS_PAST_ITS_MEMORY})
    assert [outcome.code for outcome in judge(directory, gpu="required").values()] == [Code.PASS] * 2
    finished, _ = memcheck(directory)
    assert finished.returncode != 0
    assert "Invalid __global__ read of size 1" in finished.stdout


@functools.cache
def passing(judge, impl=None):
    """The results of the run-time tests that fail nowhere. A known defect may well be a stray access."""
    files = [path for path in (ROOT / "test").rglob("*.pass.cpp") if ".compile." not in path.name]
    outcomes = judge(*files, impl=impl, gpu="required", modes=MODES, workers=WORKERS).values()
    failing = {outcome.path for outcome in outcomes if outcome.failures}
    return {(each.path, each.mode) for each in outcomes if each.code is Code.PASS and each.path not in failing}


def assert_clean(memcheck, results, impl=None):
    assert results
    finished, codes = memcheck(*sorted({path for path, _ in results}), impl=impl)
    assert finished.returncode == 0
    assert "ERROR SUMMARY: 0 errors" in finished.stdout
    assert {codes[result] for result in results} == {"PASS"}


def test_passing_tests_are_clean(judge, memcheck):
    assert_clean(memcheck, passing(judge))


def test_those_that_pass_only_on_the_newest_release_are_clean(judge, memcheck, release):
    assert_clean(memcheck, passing(judge, release("3.5.0")) - passing(judge), release("3.5.0"))
