"""NO_WARNINGS: the implementation gives its users no warning. They see none that a system header hides."""

from __future__ import annotations

import os
from dataclasses import replace

from cccl_conform.backends.compilers.diagnostics import Diagnostic
from cccl_conform.backends.compilers.jobs import Goal
from cccl_conform.base.paths import REFERENCE
from cccl_conform.engine.usage.trials import Trials
from cccl_conform.model.kinds import FailureKind, Mode
from cccl_conform.model.outcomes import Failure

_DETAIL_LINES = 8
_LIBRARIES = ("cuda", "thrust", "cub")


def check(trials: Trials) -> list[Failure]:
    job = replace(trials.job, warns=True)
    # Behind a CUDA compiler the host compiler is slow, so further configurations stop short of it.
    if trials.variant.mode is Mode.HOST or (trials.variant.mode is Mode.DEVICE and not trials.variant.departures):
        job = replace(job, goal=Goal.OBJECT)
    compilation = trials.compile(job)
    if failures := trials.judge(job, compilation):
        return failures
    found: dict[tuple[str, str], Failure] = {}
    for warning in trials.compiler.warnings(compilation.log):
        if _is_judged(warning, trials):
            path, line = warning.locations[0]
            failure = Failure(
                FailureKind.DIAGNOSTIC,
                f"the compiler warns in {os.path.basename(path)}",
                expected="no warning",
                seen=warning.message,
                where=f"{path}:{line}",
                detail="\n".join(warning.lines[:_DETAIL_LINES]),
                command=trials.command(job),
            )
            found.setdefault((path, warning.message), failure)
    return list(found.values())


def _is_judged(warning: Diagnostic, trials: Trials) -> bool:
    path, source = warning.locations[0][0], trials.source
    if trials.is_implementation(path) or (source.directives.subject and path.startswith(f"{REFERENCE}/")):
        return True
    # A compiler reports the use of something deprecated at the caller's line.
    beside_test = path.startswith(f"{os.path.dirname(source.path)}/")
    return (
        beside_test and "deprecated" in warning.message and any(f"{each}::" in warning.message for each in _LIBRARIES)
    )
