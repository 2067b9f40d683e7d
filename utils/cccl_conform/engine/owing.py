"""Decides whether a test is owed, is tried because the implementation may have its subject, or does not apply."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from cccl_conform.base.versions import NO_VERSION, Version
from cccl_conform.engine.discovery import Case
from cccl_conform.engine.features import Exclusion, Features
from cccl_conform.engine.presence import Presence, members_in, names_used_by
from cccl_conform.engine.session import Session
from cccl_conform.implementations import facilities, history
from cccl_conform.implementations.expectations import Defect
from cccl_conform.implementations.public_headers import offered_headers
from cccl_conform.model.kinds import Code, Mode, NotRun, Symptom, Tree
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.settings import STANDARDS
from cccl_conform.ptx.proof import solving
from cccl_conform.testfiles.directives import Directives
from cccl_conform.testfiles.sources import Source
from cccl_conform.testfiles.usages import Way

_RELEASE = re.compile(r"cccl-([0-9]{1,4}(?:\.[0-9]{1,4}){1,2})")
_ABSENT = Exclusion(NotRun.ABSENT, "absent from this checkout")


@dataclass(frozen=True)
class Trial:
    """A test that is not owed. If the compiler does not find its subject, it does not apply; otherwise it counts."""

    names: frozenset[str]  # of its subject
    if_lacking: Exclusion
    lack: Symptom | None = None
    defects: tuple[Defect, ...] = ()  # those that list it
    std: int = STANDARDS[0]

    def settle(self, outcome: Outcome) -> bool:
        """Whether the outcome stands."""
        failures = outcome.failures
        if outcome.code is Code.UNRESOLVED:
            return True
        # Later errors of one compilation are often mere consequences of the first.
        if failures and all(self._shows_lack(each) for each in failures if not each.further):
            outcome.failures, outcome.targets = [], []
            outcome.settle(Code.UNSUPPORTED, self.if_lacking.reason, self.if_lacking.kind)
            return False
        outcome.unowed = True
        return True

    def _shows_lack(self, failure: Failure) -> bool:
        if any(defect.covers(failure, self.std) for defect in self.defects):
            return False
        # An unknown name inside the wrapper is a bug of it, so the error has to name the subject.
        if failure.symptom in (Symptom.NO_MEMBER, Symptom.REJECTED_CALL):
            return failure.gist.rpartition(" ")[2] in self.names
        return bool(self.lack) and failure.symptom is self.lack


@dataclass(frozen=True)
class Terms:
    features: Features  # by which its directives are read
    exclusion: Exclusion | None = None
    trial: Trial | None = None


class Owing:
    def __init__(self, session: Session) -> None:
        self._implementation = session.implementation
        self._compilers = session.toolchain.compilers
        self._expectations = session.expectations
        self._presence = Presence(session)
        self._offered = offered_headers(session.implementation)
        self._features = functools.cache(functools.partial(Features, session))
        self._members = functools.cache(lambda path: members_in(Path(path).read_text(errors="replace")))

    def terms(self, case: Case, has_target: bool, std: int) -> Terms:
        assert case.source
        source = case.source
        declared = self._implementation.version_for(source.library_headers)
        features = self._features(case.mode, declared, std)
        as_declared = Terms(features, self._exclusion(case, declared, has_target, std))
        if not case.path.startswith("test/"):
            return as_declared  # a user's own tests mean what they say

        facility = facilities.home_of(case.path)
        since = max([facility.since if facility else NO_VERSION, *_releases(source.directives.requires)])
        withdrawn = any(map(declared.reaches, _releases(source.directives.unsupported)))
        if withdrawn or not declared.reaches(since):
            if_lacking, shipped_in = as_declared.exclusion, Version((*since, 0, 0)[:3])
        elif self._is_checkout and history.checkout_may_lack(declared, case.path, since, source.directives.requires):
            if_lacking, shipped_in = _ABSENT, declared
        else:
            return as_declared
        if not if_lacking or self._exclusion(case, shipped_in, has_target, std):
            return as_declared

        as_shipped = Terms(self._features(case.mode, max(declared, shipped_in), std))
        if case.path in self._expectations.present:
            return as_shipped
        trial = self._trial(case.path, source, if_lacking, withdrawn)
        if not trial:
            return Terms(features, if_lacking)
        # A known defect can make the compiler refuse a form that is there.
        defects = self._expectations.listing(case.path, case.mode)
        return replace(as_shipped, trial=replace(trial, defects=tuple(defects), std=self._expectations.std))

    @property
    def _is_checkout(self) -> bool:
        return self._implementation.tree is Tree.CHECKOUT

    def _exclusion(self, case: Case, version: Version, has_target: bool, std: int) -> Exclusion | None:
        """What rules it out for a release of that version."""
        assert case.source
        directives, facility = case.source.directives, facilities.home_of(case.path)
        by_features = self._features(case.mode, version, std).exclusion(directives)
        if lack := self._not_offered(case):
            return Exclusion(NotRun.NOT_OWED, lack)
        if by_features:
            return by_features
        if facility and not version.reaches(facility.since):
            return Exclusion(NotRun.NOT_OWED, f"requires cccl-{facility.since}")
        if case.mode is not Mode.HOST and not self._compilers[case.mode].emits_ptx and _needs_cuda(directives):
            return Exclusion(NotRun.TOOLCHAIN, "it needs a CUDA compiler")
        if directives.proves and not solving.version():
            return Exclusion(NotRun.TOOLCHAIN, f"a proof needs z3: pip install {solving.PACKAGE}")
        if not has_target:
            return Exclusion(NotRun.NO_TARGET, f"none of this run's targets is among: {directives.targets}")
        return None

    def _not_offered(self, case: Case) -> str | None:
        assert case.source
        headers = list(case.source.library_headers)
        if case.source.directives.offered_headers:
            headers = [each for each in headers if each in self._offered]
            if not headers:
                return f"not offered by {self._implementation.name}: any of its headers"
        return self._implementation.not_offered(case.path, headers, self._compilers[case.mode].emits_ptx)

    def _trial(self, path: str, source: Source, if_lacking: Exclusion, withdrawn: bool) -> Trial | None:
        if source.directives.offered_headers:
            return None
        used = facilities.used_by(path, source.library_headers)
        parts = facilities.parts_of(path)
        if facilities.PTX in used and not parts:
            if not self._implementation.version.reaches(history.OLDEST) or not self._presence.may_have_forms(source):
                return None
            if withdrawn and self._presence.has_successor(source):
                return None
            in_headers = (self._members(header) for header, _ in source.headers)
            return Trial(frozenset(names_used_by(source)).union(*in_headers), if_lacking)
        names = frozenset(name for facility in used for name in facility.names)
        if parts and not withdrawn and all(map(self._presence.may_have_part, parts)):
            return Trial(frozenset(name for part in parts for name in part.names), if_lacking, parts[0].lack)
        # Without a part, a version may stand for a change of behaviour, which an older release is free not to have.
        judges_reference = source.directives.subject and not self._implementation.has_own_offset_iterator
        return Trial(names, if_lacking) if if_lacking is _ABSENT and (judges_reference or not parts) else None


def _needs_cuda(directives: Directives) -> bool:
    """Its PTX is read, or it makes a program."""
    links = directives.usage is not None and directives.usage.way is Way.LINKS
    return links or directives.has_probes or directives.proves or directives.whole_program


def _releases(expressions: Iterable[str]) -> list[Version]:
    """Those that stand alone, as in `REQUIRES: cccl-3.0`, or as a term of a conjunction that has no negation."""
    terms = [term.strip() for each in expressions if not re.search(r"[!|(]", each) for term in each.split("&&")]
    return [Version.parse(match[1]) for term in terms if (match := _RELEASE.fullmatch(term))]
