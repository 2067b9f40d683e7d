"""Plants wrong wrappers in copies of CCCL's headers, to show that the run-time tests catch them on a GPU."""

import multiprocessing
import os
import shutil
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cccl_conform.outcome import Code
from driving import CcclCopy

INSTRUCTIONS = "cuda/__ptx/instructions"
MODES = ("device", "nvrtc")


@dataclass(frozen=True)
class Fault:
    test: str  # the one that must catch it, from test/ptx/ on
    header: str  # from INSTRUCTIONS on
    old: str  # every occurrence is replaced
    new: str
    shows: str  # part of each failure's text, which starts with its kind, such as "value:" or "crash:"
    builds: tuple = ("optimised", "assertions", "debug")  # those in which it must fail

    @property
    def path(self):
        return f"test/ptx/{self.test}"

    def plant(self, original, directory):
        copy = CcclCopy(directory)
        for component in ("cuda", "nv"):
            shutil.copytree(original / component, directory / component, copy_function=shutil.copyfile)
        return copy.replace(f"{INSTRUCTIONS}/{self.header}", self.old, self.new)


class Planted:
    """Judges each fault of a table in a copy of its own, side by side, and their tests on the unchanged headers."""

    def __init__(self, driver, original, faults):
        """`original` is the directory that holds cuda/; `faults` maps names to Faults."""
        self._faults = faults
        judge = partial(driver.judge, gpu="required", expectations="none")
        workers = len(os.sched_getaffinity(0))
        self._sound = judge(*{fault.path for fault in faults.values()}, impl=original, workers=workers).values()
        with ProcessPoolExecutor(workers, multiprocessing.get_context("fork")) as pool:
            self._wrong = {name: pool.submit(_judge_copy, judge, original, fault) for name, fault in faults.items()}

    def assert_caught(self, name):
        fault = self._faults[name]
        sound = {outcome.mode: outcome for outcome in self._sound if outcome.path == fault.path}
        wrong = {outcome.mode: outcome for outcome in self._wrong[name].result()}
        for mode in MODES:
            assert sound[mode].code is Code.PASS, f"it fails without the fault:\n{sound[mode].describe()}"
            outcome = wrong[mode]
            # Not TIMEOUT, since every wait is bounded, and not a compile error, which would show nothing.
            assert (outcome.code, outcome.executed) == (Code.FAIL, True), outcome.describe()
            assert all(fault.shows in failure.text() for failure in outcome.failures), outcome.describe()
            assert {failure.build for failure in outcome.failures} >= set(fault.builds), outcome.describe()


def _judge_copy(judge, original, fault):
    with tempfile.TemporaryDirectory() as directory:
        return list(judge(fault.path, impl=fault.plant(original, Path(directory).resolve())).values())
