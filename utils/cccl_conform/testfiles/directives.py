"""Reads what a test's comments say about it."""

from __future__ import annotations

import functools
import re
import shlex
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import TypeVar

from cccl_conform.base.errors import ConformError, MalformedTest
from cccl_conform.model.kinds import Build, Mode, Word
from cccl_conform.model.targets import TargetSet
from cccl_conform.ptx.probes import DIRECTIVES as PROBE_DIRECTIVES
from cccl_conform.testfiles.launches import Launch
from cccl_conform.testfiles.usages import USAGE_FLAGS, WITH_MACROS, Usage


class Kind(Enum):
    """By its suffix. The longest come first, since one ends in another."""

    COMPILE = ".compile.pass.cpp"
    RUNFAIL = ".runfail.cpp"
    RUN = ".pass.cpp"
    FAIL = ".fail.cpp"

    @property
    def runs(self) -> bool:
        return self in (Kind.RUN, Kind.RUNFAIL)


SUFFIXES = tuple(kind.value for kind in Kind)
_Word = TypeVar("_Word", bound=Word)
REFERENCE_SUBJECT = "cuda::offset_iterator"

_ON_DEVICE = {"TARGETS", "LAUNCH", "TENSOR_MAP", "FOLDS", "PROVES", "EMULATOR_ONLY", *PROBE_DIRECTIVES}
_FLAGS = {"FOLDS", "PROVES", "WHOLE_PROGRAM", "CONFIGURATIONS", "EMULATOR_ONLY", "BUILT_ALONE"}
_NAMES = {"REQUIRES", "UNSUPPORTED", "XFAIL", "ADDITIONAL_COMPILE_FLAGS", "MODES", "BUILDS", "SUBJECT"}
_FLAGS |= {"OFFERED_HEADERS", *USAGE_FLAGS}
_NAMES |= {WITH_MACROS} | _ON_DEVICE | _FLAGS
_PROSE = {"NOTE", "TODO", "FIXME"}
_COMMENT = re.compile(r"^[ \t]*//+[ \t]*([A-Za-z][A-Za-z0-9_-]{2,})[ \t]*(:(?!:))?(.*)$", re.MULTILINE)
_ANY_NAME = "|".join(sorted(_NAMES))
_OPENS_COMMENT = re.compile(rf"/[/*][ \t*]*({_ANY_NAME}):")
_CLAIM = re.compile(r"^[ \t]*// *(\[[\w.-]+\].*)$", re.MULTILINE)
_EXPECTED = re.compile(r"//\s*expected-error(@\+1)?\s*((?:\{\{.+?\}\}\s*)+)")
# A mark that went unnoticed would let an accepted line pass.
_LIKE_A_MARK = re.compile(r"/[/*][ \t]*(?:expect(?:ed|s)?[-_](?:err|warn|note)|[\w @+-]{6,22}\{\{)", re.IGNORECASE)


@dataclass(frozen=True)
class Directives:
    claim: str
    requires: tuple[str, ...]
    unsupported: tuple[str, ...]
    xfail: tuple[str, ...]
    flags: tuple[str, ...]
    modes: tuple[Mode, ...]
    builds: tuple[Build, ...]
    configurations: bool
    targets: TargetSet
    launch: Launch
    whole_program: bool
    emulator_only: bool  # it could harm a real GPU
    subject: str
    folds: bool
    proves: bool
    built_alone: bool
    has_probes: bool
    usage: Usage | None
    offered_headers: bool
    expected_errors: dict[int, tuple[str, ...]]  # by line, the alternatives
    marked_lines: dict[int, int]  # each line of a marked statement, to its first


def kind_of(name: str) -> Kind:
    for kind in Kind:
        if name.endswith(kind.value):
            return kind
    raise MalformedTest(f"the file's name ends in none of {', '.join(SUFFIXES)}")


def parse_directives(text: str, kind: Kind) -> Directives:
    found = _collect(text)
    whole_program = "WHOLE_PROGRAM" in found
    has_probes = bool(found.keys() & PROBE_DIRECTIVES)
    reads_ptx = has_probes or "FOLDS" in found or "PROVES" in found
    possible = (Mode.DEVICE,) if whole_program else (Mode.DEVICE, Mode.NVRTC) if reads_ptx else tuple(Mode)
    if usage := Usage.parse(found):
        if kind is not Kind.COMPILE or reads_ptx or whole_program:
            raise MalformedTest(
                f"{usage.way} belongs in a .compile.pass.cpp without EMITS, FOLDS, PROVES or WHOLE_PROGRAM"
            )
        possible = usage.modes
    default_modes = tuple(mode for mode in possible if mode is not Mode.HOST or not found.keys() & _ON_DEVICE)
    builds = _subset("BUILDS", found["BUILDS"], tuple(Build)) if "BUILDS" in found else (Build.OPTIMISED,)
    if reads_ptx and (kind is not Kind.COMPILE or Build.DEBUG in builds or whole_program):
        raise MalformedTest(
            "EMITS, FOLDS and PROVES belong in a .compile.pass.cpp, with optimisation and no WHOLE_PROGRAM"
        )
    if "EMULATOR_ONLY" in found and (not kind.runs or whole_program):
        raise MalformedTest("EMULATOR_ONLY belongs in a test that runs, with no WHOLE_PROGRAM")
    subject = " ".join(found.get("SUBJECT", ()))
    if subject not in ("", REFERENCE_SUBJECT):
        raise MalformedTest(f"SUBJECT: only {REFERENCE_SUBJECT} has a reference")
    claim = _CLAIM.search(text)
    expected_errors, marked_lines = _expected_errors(text, kind)
    return Directives(
        claim=claim[1].strip() if claim else "",
        requires=_expressions([*found.get("REQUIRES", ()), *(usage.requires if usage else ())]),
        unsupported=_expressions(found.get("UNSUPPORTED", ())),
        xfail=_expressions(found.get("XFAIL", ())),
        flags=_flags(found.get("ADDITIONAL_COMPILE_FLAGS", ())),
        modes=_subset("MODES", found["MODES"], possible) if "MODES" in found else default_modes,
        builds=builds,
        configurations="CONFIGURATIONS" in found,
        targets=_targets(" ".join(found.get("TARGETS", ()))),
        launch=_launch(" ".join(found.get("LAUNCH", ())), tuple(found.get("TENSOR_MAP", ()))),
        whole_program=whole_program,
        emulator_only="EMULATOR_ONLY" in found,
        subject=subject,
        folds="FOLDS" in found,
        proves="PROVES" in found,
        built_alone="BUILT_ALONE" in found,
        has_probes=has_probes,
        usage=usage,
        offered_headers="OFFERED_HEADERS" in found,
        expected_errors=expected_errors,
        marked_lines=marked_lines,
    )


def _collect(text: str) -> dict[str, list[str]]:
    found = defaultdict(list)
    for match in _COMMENT.finditer(text):
        name, colon, value = match[1], match[2], match[3].strip()
        problem = ""
        if name in _NAMES:
            found[name].append(value)
            if not colon:
                problem = f"{name} needs a colon"
            elif name in _FLAGS and value:
                problem = f"{name} takes no value"
            elif not value.strip(", \t") and name not in _FLAGS | PROBE_DIRECTIVES:
                problem = f"{name} has no value"
        elif colon and name.isupper() and name not in _PROSE:
            problem = f"unknown directive {name}"
        elif colon and name.upper() in _NAMES:
            problem = f"{name} must be written {name.upper()}"
        if problem:
            raise _malformed(text, match, problem)
    for match in _OPENS_COMMENT.finditer(text):
        if not text[text.rfind("\n", 0, match.start()) + 1 : match.end()].lstrip(" \t").startswith("//"):
            raise _malformed(text, match, f"{match[1]} needs a `//` line of its own")
    return dict(found)


def _malformed(text: str, match: re.Match[str], problem: str) -> MalformedTest:
    return MalformedTest(f"line {text.count(chr(10), 0, match.start()) + 1}: {problem}")


def _expressions(lines: Sequence[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, ",".join(lines).split(","))))


def _subset(name: str, lines: Sequence[str], allowed: Sequence[_Word]) -> tuple[_Word, ...]:
    words = " ".join(lines).replace(",", " ").split()
    if not words or not set(words) <= set(allowed):
        raise MalformedTest(f"{name}: {' '.join(lines)}: this test can take only {', '.join(allowed)}")
    return tuple(word for word in allowed if word in words)


def _flags(lines: Sequence[str]) -> tuple[str, ...]:
    try:
        return tuple(flag for line in lines for flag in shlex.split(re.sub(r",(?=\s|-[DUI]|$)", " ", line)))
    except ValueError as error:
        raise MalformedTest(f"ADDITIONAL_COMPILE_FLAGS: {error}") from None


@functools.cache
def _targets(text: str) -> TargetSet:
    try:
        return TargetSet.parse(text) if text else TargetSet()
    except ConformError as error:
        raise MalformedTest(f"TARGETS: {error}") from None


@functools.cache
def _launch(launch: str, tensor_maps: tuple[str, ...]) -> Launch:
    return Launch.parse(launch, list(tensor_maps))


def _expected_errors(text: str, kind: Kind) -> tuple[dict[int, tuple[str, ...]], dict[int, int]]:
    expected: dict[int, tuple[str, ...]] = {}
    marked: dict[int, int] = {}
    lines = text.split("\n") if _LIKE_A_MARK.search(text) else []
    for number, line in enumerate(lines, 1):
        if not _LIKE_A_MARK.search(line):
            continue
        match = _EXPECTED.search(line)
        texts = tuple(text.strip() for text in re.findall(r"\{\{(.+?)\}\}", match[2])) if match else ()
        span = _statement(lines, number + 1) if match and match[1] else range(number, number + 1)
        misplaced = line.lstrip().startswith("//") != bool(match and match[1])
        if kind is not Kind.FAIL or not texts or not all(texts) or misplaced or not span or marked.keys() & span:
            raise MalformedTest(
                f"line {number}: in a .fail.cpp, write `// expected-error {{{{text}}}}` after code, "
                "or `// expected-error@+1 {{text}}` above a statement"
            )
        expected[span[0]] = texts
        marked |= dict.fromkeys(span, span[0])
    if kind is Kind.FAIL and not expected:
        raise MalformedTest("a .fail.cpp needs a line marked `// expected-error {{text}}`")
    return expected, marked


def _statement(lines: list[str], first: int) -> range:
    """The numbers of the lines from `first` to the next semicolon, if all of them hold code."""
    for number in range(first, len(lines) + 1):
        code = lines[number - 1].partition("//")[0].strip()
        if not code:
            break
        if ";" in code:
            return range(first, number + 1)
    return range(0)
