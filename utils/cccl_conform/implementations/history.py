"""Facts from CCCL's git history: what a tree with a given number can be relied on to have.

A branch gets its number before the work for that release begins, so the first commit with a number is the poorest.
"""

from __future__ import annotations

import functools
from collections.abc import Collection
from dataclasses import dataclass

from cccl_conform.base.globs import matches_any
from cccl_conform.base.versions import Version, VersionRange

OLDEST = Version.parse("2.8")  # the suite does not know when anything older came

# The versions whose wheel is another tree than their git tag, each with a header that only the wheel has.
ONLY_IN_WHEEL = {"3.4.2": "cuda/__ptx/instructions/ldmatrix.h"}


@dataclass(frozen=True)
class _Gap:
    """Some public tree that declares one of `versions` lacks the subject of these tests."""

    versions: str
    requires: str = ""  # a feature that they name
    tests: tuple[str, ...] = ("*",)  # patterns, from test/ on

    def covers(self, test_path: str, features: Collection[str]) -> bool:
        return (not self.requires or self.requires in features) and matches_any(test_path, self.tests, "test/")


# Both main and the 2.8 branch got these, and all else of PTX ISA 8.6, at the end of January 2025.
_WITH_BLACKWELL = (
    "headers/cuda_ptx_tags.*",
    "ptx/clusterlaunchcontrol/*",
    "ptx/cp_async_mbarrier_arrive/*",
    "ptx/mbarrier/mbarrier_expect_tx.*",
    "ptx/multimem/*",
    "ptx/st_bulk/*",
    "ptx/tcgen05*",
    "ptx/tensormap/tensormap_replace_element_stride.*",
)

_GAPS = (
    _Gap("==2.8.0", tests=_WITH_BLACKWELL),
    _Gap("==2.8.0", "ptx-isa-8.6"),
    _Gap(">=2.9, <=3.0.0", tests=_WITH_BLACKWELL),
    _Gap(">=2.9, <=3.0.0", "ptx-isa-8.6"),
    # main was 3.1.0 two days before ld and st got their released names.
    _Gap("==3.1.0", tests=("ptx/ld/*", "ptx/st/*")),
    # main was 3.2.0 three weeks before the 256-bit forms, and 3.3.0 two weeks before ignore_oob.
    _Gap("==3.2.0", "cccl-3.0.3", ("ptx/ld/*", "ptx/st/*")),
    _Gap("==3.3.0", "cccl-3.2", ("ptx/cp_async_bulk/*",)),
    # The wheels from 3.4.2 on come from the CUDA toolkit's branches. Neither a release branch nor main has these.
    _Gap(">=3.4.3", "cccl-3.4.3"),
    _Gap(">=3.5", "cccl-3.5"),
)


def checkout_may_lack(version: Version, test_path: str, since: Version, features: Collection[str]) -> bool:
    """`since` is the first release that has the test's subject, and `features` are those that the test requires."""
    if since > OLDEST and version == (*since, 0, 0)[:3]:
        return True
    return any(gap.covers(test_path, features) for gap in _gaps_of(version))


@functools.cache
def _gaps_of(version: Version) -> list[_Gap]:
    return [gap for gap in _GAPS if version in VersionRange.parse(gap.versions)]
