"""The checks on the code that a compiler emitted for a test. A new one is a function, listed in CHECKS."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from cccl_conform.base.errors import MalformedTest
from cccl_conform.model.answers import Answer, Refuted, all_of
from cccl_conform.model.kinds import Departure, FailureKind
from cccl_conform.model.outcomes import Failure
from cccl_conform.ptx.checking import check_probe, without_repeats
from cccl_conform.ptx.folding import read_tallies
from cccl_conform.ptx.module import Function, Module
from cccl_conform.ptx.presence import check_presence
from cccl_conform.ptx.probes import Probe, parse_probes
from cccl_conform.ptx.proof import record
from cccl_conform.testfiles import units
from cccl_conform.testfiles.sources import Source

_FOLDING_PROBE = re.compile(r"\bTEST_PROBE\s+void\s+(\w+)")


@dataclass(frozen=True)
class EmittedCode:
    module: Module  # of the whole translation unit
    functions: list[Function]  # the test's own
    has_tallies: bool
    has_claims: bool
    departures: tuple[Departure, ...]

    def named(self, name: str) -> list[Function]:
        pattern = re.compile(rf"_Z(?:N\d+{units.NAMESPACE.pattern})?L?{len(name)}{name}|{name}$")
        return [function for function in self.functions if pattern.match(function.name)]

    def tallies(self, functions: list[Function]) -> list[Answer]:
        return [tally for each in self.module.reachable(functions) for tally in read_tallies(each.text)]


def check(source: Source, code: EmittedCode) -> Answer:
    """Raises MalformedTest if the test asks for a check that cannot be made."""
    return all_of(answer for each in CHECKS for answer in each(source, code))


def _probes(source: Source, code: EmittedCode) -> Iterator[Answer]:
    return without_repeats(_answers_of_probes(source, code))


def _answers_of_probes(source: Source, code: EmittedCode) -> Iterator[tuple[Probe, Answer]]:
    """The plain build proves every probe. What -G or assertions add to it allows only a weaker check."""
    is_debug = Departure.DEBUG in code.departures
    check_one = check_presence if is_debug or Departure.ASSERTIONS in code.departures else check_probe
    probes = parse_probes(source.text) if source.directives.has_probes else ()
    if is_debug:
        # Nothing is moved there, so a test may leave out its probes of effects, if it has another.
        probes = tuple(each for each in probes if code.named(each.name) or not each.is_of_effects) or probes
    for probe in probes:
        matches = code.named(probe.name)
        if len(matches) != 1:
            raise MalformedTest(f"line {probe.line}: the PTX has {len(matches)} functions for probe {probe.name}")
        answer = check_one(probe, matches[0].text, code.module.functions)
        if isinstance(answer, Refuted):
            answer = Refuted(tuple(replace(each, where=f"{source.path}:{probe.line}") for each in answer.failures))
        yield probe, answer


def _folded_results(source: Source, code: EmittedCode) -> Iterator[Answer]:
    tallies = code.tallies(code.functions) if code.has_tallies else []
    if not source.directives.folds:
        if tallies:
            raise MalformedTest("nothing reads its test::Folded tally without a `// FOLDS:` line")
        return
    yield from tallies
    probes = [each for name in _FOLDING_PROBE.findall(source.text) for each in code.named(name)]
    # Undefined behaviour, such as a division by zero, lets the optimiser drop a probe's tally.
    if not tallies or not all(code.tallies([probe]) for probe in probes):
        yield Refuted((Failure(FailureKind.NO_CHECK, "a probe reports no test::Folded tally"),))


def _unread_claims(source: Source, code: EmittedCode) -> Iterator[Answer]:
    is_unread = code.has_claims and not source.directives.proves
    if is_unread and any(record.MARK in each.text for each in code.module.reachable(code.functions)):
        raise MalformedTest("nothing proves its claims without a `// PROVES:` line")
    yield from ()


CHECKS: tuple[Callable[[Source, EmittedCode], Iterator[Answer]], ...] = (_probes, _folded_results, _unread_claims)
