"""The text of one generated test of an iterator."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from cccl_conform.base.versions import NO_VERSION, Version
from cccl_conform.implementations.iterators import FancyIterator
from cccl_conform.model.kinds import Mode
from cccl_conform.tools.catalogue.spelling import MARK

HEAD = f"{MARK}table of iterators; do not edit."


def range_of(iterator: FancyIterator, base: str = "", state: str = "", role: str = "") -> str:
    """The C++ type from its `range.inc`. `state` is that of its functor."""
    arguments = [base or "test::Pointer"] if iterator.is_adaptor else []
    name = f"{iterator.library}_{iterator.name}".title().replace("_", "")
    return f"{name}{role}<{', '.join([*arguments, state] if state else arguments)}>"


def common(name: str) -> str:
    return f'#include "../../common/{name}.inc"'


def main_of(*statements: str) -> str:
    return "\n".join(["int main(int, char**)", "{", *(f"  {each};" for each in (*statements, "return 0")), "}"])


@dataclass(frozen=True)
class Test:
    name: str  # of its file
    claim: str
    iterators: Sequence[FancyIterator]  # the first has the directory
    body: Sequence[str]  # paragraphs
    directives: Sequence[str] = ()
    modes: Sequence[Mode] = tuple(Mode)
    headers: Sequence[str] = ()  # of support/iterators/, beside those of its iterators' libraries
    since: Version = NO_VERSION  # if it needs a later release than its iterators do

    @property
    def path(self) -> str:
        """From test/iterator/ on."""
        return f"{self.iterators[0].library}/{self.iterators[0].name}/{self.name}"

    @property
    def text(self) -> str:
        since = max(self.since, *(each.since for each in self.iterators))
        in_nvrtc = all(each.in_nvrtc for each in self.iterators)
        modes = [mode for mode in self.modes if in_nvrtc or mode is not Mode.NVRTC]
        limits = [f"MODES: {', '.join(modes)}"] if len(modes) < len(Mode) else []
        head = [HEAD, *(f"// {line}" for line in (self.claim, f"REQUIRES: cccl-{since}", *limits, *self.directives))]
        headers = sorted({*self.headers, *(each.library for each in self.iterators)})
        includes = [*(f'#include "iterators/{each}.h"' for each in headers), '#include "test_macros.h"']
        others = [f"../../{each.library}/{each.name}/" for each in self.iterators[1:] if each != self.iterators[0]]
        ranges = [f'#include "{directory}range.inc"' for directory in ("", *others)]
        return "\n\n".join(["\n".join(head), "\n".join(includes), "\n".join(ranges), *self.body]) + "\n"
