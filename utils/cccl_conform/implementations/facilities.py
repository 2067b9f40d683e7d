"""The parts of CCCL that the suite judges. A new one is an entry in FACILITIES, and its tests under test/<name>/."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from cccl_conform.base.globs import matches_any
from cccl_conform.base.versions import Version
from cccl_conform.implementations.iterators import CUDA, ITERATORS, THRUST
from cccl_conform.model.kinds import Symptom


@dataclass(frozen=True)
class Place:
    """A header that holds the code of a function or a class, and in which `mutate` plants mistakes."""

    family: str  # what `mutate --family` calls it; its last word is the C++ name
    header: str
    share: int = 1  # of a sample of mutants, in which each PTX family has one
    companions: tuple[str, ...] = ()  # the other public names that it defines

    @property
    def names(self) -> tuple[str, ...]:
        return (self.family.rpartition("::")[2], *self.companions)


@dataclass(frozen=True)
class Part:
    """Something that a fork can backport by itself. Its tests apply wherever `header` mentions `name`."""

    name: str
    header: str
    tests: tuple[str, ...]  # patterns, from test/ on
    lack: Symptom | None = None  # how else its lack shows than by an unknown name or a rejected call

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, f"make_{self.name}")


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
    checks_preconditions: bool = True  # a rule demands that its assertions stop the program
    on_ports: bool = True  # whether a port that has its library owes it
    is_for_host: bool = True  # whether host code can call it too
    is_light: bool = False  # its headers take little time to parse
    other_names: tuple[str, ...] = ()  # what else its headers define, which needs no tests of its own


def _integer_functions(
    name: str, *places: Place, other_names: tuple[str, ...] = (), parts: tuple[Part, ...] = ()
) -> Facility:
    """Those of one header. Each has a directory of tests."""
    header, names = f"cuda/{name}", tuple(each for place in places for each in place.names)
    return Facility(
        name=name,
        title=f"the integer functions of <{header}>",
        headers=(header,),
        since=Version.parse("3.0"),
        names=names,
        places=places,
        parts=(*parts, *(Part(each, header, (f"{name}/{each}/*",)) for each in names)),
        is_nodiscard=True,
        other_names=other_names,
    )


_OVERFLOWING = tuple(f"{operation}_overflow" for operation in ("add", "sub", "mul", "div"))
INTEGER_FACILITIES = (
    _integer_functions(
        "cmath",
        Place("ilog2", "cuda/__cmath/ilog.h", share=3, companions=("ceil_ilog2", "ilog10", "ceil_ilog10")),
        Place("is_power_of_two", "cuda/__cmath/pow2.h", companions=("next_power_of_two", "prev_power_of_two")),
        Place("fast_mod_div", "cuda/__cmath/fast_modulo_division.h", share=2),
        *(Place(name, f"cuda/__cmath/{name}.h") for name in ("ipow", "isqrt", "neg", "uabs", "mul_hi")),
        other_names=("div", "sincos", "sincos_result"),  # the first goes with fast_mod_div; the rest are not integers
        parts=(Part("fast_mod_div", "cuda/cmath", ("cmath/fast_mod_div/128_bit.*",), Symptom.STATIC_ASSERTION),),
    ),
    _integer_functions(
        "numeric",
        *(Place(name, f"cuda/__numeric/{name}.h") for name in (*_OVERFLOWING, "overflow_cast")),
        *(
            Place(f"saturating_{name}", f"cuda/__numeric/saturating_{name}.h")
            for name in (*_OVERFLOWING, "overflow_cast")
        ),
        Place("narrow", "cuda/__numeric/narrow.h", companions=("narrow_cast",)),
        other_names=("overflow_result", "narrowing_error", "isclose"),
    ),
    _integer_functions(
        "bit",
        Place("bitfield_insert", "cuda/__bit/bitfield.h", share=2, companions=("bitfield_extract",)),
        *(Place(name, f"cuda/__bit/{name}.h") for name in ("bit_reverse", "bitmask")),
    ),
)


def _iterators(library: str, *others: Place) -> Facility:
    """Those of one library. offset_iterator is a facility of its own, and only its pairs are here."""
    members = [each for each in ITERATORS if each.library == library]
    own = [each for each in members if each.name != "offset"]
    places = [Place(each.title, each.code, companions=(f"make_{each.class_name}",)) for each in own]
    # Only what all of an iterator's versions have can be asked of a backport.
    shared = [f"{name}.*" for name in ("laws", "operations", "types", "far", "minimal_base", "header", "interface")]
    parts = [
        Part(
            each.class_name,
            each.header,
            (
                *(f"{each.directory}/{pattern}" for pattern in (*shared, "over_*", "by_*", "reversed.*")),
                *(f"iterator/*/*/{role}_{library}_{each.name}.*" for role in ("over", "by")),
            ),
        )
        for each in members
    ]
    return Facility(
        name=f"iterator/{library}",
        title="the fancy iterators",
        headers=tuple(dict.fromkeys(each.header for each in own)),
        since=min(each.since for each in own),
        names=tuple(name for place in (*places, *others) for name in place.names),
        places=(*places, *others),
        parts=tuple(parts),
        checks_preconditions=False,
    )


ITERATOR_FACILITIES = (
    _iterators(
        CUDA,
        Place("cuda::zip_function", "cuda/__iterator/zip_function.h", companions=("make_zip_function",)),
    ),
    _iterators(THRUST),
)

PTX = Facility(
    name="ptx",
    title="cuda::ptx",
    headers=("cuda/ptx",),
    since=Version.parse("2.8"),
    namespace="ptx",
    on_ports=False,
    is_for_host=False,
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
    *INTEGER_FACILITIES,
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
    *ITERATOR_FACILITIES,
    PTX,
)


def home_of(test_path: str) -> Facility | None:
    """The one whose directory holds a test of the suite."""
    return next((each for each in FACILITIES if test_path.startswith(f"test/{each.name}/")), None)


def parts_of(test_path: str) -> list[Part]:
    """A test of two iterators has two."""
    parts = (part for facility in FACILITIES for part in facility.parts)
    return [part for part in parts if matches_any(test_path, part.tests, "test/")]


def used_by(test_path: str, includes: Collection[str]) -> list[Facility]:
    home = home_of(test_path)
    others = set(includes).difference(home.headers if home else ())
    return [each for each in FACILITIES if each is home or not others.isdisjoint(each.headers)]


def judges(name: str) -> bool:
    """Whether the suite has tests of something that users name so, such as cuda::ptx::shr."""
    namespace, _, last = name.rpartition("::")
    of_library = (
        place
        for each in FACILITIES
        for place in each.places
        if (place.family.rpartition("::")[0] or "cuda") == namespace
    )
    return namespace == f"cuda::{PTX.namespace}" or any(last in place.names for place in of_library)


def titles() -> str:
    *others, last = dict.fromkeys(
        "the integer functions" if each in INTEGER_FACILITIES else each.title for each in FACILITIES
    )
    return f"{', '.join(others)} and {last}"
