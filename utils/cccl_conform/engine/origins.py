"""Finds the line of the implementation that emitted a wrong instruction."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from cccl_conform.backends.compilers.jobs import Goal
from cccl_conform.engine.attribution import UnitView
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.session import Session
from cccl_conform.engine.variants import Variant
from cccl_conform.model.kinds import Build, FailureKind
from cccl_conform.model.outcomes import Failure, Outcome
from cccl_conform.testfiles import units
from cccl_conform.testfiles.sources import Source

_MNEMONIC = re.compile(r"(?:@\S+ )?([a-z][\w.:]*)")


def add_origins(session: Session, compilers: Compilers, results: Iterable[tuple[Source, Outcome]]) -> None:
    """For new failures only, since it takes another compilation, with line information. The tests are of one batch."""
    wrong: dict[Variant, dict[str, tuple[Source, list[Failure]]]] = defaultdict(dict)
    for source, outcome in results:
        for failure in outcome.failures:
            if failure.kind is FailureKind.INSTRUCTION and not failure.known and _MNEMONIC.match(failure.seen):
                wrong[Variant.of(failure, outcome.mode)].setdefault(source.path, (source, []))[1].append(failure)
    for variant, by_path in wrong.items():
        sources = [source for source, _ in by_path.values()]
        job = compilers.recipe.job(sources[0], variant, units.write_unit(sources, variant.mode))
        job = replace(job, goal=Goal.PTX, host_pass=False, line_info=variant.build is not Build.DEBUG)
        view = UnitView(sources, compilers.run(variant.mode, job), session.toolchain.compilers[variant.mode])
        for index, (_, failures) in enumerate(by_path.values()):
            for failure in failures:
                failure.origin = _origin(session, view, index, failure)


def _origin(session: Session, view: UnitView, index: int, failure: Failure) -> str:
    mnemonic = _MNEMONIC.match(failure.seen)
    assert mnemonic
    statement = re.compile(rf"(?<![\w.:%]){re.escape(mnemonic[1])}(?![\w.:])")
    code = view.emitted_by(index, ())
    probes = code.named(failure.summary.partition(":")[0]) or code.functions
    for function in view.module.reachable(probes):
        for found in statement.finditer(function.text):
            for path, line in view.module.origin(function.offset + found.start()):
                if session.inputs.is_implementation(path):
                    return f"{path}:{line}"
    return ""
