"""Where the suite's own files and the user's cache are."""

import os
from pathlib import Path

from cccl_conform.base.errors import ConformError

PACKAGE = Path(__file__).resolve().parents[1]
# Holds test/, support/ and utils/runner/: inside the package when installed from a wheel, else the checkout.
SUITE_ROOT = PACKAGE / "suite" if (PACKAGE / "suite").is_dir() else PACKAGE.parents[1]
SUPPORT = SUITE_ROOT / "support"
REFERENCE = SUPPORT / "reference"
RUNNER_SOURCES = SUITE_ROOT / "utils" / "runner"


def user_cache() -> Path:
    try:
        return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cccl-conform"
    except RuntimeError:  # as in a container that runs under a bare user id
        raise ConformError("this user has no home directory for the cache; set HOME or XDG_CACHE_HOME") from None
