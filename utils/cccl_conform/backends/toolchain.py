"""Finds the compiler of each mode."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.backends.compilers import COMPILERS, host_cxx
from cccl_conform.backends.compilers.compiler import Compiler, Lacking, Search
from cccl_conform.backends.emulator_program import EmulatorProgram
from cccl_conform.backends.toolkit import Toolkit
from cccl_conform.base.cache import Cache
from cccl_conform.base.versions import NO_VERSION, Version
from cccl_conform.model.kinds import Mode
from cccl_conform.model.settings import Settings


@dataclass
class Toolchain:
    toolkit: Toolkit | None
    view: Path  # the toolkit without its CCCL
    cxx: Compiler  # also where host mode does not run
    runner: Path | None
    emulator: EmulatorProgram
    compilers: dict[Mode, Compiler]
    lacking: dict[Mode, str]  # why each cannot run

    @property
    def cuda(self) -> Version:
        """The newest that any of its compilers belongs to."""
        return max((compiler.cuda for compiler in self.compilers.values()), default=NO_VERSION)

    @staticmethod
    def find(settings: Settings, cache: Cache, directory: Path) -> Toolchain:
        """Looks only for what the modes need. `directory` takes the runner and the toolkit's view."""
        modes = settings.modes or tuple(Mode)
        toolkit = _find_toolkit(settings, modes)
        search = Search(settings, cache, directory, host_cxx.identify(settings.cxx), toolkit)
        needs_cuda = toolkit is not None and modes != (Mode.HOST,)
        if toolkit and needs_cuda:
            toolkit.link_without_cccl(search.view)
        # With an empty cache, asking the device compiler and building the runner take a second each.
        with ThreadPoolExecutor(1) as background:
            device = background.submit(_find_compiler, Mode.DEVICE, search) if Mode.DEVICE in modes else None
            runner = search.runner if needs_cuda else None
        found = {
            mode: device.result() if device and mode is Mode.DEVICE else _find_compiler(mode, search) for mode in modes
        }
        compilers = {mode: each for mode, each in found.items() if isinstance(each, Compiler)}
        lacking = {mode: str(each) for mode, each in found.items() if isinstance(each, Lacking)}
        emulator = EmulatorProgram(search.cxx.command, search.cxx.identity, cache, directory, settings.emulator)
        return Toolchain(toolkit, search.view, search.cxx, runner, emulator, compilers, lacking)


def _find_toolkit(settings: Settings, modes: tuple[Mode, ...]) -> Toolkit | None:
    around = Toolkit.around(settings.nvrtc) if settings.nvrtc and not settings.cuda else None
    if around and (around.nvcc or Mode.DEVICE not in modes):
        return around
    return Toolkit.find(settings.cuda) if modes != (Mode.HOST,) or settings.cuda or not settings.impl else None


def _find_compiler(mode: Mode, search: Search) -> Compiler | Lacking:
    try:
        return next(found for kind in COMPILERS.values() if kind.mode is mode and (found := kind.find(search)))
    except Lacking as lack:
        return lack
