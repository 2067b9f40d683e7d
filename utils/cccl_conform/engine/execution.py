"""Judges what a device saw when it ran a test."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterable, Iterator

from cccl_conform.backends.devices.device import Ending, Observed, Runnable
from cccl_conform.base.wording import with_type_names
from cccl_conform.engine.variants import Variant
from cccl_conform.model.kinds import Code, FailureKind, NotRun, Weakness
from cccl_conform.model.outcomes import Failure, Outcome

# By `Stop` in support/harness/protocol.h. GPUs differ in the error that they give for a trap.
_TRAPS = {
    *("SIGILL", "SIGTRAP"),
    *("CUDA_ERROR_LAUNCH_FAILED", "CUDA_ERROR_ILLEGAL_INSTRUCTION"),
    *("cudaErrorLaunchFailure", "cudaErrorIllegalInstruction"),
}
_SIGNS = {1: {"SIGABRT", "CUDA_ERROR_ASSERT", "cudaErrorAssert", *_TRAPS}, 2: _TRAPS}
_STOPS = {1: "a failed assertion", 2: "a trap"}
_MOST_MESSAGES = 128  # `most_messages` in the same header
_VALUE = re.compile(r"\x01([suxfo])((?:[a-p]{2})*)\x02")
_HEX_DIGITS = str.maketrans("abcdefghijklmnop", "0123456789abcdef")
_ASSERTION = re.compile(r"(?:^|: )(?P<place>/[^:\n]*:\d+): .*Assertion `(?P<condition>.*)[`'] failed", re.MULTILINE)
_OUTPUT_LINES = 12


def note_what_it_lacks(outcome: Outcome, observed: Observed, runnable: Runnable) -> None:
    """Where a run by libcu++'s rules has no failure, but shows less than it seems to."""
    if not runnable.is_lenient or observed.timed_out or observed.ending not in (None, Ending.FINISHED):
        return
    if runnable.may_not_stop and not (observed.stopped_by or observed.status):
        outcome.settle(Code.UNSUPPORTED, "it may be meant to stop only in the other half of its code", NotRun.TOOLCHAIN)
    elif not runnable.must_stop and not observed.checked:
        outcome.weak = Weakness.NO_CHECK


def failures_in(observed: Observed, runnable: Runnable, timeout: int) -> list[Failure]:
    if observed.timed_out:
        return [Failure(FailureKind.TIMEOUT, f"the test was killed after {timeout} s")]
    failures = list(_judge(observed, runnable))
    detail = "\n".join(line[:300] for line in observed.output.strip().splitlines()[-_OUTPUT_LINES:])
    for index, failure in enumerate(failures):
        failure.detail, failure.further, failure.emulated = detail, index > 0, observed.ending is not None
        if not failure.where:  # it is no check's, and so comes of how the run ended
            failure.where, failure.explanation = observed.place, observed.explanation
    return failures


def add_failures(outcome: Outcome, failures: Iterable[Failure], variant: Variant) -> None:
    """Those of one run. A further configuration adds only what the others have not shown."""
    # Which thread reports first, and so with which values, differs from build to build.
    shown = {(each.kind, each.gist, each.where) for each in outcome.failures} if variant.departures else set()
    for failure in failures:
        failure.build, failure.target = variant.build, str(variant.target or "")
        failure.only_with = list(variant.departures)
        if (failure.kind, failure.gist, failure.where) not in shown:
            outcome.failures.append(failure)


def _judge(observed: Observed, runnable: Runnable) -> Iterator[Failure]:
    checks = [_failed_check(message) for message in observed.messages]
    yield from checks
    if len(checks) >= _MOST_MESSAGES:
        yield Failure(FailureKind.VALUE, f"at least {_MOST_MESSAGES} checks failed, and no more are kept")
    if observed.ending is Ending.UNKNOWN:
        return
    if observed.ending is Ending.DEADLOCK:
        yield Failure(FailureKind.DEADLOCK, "its threads wait for each other for ever")
    elif observed.ending is Ending.BUDGET:
        summary = "the test was killed when it had spent its budget of instructions, which --timeout sets"
        yield Failure(FailureKind.TIMEOUT, summary)
    elif runnable.is_lenient:
        yield from _judge_leniently(observed, runnable)
    elif runnable.must_stop:
        if not any(check.kind is FailureKind.STOP for check in checks):
            yield from _wrong_stop(observed)
    elif observed.stopped_by:
        assertion = re.search(r"Assertion .* failed", observed.output)
        seen = f"{observed.stopped_by} ({observed.uncaught})" if observed.uncaught else observed.stopped_by
        yield Failure(FailureKind.CRASH, "it was stopped", seen=f"{seen}: {assertion[0]}" if assertion else seen)
    elif checks:
        return  # a test may well give up, or return an error, after a failed check
    elif observed.unfinished:
        yield Failure(FailureKind.STATUS, observed.unfinished)
    elif observed.status:
        yield Failure(FailureKind.STATUS, "main did not return 0", "0", str(observed.status))
    elif not observed.checked:
        yield Failure(FailureKind.NO_CHECK, "it executed no check")


def _judge_leniently(observed: Observed, runnable: Runnable) -> Iterator[Failure]:
    assertion = _ASSERTION.search(observed.output)
    if runnable.must_stop:
        if not (observed.stopped_by or observed.status or runnable.may_not_stop):
            yield Failure(FailureKind.STOP, "it must stop with an error", seen="it ran to the end")
    elif observed.stopped_by and assertion:
        check = f"assert({assertion['condition']})"
        yield Failure(FailureKind.VALUE, f"{check} failed", where=assertion["place"], gist=check)
    elif observed.stopped_by:
        yield Failure(FailureKind.CRASH, "it was stopped", seen=observed.uncaught or observed.stopped_by)
    elif observed.status:
        yield Failure(FailureKind.STATUS, "main did not return 0", "0", str(observed.status))


def _wrong_stop(observed: Observed) -> Iterator[Failure]:
    seen = observed.stopped_by or "it ran to the end"
    if not observed.expected_stop:
        yield Failure(FailureKind.STOP, "it did not reach the marked call", "a stop at the marked call", seen)
    elif observed.stopped_by not in _SIGNS[observed.expected_stop]:
        yield Failure(FailureKind.STOP, "it stopped in another way", _STOPS[observed.expected_stop], seen)


def _failed_check(message: str) -> Failure:
    message = with_type_names(_VALUE.sub(_decode_value, message))
    file, line, expression, expected, seen, context = [*message.split("\t", 5), *[""] * 5][:6]
    kind = FailureKind.STOP if expression.startswith("EXPECT_") else FailureKind.VALUE
    summary = f"{expression} failed" + (f": {context.strip()}" if context.strip() else "")
    return Failure(kind, summary, expected, seen, where=f"{file}:{line}", gist=expression)


def _decode_value(match: re.Match[str]) -> str:
    """The counterpart of `append` in support/harness/message.h."""
    kind, data = match[1], bytes.fromhex(match[2].translate(_HEX_DIGITS))
    if kind in "su":
        return str(int.from_bytes(data, "little", signed=kind == "s"))
    if kind == "x":
        return hex(int.from_bytes(data, "little"))
    if kind == "f" and len(data) in (4, 8):
        value = struct.unpack("<f" if len(data) == 4 else "<d", data)[0]
        return f"{value:.{9 if len(data) == 4 else 17}g} (0x{data[::-1].hex()})"
    return f"bytes{{{data.hex()}}}"
