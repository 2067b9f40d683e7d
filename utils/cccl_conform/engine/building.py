"""Builds tests together, and splits them until each has the verdict that it would get alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cccl_conform.backends.compilers.diagnostics import Diagnostic, Location, gave_up
from cccl_conform.backends.compilers.jobs import Compilation, Goal
from cccl_conform.base.errors import MalformedTest
from cccl_conform.engine import blame, checks, proving, warning
from cccl_conform.engine.attribution import UnitView
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.session import Session
from cccl_conform.engine.variants import Variant
from cccl_conform.model.answers import Answer, Refuted, Undecided, all_of
from cccl_conform.model.kinds import FailureKind, Mode, Symptom, Weakness
from cccl_conform.model.outcomes import Failure
from cccl_conform.testfiles import units
from cccl_conform.testfiles.directives import Kind
from cccl_conform.testfiles.sources import Source

# Errors of these kinds leave the parser on track, and sharing a translation unit cannot cause them.
_CONTAINED = (
    Symptom.REJECTED_CALL,
    Symptom.REJECTED_OPERATOR,
    Symptom.AMBIGUOUS_CALL,
    Symptom.STATIC_ASSERTION,
    Symptom.RESULT_DISCARDED,
    Symptom.NOT_CONSTANT,
    Symptom.ASSIGNMENT_TO_CONST,
)


@dataclass
class Built:
    """What is known of one test in one variant before it runs."""

    failures: list[Failure] = field(default_factory=list)
    undecided: str = ""  # why its checks could not be made at compile time
    unresolved: str = ""  # why the test or the machine is at fault
    unsupported: str = ""  # what the test needs, and this mode lacks
    weakness: Weakness | None = None
    out_of_time: bool = False
    binary: bytes = b""
    index: int = 0  # of its entry point in the binary
    shared: bool = False  # the binary holds other tests too
    read: list[str] | None = None  # the files that the verdict rests on; None if it must not be cached

    def take(self, answer: Answer) -> None:
        if isinstance(answer, Refuted):
            self.failures = list(answer.failures)
        elif isinstance(answer, Undecided):
            self.undecided = answer.reason


class Builder:
    def __init__(self, session: Session, compilers: Compilers, variant: Variant) -> None:
        self._session = session
        self._compilers = compilers
        self._variant = variant
        self._compiler = session.toolchain.compilers[variant.mode]
        self._results: dict[str, Built] = {}
        self._prologue_sound = False
        self._places_of_include_warnings: set[Location] | None = None

    def build(self, sources: Sequence[Source]) -> dict[str, Built]:
        """By path. The sources have the same kind, includes and flags."""
        self._settle(sources, retries=0)
        return self._results

    def judge_alone(self, source: Source, compilation: Compilation) -> Built:
        """What a compilation says about the one test that it holds."""
        self._judge(UnitView([source], compilation, self._compiler), retries=0)
        return self._results[source.path]

    def _settle(self, sources: Sequence[Source], retries: int) -> None:
        if not sources:
            return
        compilation = self._compilers.compile(units.write_unit(sources, self._variant.mode), sources[0], self._variant)
        self._judge(UnitView(sources, compilation, self._compiler), retries)

    def _judge(self, view: UnitView, retries: int) -> None:
        sources, compilation = view.sources, view.compilation
        if foreign := self._session.inputs.foreign_header(compilation.read or ()):
            failure = Failure(FailureKind.COMPILE, "a header came from outside the implementation", seen=foreign)
            self._results |= {source.path: Built([replace(failure)]) for source in sources}
        elif not compilation.ok and (trouble := blame.machine_trouble(compilation.log, self._session.directory)):
            self._results |= {source.path: Built(unresolved=f"the machine failed: {trouble}") for source in sources}
        elif len(sources) == 1:
            self._conclude(view, 0)
        elif compilation.timed_out or compilation.died or gave_up(compilation.log) or self._is_unexplained(view):
            if not self._prologue_fails(sources):
                self._halve(sources)
        elif self._provoked_warnings(view):
            self._halve(sources)  # a warning need not say which test led to it
        elif sources[0].kind is Kind.FAIL:
            self._settle_rejections(view, retries)
        else:
            self._settle_builds(view, retries)

    @staticmethod
    def _is_unexplained(view: UnitView) -> bool:
        return bool(view.errors.ownerless) or not (view.compilation.ok or any(view.errors.by_test))

    def _settle_builds(self, view: UnitView, retries: int) -> None:
        trusted = view.late or _all_contained(view)
        innocent = []
        for index, source in enumerate(view.sources):
            if view.compilation.ok or (view.errors.by_test[index] and trusted):
                self._conclude(view, index)
            elif view.errors.by_test[index]:
                self._settle([source], 0)
            else:
                innocent.append(source)
        self._retry(innocent, retries)

    def _settle_rejections(self, view: UnitView, retries: int) -> None:
        if self._may_hide_errors(view):
            self._halve(view.sources)
            return
        unsettled = []
        for index, source in enumerate(view.sources):
            # Otherwise an error that a neighbour got first, or that a later phase would raise, may be missing here.
            complete = view.compilation.ok or (view.late and view.errors.by_test[index])
            stray = view.stray_errors(index)
            if complete or not view.rejection_failures(index) or (stray and all(map(_is_contained, stray))):
                self._conclude(view, index)
            else:
                unsettled.append(source)
        if len(unsettled) < len(view.sources):
            self._retry(unsettled, retries)
            return
        for index, source in enumerate(view.sources):
            if view.errors.by_test[index]:
                self._settle([source], 0)
        self._retry([s for index, s in enumerate(view.sources) if not view.errors.by_test[index]], retries)

    def _may_hide_errors(self, view: UnitView) -> bool:
        """An error inside a template is reported for its first user only, so a neighbour's may cover a stray one."""
        if view.late:
            return False
        own = {path for source in view.sources for path in (source.path, *source.bodies)}
        errors = [error for errors in view.errors.by_test for error in errors]
        if all(error.locations[0][0] in own for error in errors) and _all_contained(view):
            return False
        control = units.write_unit(view.sources, self._variant.mode, without_marked_lines=True)
        compilation = self._compilers.compile(control, view.sources[0], self._variant, Goal.PARSE)
        return not (compilation.ok or compilation.ptx)

    def _retry(self, sources: Sequence[Source], retries: int) -> None:
        # Errors that surface one per compilation would otherwise cost a whole batch each.
        if retries >= 2 and len(sources) > 1:
            self._halve(sources)
        else:
            self._settle(sources, retries + 1)

    def _halve(self, sources: Sequence[Source]) -> None:
        middle = len(sources) // 2
        self._settle(sources[:middle], 0)
        self._settle(sources[middle:], 0)

    def _prologue_fails(self, sources: Sequence[Source]) -> bool:
        """If the shared includes do not compile, no amount of splitting will help."""
        if self._prologue_sound:
            return False
        compilation = self._compile_prologue(sources[0])
        if compilation.died:
            return False
        self._prologue_sound = compilation.ok
        if not compilation.ok:
            # The same verdict as each would have alone.
            for source in sources:
                self._conclude(UnitView([source], compilation, self._compiler), 0)
        return not compilation.ok

    def _conclude(self, view: UnitView, index: int) -> None:
        source, compilation = view.sources[index], view.compilation
        built = Built(index=index, shared=len(view.sources) > 1, read=compilation.read)
        if compilation.timed_out:
            seconds = self._session.settings.compile_timeout
            built.unresolved = f"the compiler was killed after {seconds} s; try a larger --timeout"
        elif compilation.died:
            built.unresolved = f"the compiler died: {compilation.died}"
        elif source.kind is Kind.FAIL:
            built.failures = view.rejection_failures(index)
        elif view.errors.by_test[index] or not compilation.ok:
            built.failures = view.build_failures(index)
        elif source.runs:
            built.binary = view.ptx_bytes if self._variant.emulated else compilation.binary
            built.unresolved = "" if built.binary else "the compiler reported no error, but made nothing"
        else:
            try:
                code = view.emitted_by(index, self._variant.departures)
                proofs = [proving.prove(self._session, code)] if source.directives.proves else []
                built.take(all_of([checks.check(source, code), *proofs]))
            except MalformedTest as error:
                built.unresolved = f"malformed test: {error}"
        if built.failures and not compilation.ok and (view.errors.by_test[index] or len(view.sources) == 1):
            built.unresolved = self._doubt(view, index)
        built.failures = [*built.failures, *warning.as_failures(self._provoked_warnings(view))]
        if built.unresolved:
            built = Built(unresolved=built.unresolved, out_of_time=compilation.timed_out)
        elif any(error.missing_header for error in view.errors.by_test[index]):
            built.read = None  # nothing lists the places in which it was looked for
        self._results[source.path] = built

    def _provoked_warnings(self, view: UnitView) -> list[Diagnostic]:
        """Those that the includes give by themselves are left to the tests of the headers."""
        if not view.late or not any(map(warning.is_forbidden_in, view.sources)):
            return []
        found = [each for each in view.warnings if self._session.inputs.is_implementation(each.locations[0][0])]
        found = [each for each in found if not all(warning.is_about_a_name_in(s, each) for s in view.sources)]
        if found and self._places_of_include_warnings is None:
            log = self._compile_prologue(view.sources[0]).log
            self._places_of_include_warnings = {each.locations[0] for each in self._compiler.warnings(log)}
        return [each for each in found if each.locations[0] not in (self._places_of_include_warnings or ())]

    def _compile_prologue(self, source: Source) -> Compilation:
        return self._compilers.compile(units.write_prologue(source), source, self._variant, Goal.ASSEMBLE)

    def _doubt(self, view: UnitView, index: int) -> str:
        if trouble := blame.machine_trouble(view.compilation.log, self._session.directory):
            return f"the machine failed: {trouble}"
        job = self._compilers.recipe.job(view.sources[index], self._variant)
        toolkit_headers = [] if self._variant.mode is Mode.HOST else [self._session.toolchain.view / "include"]
        return blame.lack_of_evidence(view, index, job, toolkit_headers)


def _all_contained(view: UnitView) -> bool:
    return all(_is_contained(error) for errors in view.errors.by_test for error in errors)


def _is_contained(error: Diagnostic) -> bool:
    # Two instances of a template can define the same friend, and the other one may be a neighbour's.
    if "redefinition" in error.message or "already been defined" in error.message:
        return False
    # An error in a header is no syntax error of a test. Nor is a name that a library's namespace lacks.
    in_library = len(error.locations) > 1
    missing = "namespace" in error.message or "is not a member of" in error.message
    return in_library or any(
        each.symptom in _CONTAINED or (missing and each.symptom is Symptom.NO_MEMBER) for each in error.phrases()
    )
