"""LINKS: two translation units that each hold the test make one program."""

from __future__ import annotations

import re
from dataclasses import replace

from cccl_conform.backends.compilers.jobs import Goal, Job
from cccl_conform.backends.compilers.offline import OTHER_OBJECT
from cccl_conform.engine.usage.trials import Trials
from cccl_conform.model.kinds import FailureKind
from cccl_conform.model.outcomes import Failure

_SCOPES = ("cccl_conform_first", "cccl_conform_second")
# As ld and gold, lld, mold and nvlink say it.
_SYMBOL = re.compile(
    r"(?P<twice>(?:[Mm]ultiple definition of [`'].+?'|duplicate symbol: .+))"
    r"|[Uu]ndefined (?:reference to [`'].+?'|symbol: .+)"
)


def check(trials: Trials) -> list[Failure]:
    job = replace(trials.job, host_pass=False)
    failures = _link(trials, job)
    if trials.compiler.links_device_code and not job.relocatable:
        shown = {each.seen for each in failures}
        with_rdc = [each for each in _link(trials, replace(job, relocatable=True)) if each.seen not in shown]
        failures += [replace(each, summary=f"{each.summary} with -rdc") for each in with_rdc]
    return failures


def _link(trials: Trials, job: Job) -> list[Failure]:
    first_text, second_text = (trials.text_with(trials.source.prologue, scope) for scope in _SCOPES)
    first_job = replace(job, text=first_text, goal=Goal.OBJECT)
    first = trials.compile(first_job)
    if failures := trials.judge(replace(first_job, text=job.text), first):
        return failures
    if job.relocatable and not trials.compiler.links_device_code:
        return []

    job = replace(job, text=f"{second_text}int main() {{}}\n", goal=Goal.PROGRAM, other_object=first.binary)
    linked = trials.compile(job)
    symbols = [] if linked.ok else list(_SYMBOL.finditer(linked.log))
    # A symbol that the other unit defines too cannot be the toolchain's, whatever its name.
    if linked.died or OTHER_OBJECT not in linked.log or not any(each["twice"] for each in symbols):
        failures = trials.judge(job, linked)
        if not failures or not symbols:
            return failures
    said = dict.fromkeys(each[0] for each in symbols)
    return [Failure(FailureKind.COMPILE, "two translation units do not link", seen=each) for each in said]
