"""Works out which test of a translation unit each error belongs to, and what that says about the test."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cccl_conform.backends.compilers import ptxas
from cccl_conform.backends.compilers.compiler import Compiler
from cccl_conform.backends.compilers.diagnostics import Diagnostic, Location
from cccl_conform.backends.compilers.jobs import Compilation
from cccl_conform.base import lexer
from cccl_conform.engine.checks import EmittedCode
from cccl_conform.model.kinds import Departure, FailureKind, Symptom
from cccl_conform.model.outcomes import Failure
from cccl_conform.ptx import folding
from cccl_conform.ptx.llvm_ir import IrModule
from cccl_conform.ptx.module import Function, Module
from cccl_conform.ptx.proof import record
from cccl_conform.testfiles import units
from cccl_conform.testfiles.sources import Source

_DETAIL_LINES = 24


@dataclass
class Errors:
    by_test: list[list[Diagnostic]]
    ownerless: list[Diagnostic]


class UnitView:
    """One compilation, seen test by test."""

    def __init__(self, sources: Sequence[Source], compilation: Compilation, compiler: Compiler) -> None:
        self._compiler = compiler
        self.sources = sources
        self.compilation = compilation
        self.module = IrModule(compilation.ir) if compilation.ir else Module(compilation.ptx)
        self._has_tallies = folding.MARK in self.module.text
        self._has_claims = record.MARK in compilation.ptx
        self.late = bool(self.module.text)  # the C++ front end accepted everything
        self.errors = self._late_errors() if self.late else self._front_end_errors()

    @cached_property
    def ptx_bytes(self) -> bytes:
        return self.compilation.ptx.encode()

    @cached_property
    def warnings(self) -> list[Diagnostic]:
        return self._compiler.warnings(self.compilation.log)

    @cached_property
    def _functions(self) -> list[list[Function]]:
        """By test. The megabytes of a run-time test's PTX are read only if something is wrong with them."""
        functions: list[list[Function]] = [[] for _ in self.sources]
        for name, function in self.module.functions.items():
            owner = 0 if len(self.sources) == 1 else units.owner_of(name)
            if owner is not None:
                functions[owner].append(function)
        return functions

    def _front_end_errors(self) -> Errors:
        errors = Errors([[] for _ in self.sources], [])
        owners: dict[str, set[int]] = {}
        for index, source in enumerate(self.sources):
            for path in (source.path, *source.bodies):
                owners.setdefault(path, set()).add(index)
        previous: Diagnostic | None = None
        for error in [] if self.compilation.ok else self._compiler.errors(self.compilation.log):
            # clang says how it reached an instantiation only with the first error in it.
            bare = not error.scopes and len(error.locations) == 1 and error.locations[0][0] not in owners
            if bare and previous and any(scope.startswith("in instantiation") for scope in previous.scopes):
                error.locations += previous.locations[1:]
                error.scopes = previous.scopes
            previous = error
            candidates = [owners[path] for path, _ in error.locations if path in owners]
            owner = {0} if len(self.sources) == 1 else set.intersection(*candidates) if candidates else set()
            (errors.by_test[min(owner)] if len(owner) == 1 else errors.ownerless).append(error)
        return errors

    def _late_errors(self) -> Errors:
        module = self.module
        found = [(f"{Symptom.UNRESOLVED_FUNCTION} {name}", offset) for name, offset in module.unresolved_calls()]
        errors = Errors([[] for _ in self.sources], [])
        for refusal in [] if self.compilation.ok else ptxas.errors(self.compilation.log):
            if refusal.line:
                offset = module.offset_of_line(refusal.line)
                mnemonic = re.search(r"(?:^|[{;])\s*(?:@\S+\s+)?([a-z][\w.:]*)", module.line_at(offset))
                lacks = f"{Symptom.TARGET_LACKS} {mnemonic[1]}: " if mnemonic and refusal.concerns_target else ""
                found.append((f"{lacks}{refusal.message}", offset))
            else:
                unplaced = errors.by_test[0] if len(self.sources) == 1 else errors.ownerless
                unplaced.append(Diagnostic(refusal.message, []))
        users: dict[str, list[int]] = {}
        for index, functions in enumerate(self._functions if found else ()):
            for reached in module.reachable(functions):
                users.setdefault(reached.name, []).append(index)
        for message, offset in found:
            function = module.function_at(offset)
            error = Diagnostic(message, module.origin(offset), lines=[module.line_at(offset)])
            owners = [0] if len(self.sources) == 1 else users.get(function.name, []) if function else []
            for owner in owners:
                errors.by_test[owner].append(error)
            if not owners:
                errors.ownerless.append(error)
        return errors

    def build_failures(self, index: int) -> list[Failure]:
        """For a test that should have built."""
        errors = self.errors.by_test[index]
        kind = FailureKind.ASSEMBLE if self.late else FailureKind.COMPILE
        summary = "its PTX does not assemble" if self.late else "it does not compile"
        if not errors:
            lines = self.compilation.log.strip().splitlines()
            seen = next((line for line in lines if re.search("undefined reference|error|fatal", line)), "")
            return [Failure(kind, summary, seen=seen, detail="\n".join(lines[-_DETAIL_LINES:]))]
        return _line_by_line(kind, summary, errors, self.sources[index])

    def stray_errors(self, index: int) -> list[Diagnostic]:
        source = self.sources[index]
        return [error for error in self.errors.by_test[index] if not self._marked_lines(error, source)]

    def _marked_lines(self, error: Diagnostic, source: Source) -> set[int]:
        marked = source.directives.marked_lines
        return {marked[line] for path, line in error.locations if path == source.path and line in marked}

    def rejection_failures(self, index: int) -> list[Failure]:
        """For a .fail.cpp: nothing, if it was rejected as it says."""
        source, failures = self.sources[index], []
        if stray := self.stray_errors(index):
            return _line_by_line(FailureKind.DIAGNOSTIC, "a line that is not marked is rejected", stray, source)
        if not self.compilation.ok and not self.errors.by_test[index] and len(self.sources) == 1:
            return self.build_failures(index)
        for line, texts in source.directives.expected_errors.items():
            errors = [error for error in self.errors.by_test[index] if line in self._marked_lines(error, source)]
            if any(error.says(text) for error in errors for text in texts):
                continue
            failure = Failure(
                FailureKind.ACCEPTED, "a marked line is accepted", seen="no error", where=f"{source.path}:{line}"
            )
            if errors:
                failure = _failure(
                    FailureKind.DIAGNOSTIC, "a marked line is rejected for another reason", errors, source
                )
            failure.expected = " or ".join(texts)
            failure.detail = failure.detail or source.text.split("\n")[line - 1].partition("//")[0].strip()
            failures.append(failure)
        return failures

    def emitted_by(self, index: int, departures: tuple[Departure, ...]) -> EmittedCode:
        return EmittedCode(self.module, self._functions[index], self._has_tallies, self._has_claims, departures)


def _line_by_line(kind: FailureKind, summary: str, errors: list[Diagnostic], source: Source) -> list[Failure]:
    """One failure for each line of the test that is rejected, so that a known one cannot hide the next."""
    by_line: dict[object, list[Diagnostic]] = {}
    for error in errors:
        # ptxas knows no line of the test, but its errors do not follow from each other.
        key = _own_place(error, source) or (error.message if kind is FailureKind.ASSEMBLE else None)
        by_line.setdefault(key, []).append(error)
    failures = [_failure(kind, summary, group, source) for group in by_line.values()]
    for failure in failures[1:]:
        failure.further = True
    return failures


def _own_place(error: Diagnostic, source: Source) -> Location | None:
    return next((place for place in error.locations if place[0] == source.path or place[0] in source.bodies), None)


def _failure(kind: FailureKind, summary: str, errors: list[Diagnostic], source: Source) -> Failure:
    first = errors[0]
    own = [place for place in first.locations if place[0] == source.path] or first.locations
    detail = [line for error in errors for line in error.lines[:8]][:_DETAIL_LINES]
    return Failure(
        kind,
        summary,
        seen=str(first),
        where="{}:{}".format(*own[0]) if own and own[0][0] else "",
        detail="\n".join(detail),
        symptom=first.symptom,
        gist=first.gist,
        statement=_statement(_own_place(first, source), source),
    )


def _statement(place: Location | None, source: Source) -> str:
    if not place:
        return ""
    path, number = place
    text = source.text if path == source.path else Path(path).read_text(encoding="utf-8-sig", errors="replace")
    return " ".join("".join(lexer.without_comments(text).split("\n")[number - 1 : number]).split())
