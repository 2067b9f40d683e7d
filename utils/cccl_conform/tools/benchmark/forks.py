"""What a run costs after an edit to a fork."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from cccl_conform.base import processes
from cccl_conform.base.errors import ConformError
from cccl_conform.implementations.layouts import Implementation
from cccl_conform.tools.benchmark.measuring import Cost
from cccl_conform.tools.benchmark.suite import Suite
from cccl_conform.tools.mutation import copies

_UNRELATED = "cub/device/device_run_length_encode.cuh"
_BMSK = "cuda/__ptx/instructions/generated/bmsk.h"


def make_fork(implementation: Implementation, root: Path) -> Path:
    """A git repository with one commit of its headers."""
    copies.copy_headers(implementation, root)
    if missing := [header for header in (_UNRELATED, _BMSK) if not (root / header).is_file()]:
        raise ConformError(f"--fork edits {missing[0]}, which {implementation.root} lacks")
    author = ["-c", "user.name=benchmark", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-verify", "-m", "Start"]):
        if (finished := processes.run(["git", *arguments], cwd=root)).status != 0:
            raise ConformError(f"--fork needs git: {finished.output.strip()}")
    return root


def costs_after_edits(suite: Suite, root: Path, paths: Sequence[Path], rounds: int) -> Iterator[tuple[str, Cost]]:
    """The cache holds a run of the unedited fork. Each round makes other edits, and undoes them."""
    for number in range(rounds):
        edits: tuple[tuple[str, str, str, str, list[str]], ...] = (
            ("unrelated edit, all tests", _UNRELATED, r"\Z", f"// Edit {number}\n", []),
            ("bmsk edited, --changed", _BMSK, r"bmsk\.clamp\.b32", "bmsk.wrap.b32" + " " * number, ["--changed=HEAD"]),
        )
        for name, header, old, new, flags in edits:
            text = (root / header).read_text()
            (root / header).write_text(re.sub(old, new, text))
            yield name, suite.run_command("run", *flags, *map(str, paths), cache="cache")
            (root / header).write_text(text)
