"""Gives each test to the check that its directive names."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from cccl_conform.backends.compilers.jobs import Goal
from cccl_conform.engine.building import Builder, Built
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.session import Session
from cccl_conform.engine.usage import linking, macros, warnings
from cccl_conform.engine.usage.trials import NoVerdict, Trials
from cccl_conform.engine.variants import Variant
from cccl_conform.model.outcomes import Failure
from cccl_conform.testfiles.includes import INCLUDE
from cccl_conform.testfiles.sources import Source
from cccl_conform.testfiles.usages import Way


def build(session: Session, compilers: Compilers, variant: Variant, sources: Sequence[Source]) -> dict[str, Built]:
    """By path."""
    results = Builder(session, compilers, variant).build([each for each in sources if not each.directives.usage])
    for source in sources:
        if usage := source.directives.usage:
            trials = Trials(session, compilers, variant, source)
            try:
                results[source.path] = Built(_CHECKS[usage.way](trials), read=trials.read)
            except NoVerdict as stopped:
                results[source.path] = stopped.built
    return results


def _from_cpp_file(trials: Trials) -> list[Failure]:
    """Where the file fails, each of its includes is tried alone, so that one header's error hides no other's."""
    job = replace(trials.job, goal=Goal.OBJECT, as_cpp=True, host_pass=False)

    def failures_of(text: str) -> list[Failure]:
        failures = trials.judge(job, trials.compile(replace(job, text=text)))
        return [replace(each, summary=f"{each.summary} as a .cpp file") for each in failures]

    includes = trials.source.prologue
    together = failures_of(trials.text_with(includes, on_host=True))
    alone = [each for include in includes for each in failures_of(f"{include}\n")] if together else []
    return list({(each.seen, each.where): each for each in (*together, *alone)}.values())


def _in_any_order(trials: Trials) -> list[Failure]:
    """Each include leads once. Only so does it surely precede the others, which may include one another."""
    includes = trials.source.prologue
    if failures := trials.failures(trials.job):
        return failures
    for start in range(1, len(includes)):
        order = [*includes[start:], *includes[:start]]
        names = ", ".join(name.rpartition("/")[2] or angled for angled, name in INCLUDE.findall("\n".join(order)))
        found = trials.failures(replace(trials.job, text=trials.text_with(order)))
        failures += [replace(each, summary=f"{each.summary} in the order {names}") for each in found]
    return failures


_CHECKS: dict[Way, Callable[[Trials], list[Failure]]] = {
    Way.LINKS: linking.check,
    Way.NO_WARNINGS: warnings.check,
    Way.USER_MACROS: macros.check_users,
    Way.WITH_MACROS: macros.check_listed,
    Way.CPP_FILE: _from_cpp_file,
    Way.ANY_ORDER: _in_any_order,
}
