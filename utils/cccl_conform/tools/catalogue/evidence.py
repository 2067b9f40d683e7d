"""Works out from the results of runs which kinds of evidence each form has."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from cccl_conform.backends.compilers.jobs import Goal
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.discovery import discover
from cccl_conform.engine.session import Session
from cccl_conform.engine.variants import Variant
from cccl_conform.model.kinds import Build, Code, FailureKind, Mode
from cccl_conform.model.outcomes import Outcome
from cccl_conform.model.targets import Target
from cccl_conform.ptx.mnemonics import Canonical, canonical
from cccl_conform.ptx.module import Module
from cccl_conform.testfiles import units
from cccl_conform.testfiles.sources import Source
from cccl_conform.tools.catalogue.accepted import SUFFIX
from cccl_conform.tools.catalogue.forms import Family, Form
from cccl_conform.tools.catalogue.naming import grouped, stems
from cccl_conform.tools.catalogue.overloads import find_overloads, match_forms

HOPPER = Target(90, "a")

_VARIANT = Variant(Mode.NVRTC, Build.OPTIMISED, HOPPER)
_LATER_FAILURES: tuple[set[FailureKind], ...] = (
    {FailureKind.ASSEMBLE, FailureKind.INSTRUCTION},
    {FailureKind.INSTRUCTION},
    set(),
)
_PASSED = (Code.PASS, Code.EMULATED, Code.XPASS)
_STATEMENT = re.compile(r"(\.loc\s[^\n]*)|(?:^|[{;])\s*([a-z][\w.:]*)(?=[\s;])", re.MULTILINE)


@dataclass
class Evidence:
    signature: set[Form] = field(default_factory=set)
    assembled: set[Form] = field(default_factory=set)
    instruction: set[Form] = field(default_factory=set)
    executed: set[Form] = field(default_factory=set)
    emulated: set[Form] = field(default_factory=set)
    only_built: set[Form] = field(default_factory=set)  # into a run-time test that did not run on a GPU, or failed

    def add_compile_time(self, families: Sequence[Family], outcomes: Sequence[Outcome]) -> None:
        """A form's test is compiled, then assembled, then read, so a failure leaves the earlier steps standing."""
        paths = {f"test/ptx/{f.family}/{stem}{SUFFIX}": f for each in families for f, stem in stems(each.forms).items()}
        for outcome in outcomes:
            kinds = {failure.kind for failure in outcome.failures if not failure.only_with}  # of the plain build
            if (form := paths.get(outcome.path)) and (outcome.failures or outcome.code in _PASSED):
                steps = (self.signature, self.assembled, self.instruction)
                for reached, later in zip(steps, _LATER_FAILURES, strict=True):
                    reached.update([form] * (kinds <= later))

    def add_run_time(self, families: Sequence[Family], outcomes: Sequence[Outcome], session: Session) -> None:
        """Compiles the run-time tests again, with line information, to see which wrappers each one calls."""
        forms = [
            f for each in families for f in each.forms if f.availability.is_owed_by(session.implementation.version)
        ]
        seen = self.emulated if any(outcome.emulated for outcome in outcomes) else self.executed
        unseen = [form for form in forms if form not in seen or form not in self.executed]
        wanted = {form.family for form in unseen if HOPPER in form.availability.targets}
        built = [
            outcome
            for outcome in outcomes
            if re.fullmatch(rf"test/ptx/({'|'.join(wanted)})/.*(?<!\.compile)\.(pass|runfail)\.cpp", outcome.path)
            and (outcome.ran or outcome.code is Code.COMPILED)
            and (SUITE_ROOT / outcome.path).is_file()
        ]
        held = [outcome for outcome in built if outcome.code in _PASSED]
        ran = {str(SUITE_ROOT / outcome.path) for outcome in held if outcome.executed}
        emulated = {str(SUITE_ROOT / outcome.path) for outcome in held if outcome.emulated}
        cases = discover(session, {SUITE_ROOT / outcome.path for outcome in built})
        sources = [case.source for case in cases if case.source and case.mode is _VARIANT.mode]
        for source, used in forms_used(session, forms, sources):
            (self.executed if source.path in ran else self.only_built).update(used)
            if source.path in emulated:
                self.emulated.update(used)


def forms_used(
    session: Session, forms: Sequence[Form], sources: Sequence[Source]
) -> Iterator[tuple[Source, set[Form]]]:
    """A test uses a form if its PTX has the form's instruction, from the body of the overload that serves the form."""
    served = match_forms(find_overloads(session.implementation.include_dirs), forms)
    by_line = {(overload.path, line): group for overload, group in served.items() for line in overload.lines}
    sources = [source for source in sources if HOPPER in source.directives.targets]
    batches = grouped(sources, lambda s: (s.prologue, s.directives.flags) if s.batchable else s.path)
    with contextlib.closing(Compilers(session)) as compilers:
        for batch in batches.values():
            job = compilers.recipe.job(batch[0], _VARIANT, units.write_unit(batch, _VARIANT.mode))
            compilation = compilers.run(_VARIANT.mode, replace(job, goal=Goal.PTX, line_info=True))
            if not compilation.ptx:
                raise ConformError(
                    f"{batch[0].path} and its neighbours do not compile here; "
                    f"if the run had a newer CUDA, set CUDA_HOME to that. {compilation.log[:300]}"
                )
            module = Module(compilation.ptx)
            for index, source in enumerate(batch):
                yield source, _forms_in_kernel(module, units.kernel_name(index), by_line)


def _forms_in_kernel(module: Module, kernel: str, by_line: Mapping[tuple[Path, int], Sequence[Form]]) -> set[Form]:
    used = set()
    for function in module.reachable([module.functions[kernel]]):
        offsets: dict[tuple[str, str], int] = {}
        location = ""
        for match in _STATEMENT.finditer(function.text):
            if match[1]:
                location = match[1].partition(",")[0]
            else:
                offsets.setdefault((location, match[2]), function.offset + match.start())
        for (_, mnemonic), offset in offsets.items():
            for path, line in module.origin(offset)[:1]:
                candidates = by_line.get((_resolved(path), line), ())
                used |= {form for form in candidates if canonical(mnemonic) in _mnemonics(form)}
    return used


@cache
def _resolved(path: str) -> Path:
    return Path(path).resolve()


def _mnemonics(form: Form) -> list[Canonical]:
    return [canonical(re.split("[ ;]", instruction)[0]) for instruction in form.instructions]
