"""Decides for which targets and builds each case is compiled, and which cases are compiled together."""

from __future__ import annotations

import functools
import itertools
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from cccl_conform.backends.compilers.diagnostics import LATE_SYMPTOMS
from cccl_conform.base.errors import MalformedTest
from cccl_conform.engine.discovery import Case
from cccl_conform.engine.features import depends_on_standard
from cccl_conform.engine.libcudacxx.features import Rules
from cccl_conform.engine.libcudacxx.flags import flags_of
from cccl_conform.engine.owing import Owing, Terms, Trial
from cccl_conform.engine.session import Session
from cccl_conform.engine.variants import Configuration, Variant, configurations
from cccl_conform.implementations import facilities
from cccl_conform.model.kinds import Build, Code, Departure, Mode
from cccl_conform.model.outcomes import Outcome
from cccl_conform.model.settings import Arch
from cccl_conform.model.targets import Target, TargetSet
from cccl_conform.testfiles.directives import Kind
from cccl_conform.testfiles.sources import Source

# Weights are rough milliseconds of compile time. A batch should dwarf the second that its headers take to parse, and
# still be small enough to leave no core waiting for it at the end.
_BATCH_WEIGHT = 6000
_STRANDED_BATCH_WEIGHT = 12000  # no GPU waits for such tests, and their shared drivers are compiled once for a batch
_START_WEIGHTS = {Mode.HOST: 0, Mode.DEVICE: 1100, Mode.NVRTC: 250}
_LIBRARY_WEIGHT = 1500  # of any facility but a light one
_PROGRAM_WEIGHT = 12000
_BUILDS_OF_A_USAGE = 10  # of a test that includes the headers in several ways
# One such call of support/integers makes hundreds of functions, and a compiler's memory grows with their number.
_SWEEP, _SWEEP_WEIGHT = re.compile(r"\b(?:sweep|check_constant_evaluation)<"), 900
_SPAN_OF_GPU_BATCHES = 0.85  # they start in this share of a run, so that it does not end in a queue for the GPU

_Targets = tuple[Target | None, ...]


@dataclass
class Batch:
    """Cases that share a translation unit in each variant that they have, or whose outcomes need no compiler."""

    cases: list[Case]
    variants: tuple[Variant, ...] = ()
    weight: int = 0
    settled: list[Outcome] = field(default_factory=list)
    xfails: dict[str, str] = field(default_factory=dict)  # by path, the XFAIL directive that holds
    trials: dict[str, Trial] = field(default_factory=dict)  # by path, for the tests that are not owed
    configurations: dict[str, tuple[Configuration, ...]] = field(default_factory=dict)  # by path, the further ones

    def variants_of(self, source: Source) -> tuple[Variant, ...]:
        return tuple(variant for variant in self.variants if variant.build in source.directives.builds)

    def all_variants_of(self, source: Source) -> tuple[Variant, ...]:
        return (*self.variants_of(source), *(each.variant for each in self.configurations.get(source.path, ())))


def plan(session: Session, cases: Iterable[Case]) -> list[Batch]:
    """The batches, in the order in which to start them."""
    owing, rules = Owing(session), Rules(session)
    targets_of = functools.cache(functools.partial(_targets, session))
    settled = Batch([])
    xfails: dict[str, str] = {}
    trials: dict[str, Trial] = {}
    groups: dict[tuple[_Targets, tuple[Departure, ...], object], list[Case]] = defaultdict(list)
    for case in sorted(cases, key=lambda case: case.name):
        source = case.source
        try:
            if not source:
                raise MalformedTest(case.malformed)
            departures: tuple[Departure, ...] = ()
            if source.conventions:
                ruling = rules.apply(source, case.mode)
                source, targets, exclusion, xfails[case.name] = (
                    ruling.source,
                    ruling.targets,
                    ruling.exclusion,
                    ruling.xfail,
                )
            else:
                targets = targets_of(case.mode, source.directives.targets)
                terms, departures = _terms(session, owing, case, has_target=bool(targets))
                exclusion, xfails[case.name] = terms.exclusion, terms.features.expected_to_fail(source.directives)
                source = source if exclusion else terms.features.specialise(source)
                if terms.trial:
                    trials[case.name] = terms.trial
            if not exclusion:
                affinity = _affinity(session, case, source, targets)
                groups[targets, departures, (case.mode, affinity)].append(replace(case, source=source))
                continue
            outcome = blank_outcome(session, case, Code.UNSUPPORTED, exclusion.reason)
            outcome.not_run = exclusion.kind
        except MalformedTest as error:
            outcome = blank_outcome(session, case, Code.UNRESOLVED, f"malformed test: {error}")
        settled.cases.append(case)
        settled.settled.append(outcome)

    batches = [settled] if settled.cases else []
    newest_of = functools.cache(functools.partial(_newest, session))
    for (targets, departures, _), group in groups.items():
        stranded = all(not target or _is_stranded(session, group[0], target) for target in targets)
        for part in _divide(group, _STRANDED_BATCH_WEIGHT if stranded else _BATCH_WEIGHT):
            variants = _variants(session, part, targets, departures)
            own_weights = sum(_weight(case) * len(_builds(case)) for case in part)
            weight = _header_weight(part[0]) * len(variants) + own_weights * len(targets)
            expected = {case.path: xfails[case.name] for case in part if xfails[case.name]}
            tried = {case.path: trials[case.name] for case in part if case.name in trials}
            batches.append(Batch(part, variants, weight, xfails=expected, trials=tried))
            _configure(session, batches[-1], newest_of)
    return _in_order(batches, has_gpu=bool(session.gpu))


def _in_order(batches: Iterable[Batch], *, has_gpu: bool) -> list[Batch]:
    """Heaviest first. Those that need the GPU are spread among the rest, or all workers would queue for it at once."""
    queues: dict[bool, list[Batch]] = defaultdict(list)
    for batch in sorted(batches, key=lambda batch: (-batch.weight, batch.cases[0].name)):
        queues[has_gpu and _runs_on_device(batch)].append(batch)
    starts = []
    for needs_gpu, queue in queues.items():
        total = sum(batch.weight for batch in queue) or 1
        span = _SPAN_OF_GPU_BATCHES if needs_gpu else 1
        weights_before = itertools.accumulate((batch.weight for batch in queue), initial=0)
        starts += [(before / total * span, batch) for before, batch in zip(weights_before, queue, strict=False)]
    return [batch for _, batch in sorted(starts, key=lambda start: start[0])]


def _terms(session: Session, owing: Owing, case: Case, has_target: bool) -> tuple[Terms, tuple[Departure, ...]]:
    """A test with further configurations that rules out the run's own standard has C++20 for its plain build."""
    assert case.source
    directives, (own, *later) = case.source.directives, session.settings.standards
    terms = owing.terms(case, has_target, own)
    if terms.exclusion and later and directives.configurations and depends_on_standard(directives):
        in_cxx20 = owing.terms(case, has_target, later[0])
        if not in_cxx20.exclusion:
            return in_cxx20, (Departure.CXX20,)
    return terms, ()


def _configure(session: Session, batch: Batch, newest_of: Callable[[Mode, TargetSet], Target | None]) -> None:
    also_cxx20 = len(session.settings.standards) > 1
    shared: dict[Configuration, Configuration] = {}  # one object for each keeps the plan on disk small
    for case in batch.cases:
        assert case.source
        directives = case.source.directives
        if not directives.configurations:
            continue
        plain, newest = batch.variants_of(case.source), newest_of(case.mode, directives.targets)
        later = newest if newest and plain[-1].target and newest.number > plain[-1].target.number else None
        found = configurations(case.source, plain, later, also_cxx20 and not depends_on_standard(directives))
        listing = session.expectations.listing(case.path, case.mode)
        if Departure.NEWEST_TARGET in found[0].departures and any(str(later) in each.targets for each in listing):
            found = (*found[0].apart(), *found[1:])  # it is known to fail there, and so would have to be split anyway
        batch.configurations[case.source.path] = tuple(shared.setdefault(each, each) for each in found)
        batch.weight += _weight(case) * len(found)
    batch.weight += _header_weight(batch.cases[0]) * len(shared)


def _newest(session: Session, mode: Mode, wanted: TargetSet) -> Target | None:
    if session.settings.arch is not Arch.AUTO or wanted.negated:
        return None
    members = [target for target in session.toolchain.compilers[mode].targets if target in wanted]
    return min(members, key=lambda target: (-target.number, target.suffix), default=None)


def _runs_on_device(batch: Batch) -> bool:
    has_device_code = any(variant.target and not variant.emulated for variant in batch.variants)
    return has_device_code and any(case.source and case.source.runs for case in batch.cases)


def blank_outcome(session: Session, case: Case, code: Code, reason: str = "") -> Outcome:
    outcome = Outcome(case.path, case.mode, code, reason=reason)
    if case.source:
        outcome.claim = case.source.directives.claim
        outcome.reference = bool(case.source.directives.subject) and not session.implementation.has_own_offset_iterator
    return outcome


def _targets(session: Session, mode: Mode, wanted: TargetSet) -> _Targets:
    if mode is Mode.HOST:
        return (None,)
    settings, known = session.settings, session.toolchain.compilers[mode].targets
    if settings.arch is not Arch.AUTO:
        return tuple(target for target in settings.targets_among(known) if target in wanted)
    if session.gpu and not wanted.negated:
        runnable = [target for target in known if target in wanted and target.runs_on(session.gpu.target)]
        if runnable:
            return (max(runnable, key=lambda target: (target.number, target.suffix == "a", target.suffix)),)
    default = wanted.default(known)
    return (default,) if default else ()


def _builds(case: Case) -> tuple[Build, ...]:
    assert case.source
    return case.source.directives.builds


def _is_stranded(session: Session, case: Case, target: Target | None) -> bool:
    """Whether it is meant to run on a GPU, and none here can run it."""
    assert case.source
    if not case.source.runs or target is None:
        return False
    return case.source.directives.emulator_only or not (session.gpu and target.runs_on(session.gpu.target))


def _is_emulated(session: Session, case: Case, targets: _Targets) -> bool:
    """A whole program launches its own kernels, and so needs a driver."""
    assert case.source
    stranded = all(_is_stranded(session, case, target) for target in targets)
    can_emulate = session.settings.emulates and session.toolchain.compilers[case.mode].emits_ptx
    return stranded and can_emulate and not case.source.directives.whole_program


def _variants(
    session: Session, cases: list[Case], targets: _Targets, departures: tuple[Departure, ...]
) -> tuple[Variant, ...]:
    mode = cases[0].mode
    builds = [build for build in Build if any(build in _builds(case) for case in cases)]
    if _is_emulated(session, cases[0], targets):
        return tuple(
            Variant(mode, build, target, departures=departures, emulated=True) for target in targets for build in builds
        )
    variants = []
    for target in targets:
        draft = _is_stranded(session, cases[0], target) and session.toolchain.compilers[mode].builds_drafts
        variants += [Variant(mode, build, target, draft and build is not Build.DEBUG, departures) for build in builds]
    return tuple(variants)


def fails_late(source: Source) -> bool:
    return any(text.startswith(LATE_SYMPTOMS) for texts in source.directives.expected_errors.values() for text in texts)


def _affinity(session: Session, case: Case, source: Source, targets: _Targets) -> object:
    if source.conventions and not session.settings.isolate:  # they share a worker and its precompiled headers
        kinds = (session.toolchain.compilers[case.mode].kind, session.toolchain.cxx.kind)
        ways = (source.runs, source.directives.whole_program, source.directives.xfail)
        return (source.conventions.tree, tuple(flags_of(source, *kinds)), ways)
    if session.settings.isolate or not source.batchable:
        return case.name
    # Known defects keep to themselves, so that they never cost a sound batch a second compilation.
    listed = session.expectations.lists(case.path, case.mode, targets) and (
        not source.runs or any(each.stops_the_build for each in session.expectations.listing(case.path, case.mode))
    )
    kind = Kind.RUN if source.runs else source.kind
    return (
        kind,
        fails_late(source),
        source.runs or source.uses_assert,
        bool(source.directives.launch.registers),  # these need other options for ptxas
        source.directives.emulator_only,
        source.directives.proves,
        source.prologue,
        source.directives.flags,
        listed,
    )


def _header_weight(case: Case) -> int:
    assert case.source
    is_light = all(each.is_light for each in facilities.used_by("", case.source.library_headers))
    return _START_WEIGHTS[case.mode] + (0 if is_light else _LIBRARY_WEIGHT)


def _weight(case: Case) -> int:
    assert case.source
    directives = case.source.directives
    if directives.whole_program:
        return _PROGRAM_WEIGHT
    if directives.usage:
        return _BUILDS_OF_A_USAGE * (_START_WEIGHTS[case.mode] + _LIBRARY_WEIGHT)
    if case.source.conventions:
        return _START_WEIGHTS[Mode.DEVICE] if case.mode is Mode.DEVICE else 250
    if directives.folds or directives.proves:
        return 500
    if _SWEEP.search(case.source.text):
        return _SWEEP_WEIGHT
    if case.source.runs:
        return 30 if case.source.kind is Kind.RUNFAIL else 100 + case.source.size // 20
    if case.source.kind is Kind.FAIL and not fails_late(case.source):
        return len(directives.expected_errors) * 4
    return 4 + case.source.size // 100


def _divide(cases: list[Case], limit: int) -> list[list[Case]]:
    """Into runs of about equal weight. Cases with the same builds stay together, so that few runs need all builds."""
    cases = sorted(cases, key=lambda case: (_builds(case), bool(case.source and case.source.directives.configurations)))
    cases.sort(key=lambda case: case.source.prologue if case.source else ())
    weights = [_weight(case) * math.sqrt(len(_builds(case))) for case in cases]
    share = sum(weights) / math.ceil(sum(weights) / limit)
    parts: dict[int, list[Case]] = defaultdict(list)
    before = 0.0
    for case, weight in zip(cases, weights, strict=True):
        parts[int(before / share)].append(case)
        before += weight
    return list(parts.values())
