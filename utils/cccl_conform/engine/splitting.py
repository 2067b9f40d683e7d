"""Builds tests in a further configuration, and splits it where it fails, to find the flag that matters."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from cccl_conform.engine.building import Built
from cccl_conform.engine.variants import Configuration, Variant
from cccl_conform.model.kinds import Build, FailureKind
from cccl_conform.model.outcomes import Failure
from cccl_conform.testfiles.sources import Source


@dataclass(frozen=True)
class Attempt:
    """One test in one variant, taken as far as this machine's processor can take it."""

    source: Source
    variant: Variant
    built: Built
    cached: bool
    executed: bool = False


Attempting = Callable[[Sequence[Source], Variant], list[Attempt]]


def attempts_in(
    configuration: Configuration, sources: Sequence[Source], shown: Mapping[str, list[Failure]], attempt: Attempting
) -> Iterator[Attempt]:
    """Each has only the failures that no simpler build shows.

    `shown` has those by path, and the caller adds each attempt's failures to it before asking for the next.
    """
    whole = attempt(sources, configuration.variant)
    failing = [each for each in whole if _fresh_failures(each, shown)]
    for part in configuration.parts:
        # A wrapper that refuses the newest target would otherwise hide whatever the other departures do to it.
        may_hide = part in configuration.apart()
        if members := [each.source for each in failing if may_hide or _fresh_failures(each, shown)]:
            yield from attempts_in(part, members, shown, attempt)
    for each in whole:
        yield replace(each, built=replace(each.built, failures=_fresh_failures(each, shown)))


def _fresh_failures(attempt: Attempt, shown: Mapping[str, list[Failure]]) -> list[Failure]:
    optimised = attempt.variant.build is Build.OPTIMISED
    earlier = {_signature(each, optimised) for each in shown[attempt.source.path]}
    return [each for each in attempt.built.failures if _signature(each, optimised) not in earlier]


def _signature(failure: Failure, optimised: bool) -> Hashable:
    if failure.kind is FailureKind.ASSEMBLE:
        return (failure.kind, failure.gist or failure.seen)  # only -G gives it a place
    if failure.kind.quotes_the_compiler:
        return (failure.kind, failure.gist, failure.where)  # the wording depends on the standard
    if failure.kind is FailureKind.INSTRUCTION and not optimised:
        return (failure.kind, failure.gist, failure.where, *failure.seen.split()[:1])  # operands are not followed
    return (failure.text(), failure.where)
