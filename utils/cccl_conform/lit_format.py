"""The lit test format. lit hands out single tests, so its workers share batches through files and locks."""

from __future__ import annotations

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
from typing import Any

import lit.formats
import lit.Test

from cccl_conform.engine import processes
from cccl_conform.engine.discovery import Case, cases_of
from cccl_conform.engine.judging import Worker
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.engine.settings import Settings
from cccl_conform.errors import ConformError
from cccl_conform.outcome import Code, Outcome

COMPILED = lit.Test.ResultCode("COMPILED", "Compiled, Not Run", False)


def configure(config: Any, lit_config: Any, root: str | Path) -> None:
    """All that a lit.cfg.py has to do. Tests are named by their paths from `root`."""
    params = dict(lit_config.params)
    if lit_config.maxIndividualTestTime:
        params.setdefault("timeout", str(lit_config.maxIndividualTestTime))
    resources = contextlib.ExitStack()
    atexit.register(resources.close)
    _fail_when_interrupted(resources)
    try:
        session = resources.enter_context(Session.open(Settings.from_params(params)))
    except ConformError as error:
        print(f"cccl-conform: error: {error}", file=sys.stderr)
        sys.exit(2)
    print("\n".join(session.banner()), flush=True)
    config.name = "cccl-conform"
    config.test_source_root = str(root)
    config.test_exec_root = str(session.directory)
    config.excludes = {entry.name for entry in Path(root).iterdir() if entry.name != "test"} if _has_tests(root) else ()
    config.environment = {}  # unused, and lit would send it along with every test
    config.test_format = Format(session)


def _fail_when_interrupted(resources: contextlib.ExitStack) -> None:
    """lit skips the remaining tests after Ctrl-C and exits 0, and on SIGTERM it does not tidy up."""
    lit_process, received = os.getpid(), []

    def interrupt(number: int, _frame: object) -> None:
        if os.getpid() != lit_process:
            os._exit(128 + number)
        received.append(number)
        if number == signal.SIGTERM:
            # A worker that got it too may have died holding a lock, for which lit's pool would wait for ever.
            os.register_at_fork(after_in_child=lambda: os._exit(128 + number))
            for worker in multiprocessing.active_children():
                worker.terminate()
                worker.join(5)
            resources.close()
        raise KeyboardInterrupt

    def leave() -> None:
        if received:
            sys.stdout.flush()
            os._exit(128 + received[0])

    resources.callback(leave)
    for number in (signal.SIGINT, signal.SIGTERM):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, interrupt)


def _has_tests(root: str | Path) -> bool:
    return Path(root, "test").is_dir()


class ModeTest(lit.Test.Test):  # type: ignore[misc]
    """Its path ends in the mode."""

    def getSourcePath(self) -> str:
        return str(self.suite.getSourcePath(self.path_in_suite[:-1]))


class Format(lit.formats.FileBasedTest):  # type: ignore[misc]
    def __init__(self, session: Session) -> None:
        self._session = session
        self._directory = session.directory
        self._discovered: list[tuple[ModeTest, Case]] = []
        self._lock = threading.Lock()

    def getTestsInDirectory(self, suite: Any, path: tuple[str, ...], lit_config: Any, config: Any) -> Iterator[Any]:
        if path or not _has_tests(suite.source_root):
            yield from super().getTestsInDirectory(suite, path, lit_config, config)

    def getTestsForPath(self, suite: Any, path: tuple[str, ...], lit_config: Any, config: Any) -> Iterator[ModeTest]:
        for case in cases_of(self._session, Path(os.path.realpath(suite.getSourcePath(path))), "/".join(path)):
            test = ModeTest(suite, (*path, case.mode), config)
            self._discovered.append((test, case))
            yield test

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
        batches = plan(self._session, selected.values())
        for number, batch in enumerate(batches):
            (self._directory / f"batch-{number}").write_bytes(pickle.dumps(batch))
        numbers = {case.name: number for number, batch in enumerate(batches) for case in batch.cases}
        (self._directory / "plan").write_bytes(pickle.dumps((self._session, numbers, len(batches))))

    def execute(self, test: ModeTest, lit_config: Any) -> Any:
        if lit_config.noExecute:
            return lit.Test.Result(lit.Test.UNSUPPORTED, "not run: --no-execute")
        outcome = _shared_work(self._directory).outcome_of("/".join(test.path_in_suite))
        code = COMPILED if outcome.code is Code.COMPILED else getattr(lit.Test, outcome.code.value)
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
            # While another worker has this batch, take the heaviest that nobody has.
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
