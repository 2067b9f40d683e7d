"""Which tests could notice a mutant, and in what order to try them."""

from __future__ import annotations

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cccl_conform.base import lexer
from cccl_conform.engine.discovery import Case
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.implementations.facilities import PTX
from cccl_conform.model.kinds import Build, Mode
from cccl_conform.model.settings import Arch
from cccl_conform.testfiles.directives import REFERENCE_SUBJECT, Kind
from cccl_conform.tools.mutation.mutant import PERMISSIVE, Mutant

LIKELY, OTHERS, EVERY_TARGET, GPU, KNOWN = STAGES = ("likely", "others", "arch=all", "gpu", "known defects")
_LIKELY_TESTS = 4
_WORD = re.compile(r"\w+(?:::\w+)*")


class Trial(NamedTuple):
    mutant: Mutant
    cases: list[Case]


class Selection:
    def __init__(self, session: Session, cases: Iterable[Case]) -> None:
        self._session = session
        self._using: dict[str, list[Case]] = defaultdict(list)
        identifiers = functools.cache(_identifiers)
        for case in (case for batch in plan(session, cases) if batch.variants for case in batch.cases):
            if case.source:
                files = (case.source.path, *dict(case.source.headers))
                for name in frozenset().union(*map(identifiers, files)):
                    self._using[name].append(case)

    def affected(self, mutant: Mutant) -> set[Case]:
        """Every test whose result the mutant could change."""
        return {case for name in mutant.names for case in self._using.get(name, ())}

    def trial(self, mutant: Mutant, stage: str) -> Trial:
        listed = self._session.expectations.lists
        able = (case for case in self.affected(mutant) if _can_notice(mutant, case))
        cases = sorted((case for case in able if listed(case.path, case.mode) == (stage == KNOWN)), key=_name)
        if stage == GPU:
            return Trial(mutant, self._in_cheapest_mode([*filter(_needs_gpu, cases)]) if self._session.gpu else [])
        cases = [case for case in cases if not _needs_gpu(case)]
        on_host, on_device = [case for case in cases if case.mode is Mode.HOST], self._in_cheapest_mode(cases)
        if stage == EVERY_TARGET:
            return Trial(mutant, on_device if mutant.edit.target and self._session.settings.arch is Arch.AUTO else [])
        if stage == KNOWN or mutant.facility != PTX:
            return Trial(mutant, [] if stage == LIKELY else on_host + on_device)
        likely = sorted(on_device, key=functools.partial(_rank, mutant))[:_LIKELY_TESTS]
        # int64_t is another type under NVRTC, so the two device modes can reach different wrappers.
        return Trial(mutant, likely if stage == LIKELY else [case for case in cases if case not in likely])

    def _in_cheapest_mode(self, cases: Sequence[Case]) -> list[Case]:
        mode = Mode.NVRTC if Mode.NVRTC in self._session.modes else Mode.DEVICE
        return [case for case in cases if case.mode == mode]

    def rounds(self, trials: Iterable[Trial], singly: bool) -> list[list[Trial]]:
        """Mutants share a copy only if no test of one uses a wrapper that another has edited."""
        alone: list[list[Trial]] = []
        shared: list[tuple[list[Trial], set[Case], set[Case]]] = []
        for trial in trials:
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
        return [members for members, _, _ in shared] + alone


def _name(case: Case) -> str:
    return case.name


def _needs_gpu(case: Case) -> bool:
    return bool(case.source and case.source.runs) and case.mode is not Mode.HOST


def _identifiers(path: str) -> frozenset[str]:
    return frozenset(
        lexer.IDENTIFIER.findall(lexer.code_only(Path(path).read_text(encoding="utf-8", errors="replace")))
    )


def _can_notice(mutant: Mutant, case: Case) -> bool:
    assert case.source
    source = case.source
    # Two libraries have a class of this name, and the tests of the one with a reference say so.
    if REFERENCE_SUBJECT.rpartition("::")[2] in mutant.names and (
        bool(source.directives.subject) != (mutant.family == REFERENCE_SUBJECT)
    ):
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
