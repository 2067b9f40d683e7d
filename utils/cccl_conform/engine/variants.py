"""The ways in which one test is built: its plain variants, and the further configurations that it asks for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cccl_conform.model.kinds import Build, Departure, Mode
from cccl_conform.model.outcomes import Failure
from cccl_conform.model.targets import Target
from cccl_conform.testfiles.directives import Kind
from cccl_conform.testfiles.sources import Source


@dataclass(frozen=True)
class Variant:
    mode: Mode
    build: Build
    target: Target | None
    draft: bool = False  # nothing here can run the code, so it is optimised less
    departures: tuple[Departure, ...] = ()
    emulated: bool = False  # its PTX is what runs

    @staticmethod
    def of(failure: Failure, mode: Mode) -> Variant:
        """The one that showed it."""
        target = Target.parse(failure.target) if failure.target else None
        build, departures = failure.build or Build.OPTIMISED, tuple(failure.only_with)
        return Variant(mode, build, target, departures=departures, emulated=failure.emulated)


@dataclass(frozen=True)
class Configuration:
    """Several departures from a plain variant, which are built at once to save time."""

    plain: Variant
    departures: tuple[Departure, ...]
    newest: Target | None = None

    @property
    def variant(self) -> Variant:
        variant = replace(self.plain, departures=(*self.plain.departures, *self.departures))
        if Departure.NEWEST_TARGET in self.departures:
            variant = replace(variant, target=self.newest)
        if Departure.DEBUG in self.departures:
            return replace(variant, build=Build.DEBUG)
        return replace(variant, build=Build.ASSERTIONS) if Departure.ASSERTIONS in self.departures else variant

    def apart(self) -> tuple[Configuration, ...]:
        """Its first departure, and the others without it."""
        return tuple(replace(self, departures=part) for part in (self.departures[:1], self.departures[1:]) if part)

    @property
    def parts(self) -> tuple[Configuration, ...]:
        """Its first departure alone, which is the likeliest cause, and then all but one."""
        whole = self.departures
        parts = [whole[:1], *(tuple(each for each in whole if each is not left_out) for left_out in whole)]
        return tuple(replace(self, departures=part) for part in dict.fromkeys(parts) if part and part != whole)


def configurations(
    source: Source, plain: Sequence[Variant], newest: Target | None, also_cxx20: bool
) -> tuple[Configuration, ...]:
    """`plain` are the test's own variants, by rising target, and `newest` is a later target that it could have."""
    if not source.directives.configurations:
        return ()
    highest = next(variant for variant in plain if variant.target == plain[-1].target)
    mode, is_compile_test = highest.mode, source.kind is Kind.COMPILE
    # A GPU could not run relocatable code, or code for the newest target.
    builds_device_code = (is_compile_test and mode is not Mode.HOST) or highest.emulated
    release = {
        Departure.NEWEST_TARGET: builds_device_code and newest is not None,
        Departure.HOST_PASS: mode is Mode.DEVICE and (is_compile_test or source.runs),
        Departure.CXX20: also_cxx20,
        Departure.NDEBUG: True,
        Departure.RDC: builds_device_code,
    }
    found = [Configuration(highest, tuple(each for each, applies in release.items() if applies), newest)]
    # C++20 derives most comparisons, so C++17 has code of its own.
    if also_cxx20 and mode is Mode.HOST and not is_compile_test:
        found.append(Configuration(highest, (Departure.NDEBUG,)))
    # A test that runs names these builds itself, and nothing folds or can be proved in them.
    if is_compile_test and not (source.directives.folds or source.directives.proves):
        debug = () if mode is Mode.HOST else (Departure.DEBUG,)
        found.append(Configuration(plain[0], (Departure.ASSERTIONS, *debug)))
    return tuple(found)
