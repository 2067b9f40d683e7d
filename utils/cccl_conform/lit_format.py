"""The lit test format. lit hands out single tests, so its workers share batches through files and locks."""

from __future__ import annotations

import argparse
import atexit
import contextlib
import fcntl
import functools
import multiprocessing
import multiprocessing.util
import os
import pickle
import signal
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

import lit.cl_arguments
import lit.formats
import lit.Test

from cccl_conform.base import digests, processes
from cccl_conform.base.errors import ConformError
from cccl_conform.base.ownership import cleaning_up
from cccl_conform.engine.discovery import Case, cases_of, read_ahead
from cccl_conform.engine.inputs import InputChanged
from cccl_conform.engine.judging import Worker
from cccl_conform.engine.planning import Batch, plan
from cccl_conform.engine.session import Session
from cccl_conform.model.kinds import Code
from cccl_conform.model.outcomes import Outcome
from cccl_conform.model.settings import Settings

_OWN_CODES = {
    Code.COMPILED: lit.Test.ResultCode("COMPILED", "Compiled, Not Run", False),
    Code.EMULATED: lit.Test.ResultCode("EMULATED", "Emulated", False),
}
_USUAL_SECONDS = 0.04
_open_resources: list[contextlib.ExitStack] = []


def configure(config: Any, lit_config: Any, root: str | Path) -> None:
    """All that a lit.cfg.py has to do. Tests are named by their paths from `root`."""
    params = dict(lit_config.params)
    options = _lit_options()
    if seconds := _take_timeout(lit_config, options):
        params.setdefault("timeout", str(seconds))
    # From Python 3.14 lit's workers would come from a fork server, which has neither our modules nor our handlers.
    multiprocessing.set_start_method("fork", force=True)
    resources = _until_exit()
    _fail_when_interrupted(resources)
    changes: list[InputChanged] = []
    resources.callback(_exit_if_changed, changes)
    try:
        session = resources.enter_context(Session.open(Settings.from_params(params), under_lit=True))
    except ConformError as error:
        print(f"cccl-conform: error: {error}", file=sys.stderr)
        sys.exit(2)
    resources.callback(_look_for_changes, session, changes)
    print("\n".join(session.banner()), flush=True)
    config.name = "cccl-conform"
    config.test_source_root = str(root)
    config.test_exec_root = str(session.directory)
    config.excludes = {entry.name for entry in Path(root).iterdir() if entry.name != "test"} if _has_tests(root) else ()
    config.environment = {}  # unused, and lit would send it along with every test
    config.test_format = Format(session, options)


def _until_exit() -> contextlib.ExitStack:
    """Closed when lit exits, and never in a process that lit forks."""
    resources, owned = contextlib.ExitStack(), contextlib.ExitStack()
    owned.enter_context(cleaning_up(resources.close))
    atexit.register(owned.close)
    # From Python 3.13 a forked child forgets the exit handlers, and would then collect what only they refer to.
    _open_resources.append(resources)
    return resources


def _look_for_changes(session: Session, changes: list[InputChanged]) -> None:
    try:
        session.inputs.require_unchanged()
    except InputChanged as change:
        changes.append(change)


def _exit_if_changed(changes: list[InputChanged]) -> None:
    """After lit has chosen its own status, and after the session has tidied up."""
    if changes:
        sys.stdout.flush()
        print(f"cccl-conform: error: {changes[0]}", file=sys.stderr, flush=True)
        os._exit(2)


def _take_timeout(lit_config: Any, options: argparse.Namespace) -> int | None:
    """The seconds of lit's --timeout."""
    if options.maxIndividualTestTime and not lit_config.maxIndividualTestTime:
        # lit 18 sets it only after discovery, and then demands psutil to end tests with, though we end our own.
        lit_config._maxIndividualTestTime = options.maxIndividualTestTime
    return cast("int | None", lit_config.maxIndividualTestTime)


def _fail_when_interrupted(resources: contextlib.ExitStack) -> None:
    """lit skips the remaining tests after Ctrl-C and exits 0, and on SIGTERM or SIGHUP it does not tidy up."""
    lit_process, received = os.getpid(), []

    def interrupt(number: int, _frame: object) -> None:
        if os.getpid() != lit_process:
            os._exit(128 + number)
        received.append(number)
        if number != signal.SIGINT:
            # A worker that got it too may have died holding a lock, for which lit's pool would wait for ever.
            os.register_at_fork(after_in_child=lambda: os._exit(128 + number))
            for worker in multiprocessing.active_children():
                worker.terminate()
                worker.join(5)
            resources.close()
        raise KeyboardInterrupt

    def leave() -> None:
        if received:
            with contextlib.suppress(OSError):  # the terminal may be gone
                sys.stdout.flush()
            os._exit(128 + received[0])

    resources.callback(leave)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, interrupt)
    # A signal that one of the pool's threads takes leaves the main thread asleep, and only that one runs handlers.
    signal.signal(signal.SIGALRM, lambda *_: None)
    signal.setitimer(signal.ITIMER_REAL, 1, 1)
    resources.callback(signal.setitimer, signal.ITIMER_REAL, 0)


def _lit_options() -> argparse.Namespace:
    """lit does not hand them to a format. Without its command line, the cautious ones."""
    if "lit.main" in sys.modules:
        return cast(argparse.Namespace, lit.cl_arguments.parse_args())
    return argparse.Namespace(workers=1, shard=True, maxIndividualTestTime=None)


def _has_tests(root: str | Path) -> bool:
    return Path(root, "test").is_dir()


class ModeTest(lit.Test.Test):  # type: ignore[misc]
    """Its path ends in the mode."""

    position: int | None = None

    @property
    def previous_elapsed(self) -> float:
        """lit's default order is by this, longest first. Its progress bar needs a likely value."""
        if self.position is None:
            self.position = self.config.test_format.position_of(self.case_name)
        return _USUAL_SECONDS - self.position * 1e-9

    @previous_elapsed.setter
    def previous_elapsed(self, _seconds: float) -> None:
        pass

    @property
    def case_name(self) -> str:
        return "/".join(self.path_in_suite)

    def getSourcePath(self) -> str:
        return str(self.suite.getSourcePath(self.path_in_suite[:-1]))


class Format(lit.formats.FileBasedTest):  # type: ignore[misc]
    def __init__(self, session: Session, options: argparse.Namespace) -> None:
        self._session = session
        self._directory = session.directory
        self._discovered: list[tuple[ModeTest, Case]] = []
        self._lock = threading.Lock()
        self._real_directory = functools.cache(os.path.realpath)
        self._options = options
        self._read_ahead: set[tuple[str, ...]] = set()
        self._planned: tuple[set[str], list[Batch]] = (set(), [])

    def getTestsInDirectory(self, suite: Any, path: tuple[str, ...], lit_config: Any, config: Any) -> Iterator[Any]:
        if path or not _has_tests(suite.source_root):
            if not any(path[:length] in self._read_ahead for length in range(len(path))):
                self._read_ahead.add(path)
                files = digests.files_under([os.path.realpath(suite.getSourcePath(path))])
                read_ahead(self._session, files, self._options.workers)
            yield from super().getTestsInDirectory(suite, path, lit_config, config)

    def getTestsForPath(self, suite: Any, path: tuple[str, ...], lit_config: Any, config: Any) -> Iterator[ModeTest]:
        for case in cases_of(self._session, self._real_path(suite.getSourcePath(path)), "/".join(path)):
            test = ModeTest(suite, (*path, case.mode), config)
            self._discovered.append((test, case))
            yield test

    def _real_path(self, file: str) -> str:
        directory, name = os.path.split(file)
        return os.path.realpath(file) if os.path.islink(file) else os.path.join(self._real_directory(directory), name)

    def position_of(self, name: str) -> int:
        return self._positions.get(name, 0) if hasattr(self, "_session") else 0

    @functools.cached_property
    def _positions(self) -> dict[str, int]:
        """In the order of the batches, lit collects the results of early ones while later ones are built."""
        if self._options.shard:
            return {}  # the plan depends on the machine, and the shards of all machines must fit together
        batches = self._plan({case.name: case for _, case in self._discovered})
        # Those that need no compiler are spread out, or every worker would be left waiting for lit at once.
        return {
            case.name: number if batch.variants else index % len(batches)
            for number, batch in enumerate(batches)
            for index, case in enumerate(batch.cases)
        }

    def _plan(self, cases: dict[str, Case]) -> list[Batch]:
        if cases.keys() != self._planned[0]:
            self._planned = (set(cases), plan(self._session, cases.values()))
        return self._planned[1]

    def __deepcopy__(self, memo: object) -> Format:
        return self

    def __getstate__(self) -> dict[str, Any]:
        # lit has no hook between filtering and running, but that is when it first sends a test to a worker.
        if hasattr(self, "_session"):
            with self._lock:
                if self._discovered:
                    self._write_plan()
        return {"_directory": self._directory}

    def _write_plan(self) -> None:
        selected = {case.name: case for test, case in self._discovered if test.result is None}
        self._discovered = []
        batches = self._plan(selected)
        for number, batch in enumerate(batches):
            (self._directory / f"batch-{number}").write_bytes(pickle.dumps(batch))
        numbers = {case.name: number for number, batch in enumerate(batches) for case in batch.cases}
        (self._directory / "plan").write_bytes(pickle.dumps((self._session, numbers, len(batches))))

    def execute(self, test: ModeTest, lit_config: Any) -> Any:
        if lit_config.noExecute:
            return lit.Test.Result(lit.Test.UNSUPPORTED, "not run: --no-execute")
        outcome = _shared_work(self._directory).outcome_of(test.case_name)
        code = _OWN_CODES.get(outcome.code) or getattr(lit.Test, outcome.code.value)
        return lit.Test.Result(code, outcome.describe())


class _SharedWork:
    """A worker's side of the plan."""

    def __init__(self, directory: Path) -> None:
        processes.die_with_children()
        self._directory = directory
        session, self._numbers, count = pickle.loads((directory / "plan").read_bytes())
        self._worker = Worker(session)
        multiprocessing.util.Finalize(None, self._worker.close, exitpriority=0)
        self._untried = iter(range(count))
        self._outcomes: dict[str, Outcome] = {}

    def outcome_of(self, name: str) -> Outcome:
        if name not in self._outcomes:
            number = self._numbers[name]
            # While another worker has this batch, take the first that nobody has.
            while not self._complete(number, wait=False):
                other = next(self._untried, None)
                self._complete(number if other is None else other, wait=other is None)
            outcomes = pickle.loads((self._directory / f"outcomes-{number}").read_bytes())
            self._outcomes.update({outcome.name: outcome for outcome in outcomes})
        return self._outcomes[name]

    def _complete(self, number: int, *, wait: bool) -> bool:
        """False if another worker is at it."""
        result = self._directory / f"outcomes-{number}"
        if result.exists():
            return True
        with open(self._directory / f"batch-{number}", "r+b") as batch:
            try:
                fcntl.flock(batch, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
            except BlockingIOError:
                return False
            if not result.exists():
                partial = result.with_suffix(".partial")
                partial.write_bytes(pickle.dumps(self._worker.judge(pickle.load(batch))))
                partial.replace(result)
        return True


_shared_work = functools.cache(_SharedWork)
