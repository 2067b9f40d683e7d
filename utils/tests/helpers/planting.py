"""Plants wrong wrappers in copies of CCCL's headers, to show that the run-time tests catch them."""

import multiprocessing
import os
import shutil
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pytest

from cccl_conform.model.kinds import Code
from driving import CcclCopy

INSTRUCTIONS = "cuda/__ptx/instructions"


@dataclass(frozen=True)
class Way:
    """How the tests are run."""

    emulated: bool
    modes: tuple = ("device", "nvrtc")
    builds: tuple = ()  # all of them


WAYS = [
    pytest.param(Way(emulated=False), marks=pytest.mark.gpu, id="GPU"),
    pytest.param(Way(emulated=True), marks=pytest.mark.slow, id="emulator"),
    pytest.param(Way(emulated=True, modes=("nvrtc",), builds=("optimised",)), id="emulator, briefly"),
]


@dataclass(frozen=True)
class Fault:
    test: str  # the one that must catch it, from test/ptx/ on
    header: str  # from INSTRUCTIONS on
    old: str  # every occurrence is replaced
    new: str
    shows: str  # part of the text of each build's first failure
    builds: tuple = ("optimised", "assertions", "debug")  # those in which it must fail
    beyond_the_emulator: str = ""  # why it cannot see the fault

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

    def __init__(self, driver, original, faults, way):
        self._faults, self._way = faults, way
        device = {"emulate": "auto", "emulator": driver.emulator} if way.emulated else {"gpu": "required"}
        judge = partial(driver.judge, **device, builds=way.builds, expectations="none")
        workers = len(os.sched_getaffinity(0))
        with (
            tempfile.TemporaryDirectory() as scratch,
            ProcessPoolExecutor(workers, multiprocessing.get_context("fork")) as pool,
        ):

            def start(impl, some):
                paths = {fault.path for fault in some}
                return {mode: pool.submit(judge, *paths, impl=impl, modes=mode) for mode in way.modes}

            self._sound = start(original, faults.values())
            self._wrong = {}
            for index, group in enumerate(_groups(faults.values())):
                copy = Path(scratch, str(index)).resolve()
                for fault in group:
                    fault.plant(original, copy)
                self._wrong |= dict.fromkeys(group, start(copy, group))

    def assert_caught(self, name):
        fault, way = self._faults[name], self._way
        holds = Code.EMULATED if way.emulated else Code.PASS
        builds = set(fault.builds) & set(way.builds) or set(fault.builds)
        for mode in way.modes:
            sound, wrong = (_outcome(run[mode], fault) for run in (self._sound, self._wrong[fault]))
            assert sound.code is holds, f"it fails without the fault:\n{sound.describe()}"
            if way.emulated and fault.beyond_the_emulator:
                assert wrong.code is holds, f"it is caught after all:\n{wrong.describe()}"
                continue
            # Not TIMEOUT, since every wait is bounded, and not a compile error, which would show nothing.
            assert (wrong.code, wrong.ran) == (Code.FAIL, True), wrong.describe()
            assert all(fault.shows in failure.text() for failure in wrong.failures if not failure.further), (
                wrong.describe()
            )
            assert {failure.build for failure in wrong.failures} >= builds, wrong.describe()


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
