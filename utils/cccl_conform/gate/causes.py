"""What a failure suggests about its cause, with the particulars of one form, type or compiler taken out."""

from __future__ import annotations

import os
import re
from collections.abc import Hashable, Sequence

from cccl_conform.implementations.facilities import INTEGER_FACILITIES, home_of
from cccl_conform.model.kinds import FailureKind, Symptom
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.testfiles import units

_REQUIREMENT = re.compile(r"\[([\w.-]+)\]")
_OF_ANY_FUNCTION = "integer."  # these rules do not say which one
_QUOTED = re.compile(r" \(aka [\"'].*?[\"']\)|\"[^\"]*\"|'[^']*'|(?<!\w)/\S+")
_FIRST_ERROR = re.compile(r"^(/.*?)[(:](\d+)(?:\)|:\d+)?: (?:\w+ )?error", re.MULTILINE)
_MNEMONIC = re.compile(r"(?:^|; )([a-z]\w*(?:\.[\w:]+)*)(?=[ ;][^;]*;|;)")
_BATCH_NAMESPACE = re.compile(f"{units.NAMESPACE.pattern}::")


def family(path: str) -> str:
    """`ptx/bfind`, `ceil_div/values` or `headers`; for a file outside the suite, its directory."""
    directory = os.path.dirname(path)
    return "/".join(directory.split("/")[1:3]) if path.startswith("test/") and directory != "test" else directory


def clues(outcome: Outcome, failure: Failure) -> list[Hashable]:
    """Failures that share any clue are one finding."""
    # One file's modes agree on the cause, however their compilers word it.
    found: list[Hashable] = [(outcome.path, failure.kind), (_subject(outcome), manner(failure))]
    if failure.kind is FailureKind.INSTRUCTION:
        # The forms of one operation, such as tcgen05.mma, may be spread over several families.
        found.append((tuple(_mnemonic(failure.expected)[:2]), manner(failure)))
        # One tag that is ignored loses various modifiers, but gains the same one.
        found += [(_subject(outcome), swap) for swap in _swapped_modifiers(failure).items()]
    elif failure.kind.quotes_the_compiler:
        if ".constexpr." in outcome.path and failure.symptom is Symptom.STATIC_ASSERTION:
            found.append((_subject(outcome), manner(Failure(FailureKind.VALUE, ""))))
        if place := _FIRST_ERROR.search(failure.detail):
            found.append((place[1], place[2], manner(failure)))
        if not failure.gist and re.search(r"#error|No such file|cannot open|not found", failure.seen):
            found.append(failure.seen)
    elif failure.where:
        # All integer functions report a wrong value from one line.
        is_shared = failure.kind is FailureKind.VALUE and home_of(outcome.path) in INTEGER_FACILITIES
        found.append((failure.where, failure.kind, family(outcome.path) if is_shared else ""))
    return found


def manner(failure: Failure) -> Hashable:
    """The way in which it goes wrong."""
    if failure.kind is FailureKind.INSTRUCTION:
        return (failure.gist, *_swapped_modifiers(failure).items())
    if failure.kind.quotes_the_compiler:
        # Another name is the same cause in another wrapper, but another operator is another function.
        if failure.seen.startswith(Symptom.UNRESOLVED_FUNCTION):
            return (failure.kind, Symptom.UNRESOLVED_FUNCTION)
        words = failure.gist if failure.symptom is Symptom.REJECTED_OPERATOR else failure.symptom
        return (failure.kind, words if failure.gist else _generic(failure.seen))
    return (failure.kind, _without_numbers(failure.seen) if failure.kind is FailureKind.CRASH else "")


def title(members: Sequence[tuple[Outcome, Failure]]) -> str:
    """One line for failures that share a cause; the first is the example."""
    failure = members[0][1]
    subjects = sorted({_subject(outcome) for outcome, _ in members})
    subject = ", ".join(subjects) if len(subjects) < 3 else f"{subjects[0]} and {len(subjects) - 1} more"
    if failure.kind is FailureKind.INSTRUCTION:
        shared = _shared_parts(
            [_mnemonic(each.expected) for _, each in members if each.kind is FailureKind.INSTRUCTION]
        )
        speaks_for_itself = shared and shared.partition(".")[0] in subject
        return f"{shared if speaks_for_itself else subject}: {failure.gist}"
    if failure.kind.quotes_the_compiler and failure.seen:
        return f"{subject}: {failure.summary}: {failure.gist or _BATCH_NAMESPACE.sub('', failure.seen)}"
    if failure.kind is FailureKind.VALUE and failure.expected not in ("", "true"):
        check, _, context = failure.summary.partition(" failed")
        return f"{subject}: {context.removeprefix(': ') or check}: {failure.seen} instead of {failure.expected}"
    return f"{subject}: {failure.summary}" + (f": {failure.seen}" if failure.kind is FailureKind.CRASH else "")


def _subject(outcome: Outcome) -> str:
    requirement = _REQUIREMENT.match(outcome.claim)
    return requirement[1] if requirement and not requirement[1].startswith(_OF_ANY_FUNCTION) else family(outcome.path)


def _mnemonic(instructions: str) -> list[str]:
    match = _MNEMONIC.search(instructions)
    return match[1].split(".") if match else []


def _swapped_modifiers(failure: Failure) -> dict[str, frozenset[str]]:
    if failure.symptom is not Symptom.OTHER_INSTRUCTION:
        return {}
    expected, seen = set(_mnemonic(failure.expected)), set(_mnemonic(failure.seen))
    swaps = {"lost": expected - seen, "gained": seen - expected}
    return {name: frozenset(map(_without_numbers, parts)) for name, parts in swaps.items() if parts}


def _shared_parts(mnemonics: Sequence[list[str]]) -> str:
    """Such as `tcgen05.mma.*.kind::i8`."""
    parts = [part if all(part in other for other in mnemonics) else "*" for part in mnemonics[0]]
    return re.sub(r"\*(\.\*)+", "*", ".".join(parts)) if set(parts) - {"*"} else ""


def _generic(message: str) -> str:
    return _without_numbers(_QUOTED.sub("", message))


def _without_numbers(text: str) -> str:
    return re.sub(r"\d+", "", text)
