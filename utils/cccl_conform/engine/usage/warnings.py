"""NO_WARNINGS: the implementation gives its users no warning. They see none that a system header hides."""

from __future__ import annotations

import os
from dataclasses import replace

from cccl_conform.backends.compilers.diagnostics import Diagnostic
from cccl_conform.backends.compilers.jobs import Goal
from cccl_conform.base.paths import REFERENCE
from cccl_conform.engine.usage.trials import Trials
from cccl_conform.engine.warning import as_failures
from cccl_conform.model.kinds import Mode
from cccl_conform.model.outcomes import Failure

_LIBRARIES = ("cuda", "thrust", "cub")


def check(trials: Trials) -> list[Failure]:
    job = replace(trials.job, warns=True)
    # Behind a CUDA compiler the host compiler is slow, so further configurations stop short of it.
    if trials.variant.mode is Mode.HOST or (trials.variant.mode is Mode.DEVICE and not trials.variant.departures):
        job = replace(job, goal=Goal.OBJECT)
    compilation = trials.compile(job)
    if failures := trials.judge(job, compilation):
        return failures
    judged = (each for each in trials.compiler.warnings(compilation.log) if _is_judged(each, trials))
    return as_failures(judged, trials.command(job))


def _is_judged(warning: Diagnostic, trials: Trials) -> bool:
    path, source = warning.locations[0][0], trials.source
    if not path:
        return True  # a test that names this directive gives no warning of its own
    if trials.session.inputs.is_implementation(path) or (
        source.directives.subject and path.startswith(f"{REFERENCE}/")
    ):
        return True
    # A compiler reports the use of something deprecated at the caller's line.
    beside_test = path.startswith(f"{os.path.dirname(source.path)}/")
    return (
        beside_test and "deprecated" in warning.message and any(f"{each}::" in warning.message for each in _LIBRARIES)
    )
