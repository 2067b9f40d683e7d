"""Which tests could notice a mutant, and in what order to try them."""

from __future__ import annotations

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cccl_conform.base import lexer
from cccl_conform.engine import warning
from cccl_conform.engine.discovery import Case
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.implementations.facilities import INTEGER_FACILITIES, ITERATOR_FACILITIES, PTX, home_of
from cccl_conform.model.kinds import Build, Departure, Mode
from cccl_conform.model.settings import Arch
from cccl_conform.testfiles.directives import REFERENCE_SUBJECT, Kind
from cccl_conform.tools.mutation.mutant import PERMISSIVE, Exposure, Mutant

STAGES = ("likely", "others", "arch=all", "emulator", "gpu", "known defects")
LIKELY, OTHERS, EVERY_TARGET, EMULATOR, GPU, KNOWN = STAGES
_LIKELY_TESTS = 4
_BUILDS = {Build.ASSERTIONS: Departure.ASSERTIONS, Build.DEBUG: Departure.DEBUG}
_PAIR = re.compile(r"/(?:over|by)_[^/]*$")
_QUICK = re.compile(r"/(?:examples|signature|nodiscard|interface|operations|noexcept|constant_evaluation)\.[^/]*$")
_WORD = re.compile(r"\w+(?:::\w+)*")


class Trial(NamedTuple):
    mutant: Mutant
    cases: list[Case]
    is_narrow: bool = False  # of the further configurations, only one that the mutant needs is built


class Selection:
    def __init__(self, session: Session, cases: Iterable[Case]) -> None:
        self._session = session
        self._using: dict[str, list[Case]] = defaultdict(list)
        self._of_headers: set[Case] = set()  # the tests that belong to no one facility
        self._departures: dict[Case, set[Departure | None]] = {}
        identifiers = functools.cache(_identifiers)
        for batch in plan(session, cases):
            for case in batch.cases if batch.variants else ():
                assert case.source
                files = (case.source.path, *dict(case.source.headers))
                for name in frozenset().union(*map(identifiers, files)):
                    self._using[name].append(case)
                if not home_of(case.path):
                    self._of_headers.add(case)
                variants = batch.all_variants_of(case.source)
                self._departures[case] = {None}.union(*((_BUILDS.get(v.build), *v.departures) for v in variants))

    def affected(self, mutant: Mutant) -> set[Case]:
        """Every test whose result the mutant could change."""
        if mutant.exposure and mutant.exposure.by_including:
            return self._of_headers
        if mutant.facility in ITERATOR_FACILITIES:
            return self._of_iterator(mutant) | (self._of_headers if mutant.exposure else set())
        naming = {case for name in mutant.names for case in self._using.get(name, ())}
        return {case for case in naming if home_of(case.path) in (mutant.facility, None)}

    def _of_iterator(self, mutant: Mutant) -> set[Case]:
        """Its own tests should be enough. Its pairs are many and dear, and are left out."""
        directory = f"test/{mutant.facility.name}/{mutant.family.rpartition('::')[2].removesuffix('_iterator')}/"
        return {case for case in self._departures if case.path.startswith(directory) and not _PAIR.search(case.path)}

    def trial(self, mutant: Mutant, stage: str) -> Trial:
        needs_a_flag = bool(mutant.exposure and mutant.exposure.departure)
        return Trial(mutant, self._cases(mutant, stage), is_narrow=needs_a_flag or stage == LIKELY)

    def _cases(self, mutant: Mutant, stage: str) -> list[Case]:
        able = (case for case in self.affected(mutant) if self._can_notice(mutant, case))
        cases = sorted((case for case in able if self._comes_last(mutant, case) == (stage == KNOWN)), key=_name)
        if stage in (EMULATOR, GPU):
            is_there = self._session.gpu if stage == GPU else self._session.settings.emulates
            return _each_in_its_cheapest_mode(filter(_runs_a_kernel, cases)) if is_there else []
        cases = [case for case in cases if not _runs_a_kernel(case)]
        on_host, on_device = [case for case in cases if case.mode is Mode.HOST], self._in_cheapest_mode(cases)
        if stage == EVERY_TARGET:
            return on_device if mutant.edit.target and self._session.settings.arch is Arch.AUTO else []
        if mutant.exposure:
            return self._likeliest(mutant, mutant.exposure, cases) if stage == LIKELY else cases
        if stage == KNOWN:
            return on_host + on_device
        if mutant.facility != PTX:
            quick = [case for case in on_host if _QUICK.search(case.path)]
            return quick if stage == LIKELY else [c for c in on_host + on_device if c not in quick]
        likely = sorted(on_device, key=functools.partial(_rank, mutant))[:_LIKELY_TESTS]
        # int64_t is another type under NVRTC, so the two device modes can reach different wrappers.
        return likely if stage == LIKELY else [case for case in cases if case not in likely]

    def _can_notice(self, mutant: Mutant, case: Case) -> bool:
        exposure = mutant.exposure
        if exposure and (case.mode not in exposure.modes or exposure.departure not in self._departures[case]):
            return False
        return _can_notice(mutant, case, case in self._of_headers)

    def _comes_last(self, mutant: Mutant, case: Case) -> bool:
        """A failure that bears the mutant's mark counts even where the test has a known defect too."""
        if mutant.kind == "warning" and case in self._of_headers:
            return True  # it takes minutes
        return not mutant.edit.mark and self._session.expectations.lists(case.path, case.mode)

    def _likeliest(self, mutant: Mutant, exposure: Exposure, cases: Sequence[Case]) -> list[Case]:
        """A test of the headers is a build of its own, so one is enough to begin with."""
        own_hints = frozenset(exposure.hints + mutant.edit.hints)

        def rank(case: Case) -> tuple[object, ...]:
            assert case.source
            hits = len(own_hints & _words(case.source.text))
            lacks_cuda = "__device__" in own_hints and case.mode is Mode.HOST
            by_words = (-hits, _rank(mutant, case)[0]) if mutant.facility != PTX else (_rank(mutant, case)[0] - hits,)
            if exposure.by_including:
                by_words = (-hits,)
            return (lacks_cuda, *by_words, exposure.modes.index(case.mode), case.source.size)

        ranked = sorted(cases, key=rank)
        if not ranked or ranked[0] in self._of_headers:
            return ranked[:1]
        return [case for case in ranked if case.mode is ranked[0].mode and case not in self._of_headers][:_LIKELY_TESTS]

    def _in_cheapest_mode(self, cases: Sequence[Case]) -> list[Case]:
        mode = Mode.NVRTC if Mode.NVRTC in self._session.modes else Mode.DEVICE
        return [case for case in cases if case.mode == mode]

    def rounds(self, trials: Iterable[Trial], singly: bool) -> list[list[Trial]]:
        """Mutants share a copy only if each has a mark, or no test of one uses a wrapper that another has edited."""
        alone: list[list[Trial]] = []
        marked: list[list[Trial]] = []
        shared: list[tuple[list[Trial], set[Case], set[Case]]] = []
        for trial in trials:
            if trial.mutant.edit.mark and not singly:
                if group := next((each for each in marked if all(_fit(trial, other) for other in each)), None):
                    group.append(trial)
                else:
                    marked.append([trial])
                continue
            if singly or not trial.mutant.shares:
                alone.append([trial])
                continue
            affected = self.affected(trial.mutant)
            for members, run, reached in shared:
                if run.isdisjoint(affected) and reached.isdisjoint(trial.cases):
                    members.append(trial)
                    run.update(trial.cases)
                    reached.update(affected)
                    break
            else:
                shared.append(([trial], set(trial.cases), affected))
        return [members for members, _, _ in shared] + marked + alone


def _fit(one: Trial, other: Trial) -> bool:
    first, second = one.mutant.edit, other.mutant.edit
    overlap = one.mutant.header == other.mutant.header and first.start < second.end and second.start < first.end
    return one.cases == other.cases and first.mark != second.mark and not overlap


def _name(case: Case) -> str:
    return case.name


def _runs_a_kernel(case: Case) -> bool:
    return bool(case.source and case.source.runs) and case.mode is not Mode.HOST


def _each_in_its_cheapest_mode(cases: Iterable[Case]) -> list[Case]:
    """Some tests have no NVRTC mode, or a known defect there."""
    by_path: dict[str, Case] = {}
    for case in cases:
        if case.path not in by_path or case.mode is Mode.NVRTC:
            by_path[case.path] = case
    return list(by_path.values())


def _identifiers(path: str) -> frozenset[str]:
    return frozenset(
        lexer.IDENTIFIER.findall(lexer.code_only(Path(path).read_text(encoding="utf-8", errors="replace")))
    )


def _can_notice(mutant: Mutant, case: Case, is_of_headers: bool) -> bool:
    assert case.source
    source = case.source
    # Two libraries have a class of this name, and the tests of the one with a reference say so.
    of_the_other = bool(source.directives.subject) != (mutant.family == REFERENCE_SUBJECT)
    if REFERENCE_SUBJECT.rpartition("::")[2] in mutant.names and of_the_other and not is_of_headers:
        return False
    # These take a minute on the headers of the integer functions, and only compile one call of each.
    if is_of_headers and not mutant.exposure and mutant.facility in INTEGER_FACILITIES:
        return False
    # The tests of a function should show what a call of it does. One that is no template warns without a call.
    if is_of_headers and mutant.exposure and not mutant.exposure.by_including:
        return mutant.kind == "warning" and "NO_WARNINGS" in source.text
    if mutant.kind == "warning" and not warning.is_forbidden_in(source):
        return False
    if mutant.device_only and case.mode is Mode.HOST:
        return False
    if mutant.kind == "assertion":
        return Build.ASSERTIONS in source.directives.builds
    if mutant.kind == "noexcept":
        return "noexcept" in source.text.lower()
    return (source.kind is Kind.FAIL) == (mutant.kind in PERMISSIVE)


def _rank(mutant: Mutant, case: Case) -> tuple[int, int]:
    assert case.source
    return -len(mutant.hints & _words(case.source.text)), case.source.size


@functools.lru_cache(maxsize=8192)
def _words(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.replace("cuda::ptx::", "")))
