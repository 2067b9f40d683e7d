"""The checks on the code that a compiler emitted for a test. A new one is a function, listed in CHECKS."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from cccl_conform.base.errors import MalformedTest
from cccl_conform.model.answers import Answer, Refuted, all_of
from cccl_conform.model.kinds import FailureKind
from cccl_conform.model.outcomes import Failure
from cccl_conform.ptx.checking import check_probe
from cccl_conform.ptx.folding import read_tallies
from cccl_conform.ptx.module import Function, Module
from cccl_conform.ptx.probes import parse_probes
from cccl_conform.testfiles import units
from cccl_conform.testfiles.sources import Source

_FOLDING_PROBE = re.compile(r"\bTEST_PROBE\s+void\s+(\w+)")


@dataclass(frozen=True)
class EmittedCode:
    module: Module  # of the whole translation unit
    functions: list[Function]  # the test's own
    has_tallies: bool

    def named(self, name: str) -> list[Function]:
        pattern = re.compile(rf"_Z(?:N\d+{units.NAMESPACE.pattern})?L?{len(name)}{name}|{name}$")
        return [function for function in self.functions if pattern.match(function.name)]

    def tallies(self, functions: list[Function]) -> list[Answer]:
        return [tally for each in self.module.reachable(functions) for tally in read_tallies(each.text)]


def check(source: Source, code: EmittedCode) -> Answer:
    """Raises MalformedTest if the test asks for a check that cannot be made."""
    return all_of(answer for each in CHECKS for answer in each(source, code))


def _probes(source: Source, code: EmittedCode) -> Iterator[Answer]:
    for probe in parse_probes(source.text) if source.directives.has_probes else ():
        matches = code.named(probe.name)
        if len(matches) != 1:
            raise MalformedTest(f"line {probe.line}: the PTX has {len(matches)} functions for probe {probe.name}")
        answer = check_probe(probe, matches[0].text, code.module.functions)
        if isinstance(answer, Refuted):
            answer = Refuted(tuple(replace(each, where=f"{source.path}:{probe.line}") for each in answer.failures))
        yield answer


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


CHECKS: tuple[Callable[[Source, EmittedCode], Iterator[Answer]], ...] = (_probes, _folded_results)
