"""Finds the compiler of each mode, and learns its version and targets."""

from __future__ import annotations

import os
import re
import shutil
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from cccl_conform.backends.runner import Runner, RunnerError, build_runner
from cccl_conform.backends.toolkit import Toolkit, nvrtc_in
from cccl_conform.base import digests, processes
from cccl_conform.base.cache import Cache
from cccl_conform.base.errors import ConformError
from cccl_conform.model.settings import MODES, Settings
from cccl_conform.model.targets import Target

Version = tuple[int, ...]


@dataclass(frozen=True)
class Compiler:
    kind: str  # gcc, clang, nvcc, clang-cuda or nvrtc
    path: Path
    version: str
    identity: str  # changes when the compiler does
    cuda: Version = ()
    ptx_isa: Version = ()
    targets: tuple[Target, ...] = ()

    def __str__(self) -> str:
        return f"{self.kind} {self.version} ({self.path})"

    @property
    def has_short_cuts(self) -> bool:
        """Whether it can optimise less, stop after its front end, and keep its errors brief."""
        return self.kind in ("nvcc", "nvrtc") and self.cuda >= (13, 0)

    def without_own_cache(self) -> list[str]:
        """Options for NVRTC, whose own cache would start the driver."""
        return ["--no-cache"] if self.cuda >= (12, 9) else []


@dataclass
class Toolchain:
    toolkit: Toolkit | None
    cxx: Compiler
    view: Path  # the toolkit without its CCCL
    runner: Path | None = None
    compilers: dict[str, Compiler] = field(default_factory=dict)  # by mode
    lacking: dict[str, str] = field(default_factory=dict)  # by mode, why it cannot run

    @staticmethod
    def find(settings: Settings, cache: Cache, directory: Path) -> Toolchain:
        """Looks only for what the modes need. `directory` takes the runner and the toolkit's view."""
        modes = settings.modes or MODES
        on_device = modes != ("host",)
        toolkit = Toolkit.around(settings.nvrtc) if settings.nvrtc and not settings.cuda else None
        if not toolkit or ("device" in modes and not toolkit.nvcc):
            toolkit = Toolkit.find(settings.cuda) if on_device or settings.cuda or not settings.impl else None
        toolchain = Toolchain(toolkit, find_host_compiler(settings.cxx), directory / "cuda")
        if toolkit and on_device:
            toolkit.link_without_cccl(toolchain.view)
        toolchain.lacking = {mode: why for mode in modes if (why := toolchain._why_lacking(mode, settings))}
        available = [mode for mode in modes if mode not in toolchain.lacking]
        # With an empty cache, asking the device compiler and building the runner take a second each.
        with ThreadPoolExecutor(1) as background:
            if "device" in available:
                device = background.submit(toolchain._find_device_compiler, settings.cuda_cxx, cache)
            if toolkit and on_device:
                cxx = toolchain.cxx
                toolchain.runner = settings.runner or build_runner(cxx.path, cxx.identity, cache, directory)
        for mode in available:
            if mode == "nvrtc":
                toolchain.compilers[mode] = toolchain._find_nvrtc(settings.nvrtc, cache)
            else:
                toolchain.compilers[mode] = device.result() if mode == "device" else toolchain.cxx
        return toolchain

    def _why_lacking(self, mode: str, settings: Settings) -> str:
        if mode == "host":
            return ""
        kit = self.toolkit
        if not kit:
            return "no CUDA toolkit was found (set cuda or CUDA_HOME, or put nvcc on PATH)"
        # Tests of 16-bit floating-point operands include the toolkit's headers.
        needs = {"NVRTC library": settings.nvrtc or kit.nvrtc, "cuda_runtime.h": kit.include}
        if mode == "device":
            needs = {"nvcc": kit.nvcc, "ptxas": kit.ptxas, "cicc": kit.cicc, "cuda_runtime.h": kit.include}
        missing = [name for name, found in needs.items() if not found]
        return f"the toolkit {kit.root} has no {', '.join(missing)}" if missing else ""

    def nvcc_command(self) -> list[str]:
        """nvcc without its profile, which would add the bundled CCCL to the search path."""
        assert self.toolkit
        view = self.view
        nvcc = [str(self.toolkit.nvcc), "--dont-use-profile", "-ldir", f"{view}/nvvm/libdevice"]
        return [*nvcc, "-ccbin", str(self.cxx.path), "-Wno-deprecated-gpu-targets"]

    def clang_cuda_command(self, clang: Path) -> list[str]:
        # Left to itself clang searches the toolkit last, after any other CUDA in /usr/local/include.
        return [str(clang), f"--cuda-path={self.view}", f"-isystem{self.view}/include", "-Wno-unknown-cuda-version"]

    def nvcc_environment(self, temporary: Path) -> dict[str, str]:
        path = f"{self.view}/bin{os.pathsep}{os.environ.get('PATH', os.defpath)}"
        return processes.environment(CICC_PATH=f"{self.view}/nvvm/bin", PATH=path, TMPDIR=str(temporary))

    def _find_device_compiler(self, clang: str, cache: Cache) -> Compiler:
        kit = self.toolkit
        assert kit and kit.nvcc and kit.ptxas and kit.cicc
        front = find_host_compiler(clang, "cuda_cxx") if clang else self.cxx
        if clang and front.kind != "clang":
            raise ConformError(f"cuda_cxx={clang} is not clang; nvcc is chosen with cuda=ROOT")
        identity = digests.of_values(bool(clang), front.identity, *map(digests.stamp, (kit.nvcc, kit.ptxas, kit.cicc)))
        nvcc = kit.nvcc

        def probe() -> list[str]:
            version = _output([nvcc, "--version"])
            names = _output([nvcc, "--list-gpu-code"])
            first = names.split()[0]
            if clang:
                command = [*self.clang_cuda_command(front.path), "-xcuda", "--cuda-device-only", "-S"]
                command.append(f"--cuda-gpu-arch={first}")
            else:
                command = [*self.nvcc_command(), f"-I{self.view}/include", "-x", "cu", "-ptx", f"-arch={first}"]
            (self.view / "empty.cu").touch()
            _output([*command, self.view / "empty.cu", "-o", self.view / "empty.ptx"], self.nvcc_environment(self.view))
            known = _output([front.path, "--target=nvptx64", "--print-supported-cpus"]) if clang else ""
            return [version, names, (self.view / "empty.ptx").read_text(), known]

        version, names, ptx, known = cache.remember(("device", identity), probe)
        release = _search(r", V([\d.]+)", version, nvcc)
        cuda = parse_version(release)[:2]
        targets = _with_suffixes(map(int, re.findall(r"sm_(\d+)", names)), cuda)
        if clang:
            targets = tuple(target for target in targets if str(target) in known.split())
            return Compiler("clang-cuda", front.path, front.version, identity, cuda, _isa(ptx, front.path), targets)
        return Compiler("nvcc", nvcc, release, identity, cuda, _isa(ptx, nvcc), targets)

    def _find_nvrtc(self, named: Path | None, cache: Cache) -> Compiler:
        assert self.toolkit and self.runner
        library, runner = nvrtc_in(named or self.toolkit.root), Runner(self.runner)
        identity = digests.of_values([digests.stamp(part) for part in (library, *library.parent.glob("libnvrtc-*"))])

        def probe() -> tuple[list[int], str]:
            try:
                numbers = [int(field) for field in runner.ask("describe-nvrtc", library)]
                compiled = runner.compile(library, "empty.cu", "", [f"-arch=compute_{numbers[-1]}"])
                if compiled.status != 0:
                    raise RunnerError(" ".join(compiled.log.split()))
            except RunnerError as error:
                raise ConformError(f"cannot use {library} as NVRTC: {error}") from None
            finally:
                runner.close()
            return numbers, compiled.ptx

        (major, minor, *numbers), ptx = cache.remember(("nvrtc", identity), probe)
        # Its errors in headers of another CUDA would be blamed on the implementation.
        headers = self.toolkit.headers_version
        if headers and not (major, 0) <= headers <= (major, minor):
            raise ConformError(
                f"NVRTC {major}.{minor} does not go with the CUDA {headers[0]}.{headers[1]} headers of "
                f"{self.toolkit.root}; name its own toolkit with cuda=ROOT"
            )
        targets = _with_suffixes(numbers, (major, minor))
        return Compiler("nvrtc", library, f"{major}.{minor}", identity, (major, minor), _isa(ptx, library), targets)


def find_host_compiler(named: str, parameter: str = "cxx") -> Compiler:
    named = named or os.environ.get("CXX", "")
    found = next(filter(None, map(shutil.which, [os.path.expanduser(named)] if named else ["g++", "clang++"])), None)
    if not found:
        raise ConformError(
            f"the compiler {named} ({parameter}) was not found" if named else "no g++ or clang++ is on PATH; set cxx"
        )
    path = Path(os.path.abspath(found))
    macros = _output([path, "-xc++", "-dM", "-E", os.devnull])
    kind = "clang" if "#define __clang__ " in macros else "gcc"
    names = ["__clang_major__", "__clang_minor__", "__clang_patchlevel__"]
    if kind == "gcc":
        names = ["__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__"]
    version = ".".join(_search(rf"#define {name} (\d+)", macros, path) for name in names)
    front_end = _output([path, "-print-prog-name=cc1plus"]).strip() if kind == "gcc" else path
    identity = digests.of_values(macros, digests.stamp(path), digests.stamp(front_end))
    return Compiler(kind, path, version, identity)


def parse_version(text: str) -> Version:
    return tuple(int(part) for part in text.split("."))


def _output(command: Sequence[str | Path], env: dict[str, str] | None = None) -> str:
    finished = processes.run(command, env=env)
    if finished.status != 0:
        lines = finished.output.strip().splitlines() or ["it printed nothing"]
        raise ConformError(f"{command[0]} does not work: {next((x for x in lines if 'error' in x), lines[-1]).strip()}")
    return finished.output


def _search(pattern: str, text: str, program: Path) -> str:
    match = re.search(pattern, text)
    if not match:
        raise ConformError(f"{program} is not a compiler that this suite knows")
    return match[1]


def _isa(ptx: str, program: Path) -> Version:
    return parse_version(_search(r"\.version (\d+\.\d+)", ptx, program))


def _with_suffixes(numbers: Iterable[int], cuda: Version) -> tuple[Target, ...]:
    """Compilers list only the plain targets. `a` came with sm_90, and `f` with sm_100 in CUDA 12.9."""
    targets = []
    for number in numbers:
        suffixes = ["", *["a"] * (number >= 90), *["f"] * (number >= 100 and cuda >= (12, 9))]
        targets += [Target(number, suffix) for suffix in suffixes]
    return tuple(sorted(targets))
