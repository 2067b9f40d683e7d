"""The compilations of one test that a check of usage makes, and what they have read."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from dataclasses import replace

from cccl_conform.backends.compilers.jobs import Compilation, Job
from cccl_conform.engine.building import Builder, Built
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.session import Session
from cccl_conform.engine.variants import Variant
from cccl_conform.model.kinds import Mode
from cccl_conform.model.outcomes import Failure
from cccl_conform.testfiles import units
from cccl_conform.testfiles.sources import Source


class NoVerdict(Exception):
    """A compilation said nothing about the implementation, so the whole check cannot."""

    def __init__(self, built: Built) -> None:
        self.built = built


class Trials:
    def __init__(self, session: Session, compilers: Compilers, variant: Variant, source: Source) -> None:
        self.session = session
        self.source = source
        self.variant = variant
        self.compiler = session.toolchain.compilers[variant.mode]
        job = compilers.recipe.job(source, variant, units.write_unit([source], variant.mode))
        # Only nvcc's host pass reads the body of a template that nothing instantiates.
        self.job = replace(job, host_pass=variant.mode is Mode.DEVICE)
        self._compilers = compilers
        self._builder = Builder(session, compilers, variant)
        self._read: set[str] | None = set()

    @property
    def read(self) -> list[str] | None:
        return None if self._read is None else sorted(self._read)

    def text_with(self, head: Sequence[str], scope: str = "", *, on_host: bool = False) -> str:
        return units.write_rearranged(self.source, on_host or self.variant.mode is Mode.HOST, head, scope)

    def compile(self, job: Job, known_to_read: list[str] | None = None) -> Compilation:
        """nvcc lists no files when its preprocessor fails. Without a list, the verdict could not be cached."""
        compilation = self._compilers.run(self.variant.mode, job)
        if compilation.read is None and not compilation.ok:
            compilation.read = known_to_read
        self._note(compilation.read)
        return compilation

    def judge(self, job: Job, compilation: Compilation) -> list[Failure]:
        """By the rules of blame that hold for any test."""
        built = self._builder.judge_alone(self.source, compilation)
        if built.unresolved:
            raise NoVerdict(built)
        self._note(built.read)
        return [replace(failure, command=self.command(job)) for failure in built.failures]

    def failures(self, job: Job) -> list[Failure]:
        return self.judge(job, self.compile(job))

    def command(self, job: Job) -> str:
        """Empty unless the test's own file shows what the job does."""
        if self.variant.mode is Mode.NVRTC or job.text != self.job.text:
            return ""
        return shlex.join(self._compilers.plain_command(self.variant.mode, job, self.source.path))

    def _note(self, read: Sequence[str] | None) -> None:
        self._read = None if read is None or self._read is None else self._read.union(read)
