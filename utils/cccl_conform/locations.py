"""Where the suite's own files and the user's cache are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# Holds test/, support/ and utils/runner/: inside the package when installed from a wheel, else the checkout.
SUITE_ROOT = _PACKAGE / "suite" if (_PACKAGE / "suite").is_dir() else _PACKAGE.parents[1]


def user_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cccl-conform"
