"""Writes the translation unit of one of libcu++'s tests. They share none, since each may define any name."""

from __future__ import annotations

from collections.abc import Sequence

from cccl_conform.base.paths import SUPPORT
from cccl_conform.model.kinds import Mode
from cccl_conform.testfiles.includes import line_directive, relocate
from cccl_conform.testfiles.libcudacxx.trees import TestTree
from cccl_conform.testfiles.sources import Source

OWN_HEADERS = SUPPORT / "libcudacxx"
FORCED_HEADERS = {"nasty_macros.h": tuple(Mode), "nvrtc_limit_macros.h": (Mode.NVRTC,)}  # where the tree has them


def write_head(tree: TestTree, mode: Mode, includes: Sequence[str]) -> str:
    """The start of the unit of each test that begins with those includes."""
    forced = [name for name, modes in FORCED_HEADERS.items() if mode in modes]
    headers = [f"{OWN_HEADERS}/prelude.h", *filter(None, map(tree.support_header, forced))]
    return "".join(f"{line}\n" for line in [*(f'#include "{each}"' for each in headers), *includes])


def write_unit(source: Source, mode: Mode) -> str:
    assert source.conventions
    body = [relocate(line, source.resolved) for line in source.text.split("\n")[source.body_line :]]
    entry = "program.h" if source.directives.whole_program else "kernel.h"
    tail = [] if mode is Mode.HOST else [line_directive(1, "entry"), f'#include "{OWN_HEADERS}/{entry}"']
    lines = [line_directive(source.body_line + 1, source.path), *body, "", *tail, ""]
    return write_head(source.conventions.tree, mode, source.prologue) + "\n".join(lines)
