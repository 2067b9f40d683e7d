"""What one or more implementations do to the user's own code."""

from __future__ import annotations

import functools
import itertools
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cccl_conform.base import lexer, pool
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import Version
from cccl_conform.engine.audit.auditing import Auditor, Examined, Setting, targets_of
from cccl_conform.engine.audit.units import Unit
from cccl_conform.engine.session import Session
from cccl_conform.gate import names, progress
from cccl_conform.gate.names import Use
from cccl_conform.gate.verdict import Status
from cccl_conform.implementations import facilities
from cccl_conform.implementations.expectations import SHIPPED, Defect, Expectations
from cccl_conform.implementations.layouts import Implementation
from cccl_conform.implementations.reach import Known
from cccl_conform.implementations.releases import WHEELS
from cccl_conform.model.kinds import Harm, Mode
from cccl_conform.model.settings import Settings
from cccl_conform.model.setups import Setup

Place = tuple[str, int]


@dataclass(frozen=True)
class Side:
    """One implementation, and what it made of each unit."""

    label: str
    setup: Setup
    defects: Sequence[Known]
    examined: Mapping[Unit, Examined]
    words: frozenset[str]  # of its headers


@dataclass(frozen=True)
class Break:
    unit: Unit
    error: str
    place: Place
    first: str  # the implementation in which it begins
    last_good: str  # the one before that, if any
    broken_in: tuple[str, ...]


@dataclass(frozen=True)
class Reached:
    known: Known
    is_sure: bool  # a compiler showed it; otherwise only a name suggests it
    places: tuple[Place, ...]
    labels: tuple[str, ...]
    fixed_in: str  # the first later release without it, if there is one


@dataclass(frozen=True)
class Coverage:
    judged: int
    others: Counter[str]  # how often each name is used


@dataclass(frozen=True)
class Audit:
    sides: Sequence[Side]
    breaks: Sequence[Break]
    reached: Sequence[Reached]
    unjudged: Mapping[Unit, str]
    uncompiled: Sequence[str]  # the files that were only searched for names
    coverage: Coverage

    @property
    def status(self) -> Status:
        if self.breaks or self.reached:
            return Status.DOES_NOT_CONFORM
        return Status.COULD_NOT_JUDGE if self.unjudged else Status.CONFORMS

    @property
    def unseen(self) -> list[str]:
        """The known defects that an audit has no way to see."""
        return list(dict.fromkeys(known.reason for side in self.sides for known in side.defects if not known.reach))

    @staticmethod
    def of(sides: Sequence[Side], files: Sequence[str], roots: Sequence[Path]) -> Audit:
        """`files` are all that the user named. Of those that they include, only the ones under `roots` are theirs."""
        everything = [each for side in sides for each in side.examined.items()]
        inside = tuple(f"{os.path.abspath(root)}/" for root in roots)
        read = {os.path.normpath(file) for _, each in everything for file in each.read}
        texts = names.read_all(sorted({*files, *(file for file in read if file.startswith(inside))}))
        uses = names.uses_in(texts)
        compiled = read | {str(unit.file) for unit, each in everything if not each.unjudged}
        return Audit(
            sides=sides,
            breaks=list(_breaks(sides)),
            reached=_reached(sides, uses, texts),
            unjudged={unit: each.unjudged for unit, each in everything if each.unjudged},
            uncompiled=[file for file in files if file not in compiled],
            coverage=_coverage(uses, frozenset().union(*(side.words for side in sides))),
        )


def examine(params: Mapping[str, str], units: Sequence[Unit], workers: int) -> Side:
    modes = {unit.mode for unit in units} or {Mode.HOST}
    with Session.open(Settings.from_params({**params, "modes": ",".join(modes), "gpu": "off"})) as session:
        units = [each for unit in units for each in _for_targets(session, unit)]
        defects = known_defects(session)
        setting = Setting.of(session, defects, units)
        results = pool.spread(functools.partial(Auditor, setting), Auditor.examine, units, workers)
        examined = dict(progress.counted(results, len(units), session.setup.label))
        session.inputs.require_unchanged()
        headers = filter(session.inputs.is_implementation, session.inputs.digests)
        words = session.cache.remember(("words", session.inputs.digest), lambda: _words_of(headers))
        return Side(session.setup.label, session.setup, defects, {u: examined[u] for u in units}, frozenset(words))


def known_defects(session: Session) -> list[Known]:
    """Of every mode, since nvcc compiles host code too."""
    implementation, kinds = session.implementation, {each.kind for each in session.toolchain.compilers.values()}
    concerning = [each for each in Expectations.load(SHIPPED).defects if _concerns(each, implementation)]
    return Known.among([each for each in concerning if not each.compilers or not kinds.isdisjoint(each.compilers)])


def _concerns(defect: Defect, implementation: Implementation) -> bool:
    versions = {port.name: port.version for port in implementation.ports}
    version = versions.get(defect.implementation, implementation.version)
    return defect.concerns(implementation.name, version, implementation.tree)


def _words_of(headers: Iterator[str]) -> list[str]:
    texts = (Path(each).read_text(errors="replace") for each in headers if os.path.isfile(each))
    return sorted({word for text in texts for word in lexer.IDENTIFIER.findall(text) if word[0] != "_"})


def _for_targets(session: Session, unit: Unit) -> list[Unit]:
    if unit.mode is Mode.HOST:
        toolkit = session.toolchain.toolkit
        return [replace(unit, flags=(*unit.flags, "-idirafter", str(toolkit.include))) if toolkit else unit]
    compiler = session.toolchain.compilers[unit.mode]
    if unit.target and "arch" not in session.settings.params:
        if unit.target not in compiler.targets:
            lack = f"{compiler.kind} {compiler.version} lacks"
            raise ConformError(f"{unit.file} is built for {unit.target}, which {lack}; name another with --arch")
        return [unit]
    return [replace(unit, target=target) for target in targets_of(session, unit.mode)]


def _breaks(sides: Sequence[Side]) -> Iterator[Break]:
    """One for each run of implementations with which a unit does not compile."""
    for unit in sides[0].examined:
        judged = [(side.label, each) for side in sides if (each := side.examined.get(unit)) and not each.unjudged]
        last_good = ""
        for is_broken, group in itertools.groupby(judged, key=lambda pair: bool(pair[1].error)):
            labels, results = zip(*group, strict=True)
            if is_broken:
                place = results[0].error_at if results[0].error_at[0] else (str(unit.file), 1)
                yield Break(unit, results[0].error, place, labels[0], last_good, labels)
            last_good = labels[-1]


def _reached(sides: Sequence[Side], uses: Sequence[Use], texts: Mapping[str, str]) -> list[Reached]:
    places: dict[tuple[str, bool], set[Place]] = defaultdict(set)
    where: dict[tuple[str, bool], list[Side]] = defaultdict(list)
    for side in sides:
        for known in side.defects:
            sure = {
                (hit.file, hit.line)
                for each in side.examined.values()
                for hit in each.hits
                if hit.reason == known.reason
            }
            named = set() if sure else _named(side, known, uses, texts)
            for is_sure, found in ((True, sure), (False, named)):
                if found:
                    places[known.reason, is_sure] |= found
                    where[known.reason, is_sure].append(side)
    reached = []
    for (reason, is_sure), having in where.items():
        known = next(each for each in having[-1].defects if each.reason == reason)
        labels, fix = tuple(side.label for side in having), fixed_in(reason, having[-1].setup)
        reached.append(Reached(known, is_sure, tuple(sorted(places[reason, is_sure])), labels, fix))
    return sorted(reached, key=lambda each: (not each.is_sure, [*Harm, None].index(each.known.entries[0].harm)))


def _named(side: Side, known: Known, uses: Sequence[Use], texts: Mapping[str, str]) -> set[Place]:
    """The uses that may reach it, in the files of which no compiler has said whether they do."""
    if not (reach := known.reach):
        return set()
    settled = set()
    for unit, each in side.examined.items() if reach.headers or reach.error else ():
        if not (each.error or each.unjudged or known.reason in each.unsure):
            settled |= {str(unit.file), *map(os.path.normpath, each.read)}
    if not any(map(known.shows_on, {unit.target for unit in side.examined} or {None})):
        return set()
    is_wrapper = known.entries[0].tests[0].startswith("test/ptx/")
    namespace = f"cuda::{facilities.PTX.namespace}" if is_wrapper else reach.library
    return {
        (use.file, use.line)
        for use in uses
        if use.file not in settled
        and use.name == f"{namespace}::{use.last}"
        and known.is_named(use.last)
        and not (reach.unless and re.search(reach.unless, texts[use.file].split("\n")[use.line - 1]))
        and (not reach.words or any(word in texts[use.file] for word in reach.words))
    }


def fixed_in(reason: str, setup: Setup) -> str:
    entries = [each for each in Expectations.load(SHIPPED).defects if each.reason == reason]
    later = [each for each in map(Version.parse, WHEELS) if each > Version.parse(setup.version)]
    sound = (release for release in later if not any(entry.concerns("cccl", release) for entry in entries))
    return str(next(sound, "")) if setup.name == "cccl" else ""


def _coverage(uses: Sequence[Use], words: frozenset[str]) -> Coverage:
    """A project may have a namespace `cuda` of its own, so only names that CCCL has are counted."""
    counted = [use.name for use in uses if use.is_qualified and use.last in words]
    others = Counter(name for name in counted if not facilities.judges(name))
    return Coverage(len(counted) - others.total(), others)
