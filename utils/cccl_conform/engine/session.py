"""Everything that one run has found out before its first test: implementation, compilers and GPU."""

from __future__ import annotations

import contextlib
import gc
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cccl_conform.backends.compilers import COMPILERS
from cccl_conform.backends.devices.gpu import Gpu, find_gpu, gpu_line
from cccl_conform.backends.toolchain import Toolchain
from cccl_conform.base import disks
from cccl_conform.base.cache import Cache
from cccl_conform.base.errors import ConformError
from cccl_conform.base.ownership import cleaning_up, temporary_directory
from cccl_conform.base.writing import check_writable
from cccl_conform.engine.inputs import SharedInputs
from cccl_conform.engine.reproducing import Starters
from cccl_conform.implementations import history
from cccl_conform.implementations.expectations import SHIPPED, Expectations
from cccl_conform.implementations.layouts import Implementation
from cccl_conform.model.kinds import Mode, Tree
from cccl_conform.model.settings import GpuPolicy, Settings
from cccl_conform.model.setups import Setup
from cccl_conform.testfiles.libcudacxx.trees import tree_beside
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
    starters: Starters
    reader: SourceReader

    @staticmethod
    @contextlib.contextmanager
    def open(settings: Settings, *, under_lit: bool = False) -> Iterator[Session]:
        gc.set_threshold(100_000)  # a run makes millions of objects and hardly a cycle
        with temporary_directory() as directory:
            session = Session._start(settings, directory, Starters.find(under_lit))
            if settings.gpu is GpuPolicy.REQUIRED:
                session.require_code_for_gpu()
            with cleaning_up(lambda: session.cache.trim(settings.cache_limit)):
                yield session

    @staticmethod
    def _start(settings: Settings, directory: Path, starters: Starters) -> Session:
        if shortage := disks.shortage(directory):
            raise ConformError(shortage)
        named = Implementation.open(settings.impl) if settings.impl else None
        expectations = load_expectations(settings)
        try:
            if settings.profile:
                settings.profile.open("a").close()
        except OSError as error:
            raise ConformError(f"cannot write {settings.profile}: {error.strerror}") from None
        if settings.keep:
            check_writable(settings.keep / "test")
        if settings.emulator and not (settings.emulator.is_file() and os.access(settings.emulator, os.X_OK)):
            raise ConformError(f"emulator={settings.emulator}: it is not a program")
        cache = Cache(settings.cache or directory)
        toolchain = Toolchain.find(settings, cache, directory)
        for mode in settings.modes:
            if mode in toolchain.lacking:
                raise ConformError(f"{mode} mode cannot run: {toolchain.lacking[mode]}")
        implementation = named or _bundled_implementation(toolchain)
        if settings.hip_cxx and not implementation.is_for_amd:
            raise ConformError(f"hip_cxx is for libhipcxx and rocThrust, and {implementation.root} is neither")
        gpu, no_gpu_reason = find_gpu(toolchain.runner, settings.gpu, toolchain.cuda)
        _check_targets(settings, toolchain)
        inputs = SharedInputs.survey(implementation)
        compilers = {mode: compiler.name for mode, compiler in toolchain.compilers.items()}
        parts = {port.name: port.version for port in implementation.ports}
        expectations = expectations.select(
            implementation.name, implementation.version, settings.std, compilers, implementation.tree, parts
        )
        reader = SourceReader(settings.dialect, tree_beside(implementation.include_dirs[0]))
        return Session(
            settings,
            implementation,
            toolchain,
            gpu,
            no_gpu_reason,
            expectations,
            cache,
            inputs,
            directory,
            starters,
            reader,
        )

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "reader": self.reader.fresh()}  # workers get their tests with each batch

    @property
    def modes(self) -> tuple[Mode, ...]:
        return tuple(self.toolchain.compilers)

    def require_code_for_gpu(self) -> None:
        assert self.gpu
        if self.modes == (Mode.HOST,):
            raise ConformError("a GPU is required, but neither device nor nvrtc mode runs")
        for mode, compiler in self.toolchain.compilers.items():
            wanted = self.settings.targets_among(compiler.targets)
            if mode is not Mode.HOST and not any(target.runs_on(self.gpu.target) for target in wanted):
                raise ConformError(f"a GPU is required, but no target of {mode} mode runs on {self.gpu.target}")

    def banner(self) -> list[str]:
        if self.modes == (Mode.HOST,) or self.implementation.is_port:
            return self.build_banner()
        return [*self.build_banner(), gpu_line(self.gpu, self.no_gpu_reason, emulates=self.settings.emulates)]

    def build_banner(self) -> list[str]:
        implementation = self.implementation
        lines = [f"implementation: {implementation.name} {implementation.version} ({implementation.root})"]
        lines.append(f"tree: {implementation.tree.label}, {_what_it_owes(implementation)}")
        if implementation.disagreement:
            lines.append(f"parts: {implementation.disagreement}; each is held to its own")
        if not implementation.has_own_offset_iterator and not implementation.is_port:
            lines.append("cuda::offset_iterator: it has none, so those tests judge our reference and do not count")
        lines += [f"{mode}: {compiler}, C++{self.settings.std}" for mode, compiler in self.toolchain.compilers.items()]
        lines += [f"{mode}: not run, because {reason}" for mode, reason in self.toolchain.lacking.items()]
        if implementation.is_for_amd and not self.settings.hip_cxx:
            lines.append("HIP: its device code is not judged; name a clang++ with hip_cxx")
        return lines

    @property
    def setup(self) -> Setup:
        implementation, settings = self.implementation, self.settings
        settled = {"modes": ",".join(self.modes), "std": str(settings.std), "seed": str(settings.seed)}
        settled["emulate"] = str(settings.emulate)
        return Setup(
            name=implementation.name,
            version=str(implementation.version),
            root=str(implementation.root),
            compilers={mode: compiler.name for mode, compiler in self.toolchain.compilers.items()},
            lacking_modes=self.toolchain.lacking,
            gpu=str(self.gpu or ""),
            settings={**settings.params, **settled},
            tree=implementation.tree,
        )


def _what_it_owes(implementation: Implementation) -> str:
    if implementation.tree is Tree.CHECKOUT:
        return f"which owes only what every public tree that declares {implementation.version} has"
    if implementation.disagreement:
        return "in which each part owes all that its version shipped"
    owes = f"which owes all that {implementation.version} shipped"
    if implementation.tree is Tree.RELEASE and str(implementation.version) in history.ONLY_IN_WHEEL:
        return f"{owes}. This is the wheel's tree; the git tag v{implementation.version} is another"
    return owes


def load_expectations(settings: Settings) -> Expectations:
    if settings.expectations == "none":
        return Expectations.none()
    return Expectations.load(Path(os.path.expanduser(settings.expectations or SHIPPED)), COMPILERS)


def _bundled_implementation(toolchain: Toolchain) -> Implementation:
    toolkit = toolchain.toolkit
    if not toolkit or not toolkit.cccl:
        lack = f"the toolkit {toolkit.root} has no CCCL" if toolkit else "no CUDA toolkit was found"
        raise ConformError(f"nothing to judge: {lack}; name an implementation with impl=DIR")
    return Implementation.open(toolkit.cccl)


def _check_targets(settings: Settings, toolchain: Toolchain) -> None:
    for mode, compiler in toolchain.compilers.items():
        if mode is Mode.HOST:
            continue
        wanted = settings.targets_among(compiler.targets)
        if unknown := [target for target in wanted if target not in compiler.targets]:
            known = ", ".join(map(str, compiler.targets))
            raise ConformError(f"arch={unknown[0]}: {compiler.kind} {compiler.version} knows only {known}")
