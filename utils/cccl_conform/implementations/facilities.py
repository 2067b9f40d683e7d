"""The parts of CCCL that the suite judges. A new one is an entry in FACILITIES, and its tests under test/<name>/."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from fnmatch import fnmatchcase

from cccl_conform.base.versions import Version
from cccl_conform.model.kinds import Symptom


@dataclass(frozen=True)
class Place:
    """A header that holds the code of one function or class, and in which `mutate` plants mistakes."""

    family: str  # what `mutate --family` calls it; its last word is the C++ name
    header: str
    share: int = 1  # of a sample of mutants, in which each PTX family has one


@dataclass(frozen=True)
class Part:
    """Something that a fork can backport by itself. Its tests apply wherever `header` mentions `name`."""

    name: str
    header: str
    tests: tuple[str, ...]  # patterns, from test/ on
    lack: Symptom | None = None  # how else its lack shows than by an unknown name or a rejected call


@dataclass(frozen=True)
class Facility:
    name: str  # its directory under test/
    title: str
    headers: tuple[str, ...]  # those that users include
    since: Version  # the first CCCL release that has any of it
    names: tuple[str, ...] = ()  # what users call
    namespace: str = ""  # or the namespace that holds all of that
    places: tuple[Place, ...] = ()
    parts: tuple[Part, ...] = ()  # a namespace needs none, since its tests name what they use
    is_nodiscard: bool = False  # its functions are documented as [[nodiscard]]
    on_ports: bool = True  # whether a port that has its library owes it
    is_light: bool = False  # its headers take little time to parse


PTX = Facility(
    name="ptx",
    title="cuda::ptx",
    headers=("cuda/ptx",),
    since=Version.parse("2.8"),
    namespace="ptx",
    on_ports=False,
    is_light=True,
)

FACILITIES = (
    Facility(
        name="ceil_div",
        title="cuda::ceil_div",
        headers=("cuda/cmath",),
        since=Version.parse("2.8"),
        names=("ceil_div", "round_up", "round_down"),
        places=(
            Place("ceil_div", "cuda/__cmath/ceil_div.h", share=2),
            Place("round_up", "cuda/__cmath/round_up.h"),
            Place("round_down", "cuda/__cmath/round_down.h"),
        ),
        parts=(
            Part("round_up", "cuda/cmath", ("ceil_div/round_up/*",)),
            Part("round_down", "cuda/cmath", ("ceil_div/round_down/*",)),
            Part("ceil_div", "cuda/cmath", ("ceil_div/*enum_dividend.*", "ceil_div/*/negative_dividend.enum.*")),
            Part("ceil_div", "cuda/cmath", ("ceil_div/signature/result_type.compile.*",), Symptom.STATIC_ASSERTION),
        ),
        is_nodiscard=True,
    ),
    Facility(
        name="offset_iterator",
        title="offset_iterator",
        headers=("thrust/iterator/offset_iterator.h", "cuda/iterator"),
        since=Version.parse("3.0"),
        names=("offset_iterator", "make_offset_iterator"),
        places=(
            Place("thrust::offset_iterator", "thrust/iterator/offset_iterator.h", share=2),
            Place("cuda::offset_iterator", "cuda/__iterator/offset_iterator.h", share=2),
            Place("cuda::offset_iterator", "cuda/offset_iterator.h", share=2),
        ),
        parts=(
            Part(
                "offset_iterator",
                "thrust/iterator/offset_iterator.h",
                ("offset_iterator/thrust/*", "headers/thrust_offset_iterator.*"),
            ),
            Part("offset_iterator", "cuda/iterator", ("offset_iterator/cuda/*", "headers/cuda_offset_iterator.*")),
        ),
    ),
    PTX,
)


def home_of(test_path: str) -> Facility | None:
    """The one whose directory holds a test of the suite."""
    return next((each for each in FACILITIES if test_path.startswith(f"test/{each.name}/")), None)


def part_of(test_path: str) -> Part | None:
    parts = (part for facility in FACILITIES for part in facility.parts)
    return next((part for part in parts if any(fnmatchcase(test_path, f"test/{each}") for each in part.tests)), None)


def used_by(test_path: str, includes: Collection[str]) -> list[Facility]:
    home = home_of(test_path)
    return [each for each in FACILITIES if each is home or any(header in includes for header in each.headers)]


def titles() -> str:
    *others, last = (each.title for each in FACILITIES)
    return f"{', '.join(others)} and {last}"
