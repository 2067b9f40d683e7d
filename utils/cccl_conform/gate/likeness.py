"""Whether a failure of one run is the same as a failure of another, or a changed one."""

from __future__ import annotations

import re
from collections.abc import Hashable
from dataclasses import dataclass

from cccl_conform.gate import causes
from cccl_conform.model.kinds import FailureKind, Mode
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.model.setups import Setup

ADDRESS = re.compile(r"\b0x[57][0-9a-f]{11}\b")  # of the stack, the heap or the program, which move from run to run
_NUMBER = re.compile(r"(?<![\w.])-?(?:0x[0-9a-f]+|\d[\d.]*(?:e[+-]\d+)?|nan\b|inf\b)|(?<=bytes\{)[0-9a-f]+")


def without_values(failure: Failure) -> list[str]:
    """The parts of a failed check's summary that lie between the numbers of its context."""
    check, failed, context = failure.summary.partition(" failed")
    first, *others = _NUMBER.split(context)
    return [check + failed + first, *others]


def has_steady_values(outcome: Outcome, failure: Failure) -> bool:
    """On a GPU, which thread reports first, and so with which values, is a race. The emulator stands in for one."""
    return failure.kind is not FailureKind.VALUE or outcome.mode is Mode.HOST or not outcome.ran


@dataclass(frozen=True)
class Likeness:
    """How closely the failures of two runs can be compared."""

    same_inputs: bool
    old_kept_all: bool
    both_kept_all: bool

    @staticmethod
    def of(old: Setup, new: Setup) -> Likeness:
        same_inputs = old.settings.get("seed") == new.settings.get("seed")
        return Likeness(
            same_inputs, not old.first_failures_only, not (old.first_failures_only or new.first_failures_only)
        )

    def fresh_failures(self, old: Outcome, new: Outcome) -> list[Failure]:
        """Those of `new` that `old` does not have."""
        by_target = old.targets == new.targets
        by_value = self.same_inputs and all(has_steady_values(o, each) for o in (old, new) for each in o.failures)

        def signature(failure: Failure) -> Hashable:
            statement = failure.statement if self.both_kept_all else ""
            return (
                failure.build,
                *failure.only_with,
                failure.target if by_target else "",
                statement,
                _substance(failure, by_value, self.both_kept_all),
            )

        earlier = set(map(signature, old.failures))
        comparable = (each for each in new.failures if self.old_kept_all or not each.further)
        return [each for each in comparable if signature(each) not in earlier]


def _substance(failure: Failure, by_value: bool, by_names: bool) -> Hashable:
    if failure.kind.quotes_the_compiler:
        # Its words differ between compilers, and its names between releases.
        return (failure.summary, causes.manner(failure))
    if failure.kind is FailureKind.CRASH:
        return causes.manner(failure)
    if failure.kind is FailureKind.VALUE and not by_value:
        return tuple(without_values(failure)) if by_names else failure.gist
    if failure.kind is FailureKind.VALUE:
        # A later suite may spell the check in another way, but its context still names the call.
        context = failure.summary.removeprefix(f"{failure.gist} failed") or failure.gist
        return ADDRESS.sub("", f"{context}\n{failure.expected}\n{failure.seen}")
    return (failure.summary, failure.seen) if failure.kind is not FailureKind.TIMEOUT else failure.kind
