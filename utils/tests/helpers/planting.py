"""Plants wrong wrappers in copies of CCCL's headers, to show that the run-time tests catch them on a GPU."""

import multiprocessing
import os
import shutil
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from cccl_conform.model.kinds import Code
from driving import CcclCopy

INSTRUCTIONS = "cuda/__ptx/instructions"
MODES = ("device", "nvrtc")


@dataclass(frozen=True)
class Fault:
    test: str  # the one that must catch it, from test/ptx/ on
    header: str  # from INSTRUCTIONS on
    old: str  # every occurrence is replaced
    new: str
    shows: str  # part of the text of each build's first failure
    builds: tuple = ("optimised", "assertions", "debug")  # those in which it must fail

    @property
    def path(self):
        return f"test/ptx/{self.test}"

    def meets(self, other):
        return self.header == other.header or Path(self.test).parent == Path(other.test).parent

    def plant(self, original, directory):
        """`original` is the directory that holds cuda/. A copy that is already in `directory` gets one more fault."""
        for component in ("cuda", "nv"):
            if not (directory / component).exists():
                shutil.copytree(original / component, directory / component, copy_function=shutil.copyfile)
        return CcclCopy(directory).replace(f"{INSTRUCTIONS}/{self.header}", self.old, self.new)


class Planted:
    """Judges the tests of a table of faults, by name, both with their faults and on the unchanged headers."""

    def __init__(self, driver, original, faults):
        self._faults = faults
        judge = partial(driver.judge, gpu="required", expectations="none")
        workers = len(os.sched_getaffinity(0))
        with (
            tempfile.TemporaryDirectory() as scratch,
            ProcessPoolExecutor(workers, multiprocessing.get_context("fork")) as pool,
        ):

            def start(impl, some):
                paths = {fault.path for fault in some}
                return {mode: pool.submit(judge, *paths, impl=impl, modes=mode) for mode in MODES}

            self._sound = start(original, faults.values())
            self._wrong = {}
            for index, group in enumerate(_groups(faults.values())):
                copy = Path(scratch, str(index)).resolve()
                for fault in group:
                    fault.plant(original, copy)
                self._wrong |= dict.fromkeys(group, start(copy, group))

    def assert_caught(self, name):
        fault = self._faults[name]
        for mode in MODES:
            sound, wrong = (_outcome(run[mode], fault) for run in (self._sound, self._wrong[fault]))
            assert sound.code is Code.PASS, f"it fails without the fault:\n{sound.describe()}"
            # Not TIMEOUT, since every wait is bounded, and not a compile error, which would show nothing.
            assert (wrong.code, wrong.executed) == (Code.FAIL, True), wrong.describe()
            assert all(fault.shows in failure.text() for failure in wrong.failures if not failure.further), (
                wrong.describe()
            )
            assert {failure.build for failure in wrong.failures} >= set(fault.builds), wrong.describe()


def _groups(faults):
    """Faults of different families share a copy, so that their tests share a compilation."""
    groups = []
    for fault in faults:
        group = next((group for group in groups if not any(map(fault.meets, group))), None)
        if group is None:
            groups.append([fault])
        else:
            group.append(fault)
    return groups


def _outcome(run, fault):
    return next(outcome for outcome in run.result().values() if outcome.path == fault.path)
