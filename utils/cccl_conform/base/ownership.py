"""Clean-ups that only the process which set them up may run.

A forked child inherits its parent's open `with` blocks and suspended generators, and Python runs their `finally`
clauses when it collects them. So whatever removes a file or ends a process goes through `cleaning_up`.
"""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path


@contextlib.contextmanager
def cleaning_up(action: Callable[[], object]) -> Iterator[None]:
    owner = os.getpid()
    try:
        yield
    finally:
        if os.getpid() == owner:
            action()


@contextlib.contextmanager
def temporary_directory(parent: Path | None = None) -> Iterator[Path]:
    # nvcc hands paths to a shell and splits them at commas, so an odd TMPDIR is passed over.
    if not parent and not re.fullmatch(r"[\w./+-]+", tempfile.gettempdir()):
        parent = Path("/tmp")
    directory = Path(tempfile.mkdtemp(prefix="cccl-conform-", dir=parent)).resolve()
    with cleaning_up(lambda: shutil.rmtree(directory, ignore_errors=True)):
        yield directory
