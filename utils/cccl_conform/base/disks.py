"""Whether there is room to work in."""

from __future__ import annotations

import shutil
from pathlib import Path

# More than the temporary files of the largest compilation, which a compiler removes again when it fails.
_ROOM = 64 << 20


def shortage(directory: Path) -> str:
    """Empty if there is enough. On a full disk, tools cut their output short and then complain of its syntax."""
    free = shutil.disk_usage(directory).free
    if free >= _ROOM:
        return ""
    return f"{directory.parent} has {free >> 20} MiB free, and {_ROOM >> 20} are needed; set TMPDIR to another place"
