"""Everything that one run has found out before its first test: implementation, compilers and GPU."""

from __future__ import annotations

import contextlib
import gc
import re
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cccl_conform.backends.runner import Gpu, Runner, RunnerError
from cccl_conform.backends.toolchain import Toolchain
from cccl_conform.base.cache import Cache
from cccl_conform.base.errors import ConformError
from cccl_conform.engine.inputs import SharedInputs
from cccl_conform.implementations.expectations import SHIPPED, Expectations
from cccl_conform.implementations.layouts import Implementation
from cccl_conform.model.settings import Settings
from cccl_conform.testfiles.sources import SourceReader


@dataclass
class Session:
    settings: Settings
    implementation: Implementation
    toolchain: Toolchain
    gpu: Gpu | None
    no_gpu_reason: str
    expectations: Expectations
    cache: Cache
    inputs: SharedInputs
    directory: Path  # temporary; gone when the session closes
    reader: SourceReader = field(default_factory=SourceReader)

    @staticmethod
    @contextlib.contextmanager
    def open(settings: Settings) -> Iterator[Session]:
        gc.set_threshold(100_000)  # a run makes millions of objects and hardly a cycle
        with temporary_directory() as directory:
            session = Session._start(settings, directory)
            if settings.gpu == "required":
                session.require_code_for_gpu()
            try:
                yield session
            finally:
                session.cache.trim(settings.cache_limit)

    @staticmethod
    def _start(settings: Settings, directory: Path) -> Session:
        named = Implementation.open(settings.impl) if settings.impl else None
        expectations = load_expectations(settings)
        try:
            if settings.profile:
                settings.profile.open("a").close()
        except OSError as error:
            raise ConformError(f"cannot write {settings.profile}: {error.strerror}") from None
        cache = Cache(settings.cache or directory)
        toolchain = Toolchain.find(settings, cache, directory)
        for mode in settings.modes:
            if mode in toolchain.lacking:
                raise ConformError(f"{mode} mode cannot run: {toolchain.lacking[mode]}")
        implementation = named or _bundled_implementation(toolchain)
        gpu, no_gpu_reason = find_gpu(toolchain.runner, settings.gpu)
        _check_targets(settings, toolchain)
        inputs = SharedInputs.survey(implementation, toolchain)
        expectations = expectations.select(implementation, settings.std, toolchain.compilers)
        return Session(settings, implementation, toolchain, gpu, no_gpu_reason, expectations, cache, inputs, directory)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "reader": SourceReader()}  # workers get their tests with each batch

    @property
    def modes(self) -> tuple[str, ...]:
        return tuple(self.toolchain.compilers)

    def require_code_for_gpu(self) -> None:
        assert self.gpu
        if self.modes == ("host",):
            raise ConformError("a GPU is required, but neither device nor nvrtc mode runs")
        arch = self.settings.arch
        for mode, compiler in self.toolchain.compilers.items():
            wanted = compiler.targets if isinstance(arch, str) else arch
            if mode != "host" and not any(target.runs_on(self.gpu.target) for target in wanted):
                raise ConformError(f"a GPU is required, but no target of {mode} mode runs on {self.gpu.target}")

    def banner(self) -> list[str]:
        return self.build_banner() + [gpu_line(self.gpu, self.no_gpu_reason)] * (self.modes != ("host",))

    def build_banner(self) -> list[str]:
        implementation = self.implementation
        lines = [f"implementation: {implementation.name} {implementation.version_text} ({implementation.root})"]
        if not implementation.has_own_offset_iterator:
            lines.append("cuda::offset_iterator: it has none, so those tests judge our reference and do not count")
        lines += [f"{mode}: {compiler}, C++{self.settings.std}" for mode, compiler in self.toolchain.compilers.items()]
        lines += [f"{mode}: not run, because {reason}" for mode, reason in self.toolchain.lacking.items()]
        return lines

    def describe(self) -> dict[str, Any]:
        implementation, settings = self.implementation, self.settings
        return {
            "implementation": {
                "name": implementation.name,
                "version": implementation.version_text,
                "root": str(implementation.root),
            },
            "toolchain": {mode: str(compiler) for mode, compiler in self.toolchain.compilers.items()},
            "lacking_modes": dict(self.toolchain.lacking),
            "gpu": str(self.gpu) if self.gpu else None,
            "settings": {
                **settings.params,
                "modes": ",".join(self.modes),
                "std": str(settings.std),
                "seed": str(settings.seed),
            },
        }


@contextlib.contextmanager
def temporary_directory() -> Iterator[Path]:
    # nvcc hands paths to a shell and splits them at commas, so an odd TMPDIR is passed over.
    plain = re.fullmatch(r"[\w./+-]+", tempfile.gettempdir())
    directory = Path(tempfile.mkdtemp(prefix="cccl-conform-", dir=None if plain else "/tmp")).resolve()
    try:
        yield directory
    finally:
        shutil.rmtree(directory, ignore_errors=True)


def load_expectations(settings: Settings) -> Expectations:
    if settings.expectations == "none":
        return Expectations.none()
    return Expectations.load(Path(settings.expectations).expanduser() if settings.expectations else SHIPPED)


def find_gpu(runner_program: Path | None, policy: str) -> tuple[Gpu | None, str]:
    """The GPU, or why there is none."""
    if policy == "off":
        return None, "gpu=off"
    reason = "no mode that uses one can run"
    if runner_program:
        with contextlib.closing(Runner(runner_program)) as runner:
            try:
                return runner.describe_gpu(), ""
            except RunnerError as error:
                reason = "no CUDA driver is installed" if "cannot open shared object" in str(error) else str(error)
    if policy == "required":
        raise ConformError(f"gpu=required, but there is no GPU to use: {reason}")
    return None, reason


def gpu_line(gpu: Gpu | None, no_gpu_reason: str) -> str:
    return f"GPU: {gpu}" if gpu else f"GPU: none ({no_gpu_reason}); tests with run-time checks are only COMPILED"


def _bundled_implementation(toolchain: Toolchain) -> Implementation:
    toolkit = toolchain.toolkit
    if not toolkit or not toolkit.cccl:
        lack = f"the toolkit {toolkit.root} has no CCCL" if toolkit else "no CUDA toolkit was found"
        raise ConformError(f"nothing to judge: {lack}; name an implementation with impl=DIR")
    return Implementation.open(toolkit.cccl)


def _check_targets(settings: Settings, toolchain: Toolchain) -> None:
    for mode, compiler in toolchain.compilers.items():
        if mode == "host":
            continue
        wanted = compiler.targets if isinstance(settings.arch, str) else settings.arch
        if unknown := [target for target in wanted if target not in compiler.targets]:
            known = ", ".join(map(str, compiler.targets))
            raise ConformError(f"arch={unknown[0]}: {compiler.kind} {compiler.version} knows only {known}")
