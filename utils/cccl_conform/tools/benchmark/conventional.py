"""The baseline: a fresh compiler process builds each file, to a program if the test runs and else to an object."""

from __future__ import annotations

import contextlib
import functools
import random
import statistics
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cccl_conform.backends.compilers.jobs import Goal
from cccl_conform.base import pool, processes
from cccl_conform.base.errors import ConformError
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.planning import Batch
from cccl_conform.engine.session import Session
from cccl_conform.engine.variants import Variant
from cccl_conform.model.kinds import Mode
from cccl_conform.testfiles import units
from cccl_conform.testfiles.directives import Kind
from cccl_conform.testfiles.sources import Source

_Stratum = tuple[Mode, Kind]  # both kinds that run count as one


@dataclass(frozen=True)
class Baseline:
    cpu_per_result: float
    sampled: int


@dataclass(frozen=True)
class _Test:
    source: Source
    variants: tuple[Variant, ...]

    @property
    def stratum(self) -> _Stratum:
        return (self.variants[0].mode, Kind.RUN if self.source.runs else self.source.kind)


class Survey:
    """Kinds of test differ tenfold in cost, so each is sampled apart and weighted by its size."""

    def __init__(self, session: Session, batches: Sequence[Batch], sample: int) -> None:
        self._session = session
        self._strata: dict[_Stratum, list[_Test]] = defaultdict(list)
        jobs = [
            _Test(case.source, batch.all_variants_of(case.source))
            for batch in batches
            for case in batch.cases
            if batch.variants and case.source
        ]
        for job in sorted(jobs, key=lambda job: (job.source.path, job.variants[0].mode)):
            self._strata[job.stratum].append(job)
        chooser = random.Random(session.settings.seed)
        self._chosen = [job for each in self._strata.values() for job in chooser.sample(each, min(sample, len(each)))]
        self._seconds: dict[_Stratum, list[float]] = defaultdict(list)
        self._built: dict[_Stratum, bool] = defaultdict(bool)

    def measure(self, part: int, parts: int, workers: int) -> None:
        """Builds one of that many like parts of the sample."""
        compilers = functools.partial(Compilers, self._session)
        for stratum, cpu, ok in pool.spread(compilers, _time_test, self._chosen[part::parts], workers):
            self._seconds[stratum].append(cpu)
            self._built[stratum] |= ok

    def baselines(self) -> dict[Mode, Baseline]:
        """By mode, once every part has been measured."""
        for (mode, kind), ok in self._built.items():
            if kind is not Kind.FAIL and not ok:
                raise ConformError(f"no sampled {kind.name.lower()} test builds the conventional way in {mode} mode")
        baselines, seconds, strata = {}, self._seconds, self._strata
        for mode in dict.fromkeys(mode for mode, _ in seconds):
            own = [stratum for stratum in strata if stratum[0] == mode]
            total = sum(statistics.fmean(seconds[stratum]) * len(strata[stratum]) for stratum in own)
            results = sum(len(strata[stratum]) for stratum in own)
            baselines[mode] = Baseline(total / results, sum(len(seconds[stratum]) for stratum in own))
        return baselines


def _time_test(compilers: Compilers, job: _Test) -> list[tuple[_Stratum, float, bool]]:
    before = processes.cpu_seconds()
    built = [_build(compilers, job.source, variant) for variant in job.variants]
    return [(job.stratum, processes.cpu_seconds() - before, all(built))]


def _build(compilers: Compilers, source: Source, variant: Variant) -> bool:
    """The suite's own job, so that it has the same short cuts, but for one test and to a conventional product."""
    unit = units.write_unit([source], variant.mode)
    if variant.mode is Mode.DEVICE and source.runs and not source.directives.whole_program:
        unit += f"int main() {{ {units.kernel_name(0)}<<<1, 1>>>(); return cudaDeviceSynchronize(); }}\n"
    job = compilers.recipe.job(source, variant, unit)
    if variant.mode is not Mode.NVRTC:
        job = replace(job, goal=Goal.PROGRAM if source.runs else Goal.OBJECT)
    with contextlib.closing(compilers):
        return compilers.run(variant.mode, job).ok
