"""Names the suite's own state, so that results from different suites can be told apart."""

from __future__ import annotations

import functools
import os

from cccl_conform.base import digests
from cccl_conform.base.paths import SUITE_ROOT


@functools.cache
def suite_revision() -> str:
    """A digest of the tests and support headers. Unlike a commit's, it is the same in a wheel and sees edits."""
    files = digests.files_under([SUITE_ROOT / "test", SUITE_ROOT / "support"])
    named = [(path[len(str(SUITE_ROOT)) :], path) for path in files if not os.path.basename(path).startswith(".")]
    return digests.of_values([(name, digests.of_file(path)) for name, path in named])[:12]
