"""Runs the compiler of a mode on one translation unit."""

from __future__ import annotations

import contextlib
import functools
import os
import re
import shlex
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cccl_conform.backends.compilers.diagnostics import stopped_in_front_end
from cccl_conform.backends.runner import Runner, RunnerError, RunnerTimeout
from cccl_conform.base import digests, processes
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import REFERENCE, SUPPORT
from cccl_conform.engine import flags
from cccl_conform.engine.planning import Variant
from cccl_conform.engine.session import Session
from cccl_conform.testfiles.sources import Source

_NO_ERROR_LIMIT = "-Xcudafe=--error_limit=100000"
_QUIET = {
    "gcc": ["-fno-diagnostics-show-caret", "-ftrack-macro-expansion=0", "-ftemplate-backtrace-limit=0"],
    "clang": ["-fno-caret-diagnostics", "-ferror-limit=0", "-ftemplate-backtrace-limit=0"],
    "nvcc": [_NO_ERROR_LIMIT, "-ftemplate-backtrace-limit=0"],
}
_QUIET["clang-cuda"] = _QUIET["clang"]
# nvcc has ptxas check its PTX, and then keeps none that is wrong. We need that PTX, and run ptxas ourselves.
_ONLY_PTX = ["-ptx", "-Xptxas=--version"]
_PTXAS_DEBUG = ["-g", "--dont-merge-basicblocks", "--return-at-end"]
_DEATH = re.compile(
    r"^\S.*(?:signal terminated program|internal compiler error|died due to signal|failed due to signal"
    r"|virtual memory exhausted|: out of memory|Memory allocation failure|: internal error:).*"
    r"|^(?:Killed|Segmentation fault.*|LLVM ERROR: out of memory)$",
    re.MULTILINE,
)
_NVRTC_OWN_FAULTS = (1, 7, 11)  # out of memory, builtins that do not load, an internal error
_NVRTC_INVALID_OPTION = 5
_NVRTC_COMPILATION_ERROR = 6
_NVRTC_COMPILATIONS_PER_PROCESS = 25  # its memory grows


@dataclass
class Compilation:
    ok: bool = False
    timed_out: bool = False
    log: str = ""
    died: str = ""  # how the compiler crashed or was killed, which says nothing of the implementation
    ptx: str = ""  # also when only ptxas failed
    binary: bytes = b""  # a cubin or a program
    read: list[str] | None = None  # the files that it read, if known


class Compilers:
    """One per worker, because it holds a runner."""

    def __init__(self, session: Session, *, huge_pages: bool = True) -> None:
        self._session = session
        self._toolchain = session.toolchain
        self._runner = Runner(session.toolchain.runner, huge_pages=huge_pages) if session.toolchain.runner else None
        self._nvrtc_uses = 0
        self._nvrtc_lifts_limit = True  # undocumented; without it, a batch with over 100 errors is halved

    def close(self) -> None:
        if self._runner:
            self._runner.close()

    def command_line(self, source: Source, variant: Variant) -> str:
        """A plain command that shows a compile-time failure of this file, where there is one."""
        compiler = self._toolchain.compilers[variant.mode]
        if compiler.kind == "nvrtc" or (source.runs and variant.mode != "host"):
            return ""
        action = {"nvcc": ["-x", "cu", "-ptx"], "clang-cuda": ["-xcuda", "--cuda-device-only", "-S"]}
        words = [str(compiler.path), *action.get(compiler.kind, ["-fsyntax-only"])]
        words += flags.for_compiler(self._session, source, variant)
        return shlex.join([*words, *(f"-I{directory}" for directory in self.include_dirs()), source.path])

    def include_dirs(self) -> list[Path]:
        return [*self._session.implementation.include_dirs, SUPPORT, REFERENCE]

    def compile(self, unit: str, source: Source, variant: Variant, *, link: bool = True) -> Compilation:
        """`source` is any test of the unit; they agree in everything that matters here."""
        if variant.draft and link:
            # An error after the front end may be the draft's own, so the full build has the last word on it.
            result = self._build(unit, source, variant, link=True)
            if result.ok or result.timed_out or stopped_in_front_end(result.log):
                return result
        return self._build(unit, source, replace(variant, draft=False), link=link)

    def parses(self, unit: str, source: Source, variant: Variant) -> bool:
        """Whether the C++ front end accepts it."""
        stop = ["--fdevice-syntax-only"] * self._toolchain.compilers[variant.mode].has_short_cuts
        result = self._build(unit, source, variant, link=True, extra=stop * (not source.directives.whole_program))
        return result.ok or bool(result.ptx)

    def _build(
        self, unit: str, source: Source, variant: Variant, *, link: bool, extra: Sequence[str] = ()
    ) -> Compilation:
        options = [*flags.for_compiler(self._session, source, variant), *extra]
        compiler, runs = self._toolchain.compilers[variant.mode], source.runs and link
        for_ptxas = flags.for_ptxas(source, variant, runs=runs)
        if variant.mode == "nvrtc":
            options += ["--brief-diagnostics=true"] * (source.kind == "fail" and compiler.has_short_cuts)
            return _sharing_if_possible(for_ptxas, lambda ptxas: self._with_nvrtc(unit, options, ptxas, runs))
        with self._unit_file(unit, variant) as file:
            directory = file.parent
            is_program = runs if variant.mode == "host" else source.directives.whole_program and link
            command = [*self._driver(source, variant, is_program), *options, "-MD", "-MF", "unit.d", file.name]
            command += self._program_flags(variant) if is_program else []
            result = self._run(command, directory)
            result.read = self._dependencies(directory)
            if result.ok and variant.mode == "device" and not is_program:
                result.ptx = (directory / "product").read_text(errors="replace")
                result = _sharing_if_possible(for_ptxas, functools.partial(self._assemble, result, variant, directory))
            if result.ok and runs:
                result.binary = (directory / ("product" if is_program else "cubin")).read_bytes()
            return result

    def compile_whole(self, unit: str, source: Source, variant: Variant) -> bool:
        """As a suite without a runner would: host and device code, to a program if the test runs, else an object."""
        options = [flags.one_target(flag) for flag in flags.for_compiler(self._session, source, variant)]
        options += self._program_flags(variant) if source.runs else ["-c"]
        with self._unit_file(unit, variant) as file:
            return self._run([*self._driver(source, variant, is_program=True), file.name, *options], file.parent).ok

    @contextlib.contextmanager
    def _unit_file(self, unit: str, variant: Variant) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self._session.directory) as directory:
            file = Path(directory, "unit.cpp" if variant.mode == "host" else "unit.cu")
            file.write_text(unit, encoding="utf-8", errors="surrogateescape")
            yield file

    def _driver(self, source: Source, variant: Variant, is_program: bool) -> list[str]:
        compiler = self._toolchain.compilers[variant.mode]
        if variant.mode == "host":
            command = [str(compiler.path), *(["-o", "product"] if is_program else ["-fsyntax-only"])]
        elif compiler.kind == "nvcc":
            command = [*self._toolchain.nvcc_command(), "-o", "product", *([] if is_program else _ONLY_PTX)]
        else:
            command = [*self._toolchain.clang_cuda_command(compiler.path), "-o", "product"]
            command += ["--no-offload-new-driver"] if is_program else ["--cuda-device-only", "-S"]
        if compiler.kind == "nvcc" and source.kind == "fail":
            command.append("-Xcudafe=--brief_diagnostics")  # it would search the whole unit for each line to echo
        includes = [self._plain(directory) for directory in self.include_dirs()]
        includes += [self._toolchain.view / "include"] * (variant.mode != "host")
        return [*command, *_QUIET[compiler.kind], *(f"-I{directory}" for directory in includes)]

    def _program_flags(self, variant: Variant) -> list[str]:
        if variant.mode == "host":
            return ["-pthread"]
        runtime = ["-lcudart_static", "-ldl", "-lrt", "-pthread"]
        return [f"-L{self._toolchain.view}/lib64", *(runtime if self._session.settings.cuda_cxx else [])]

    def _plain(self, directory: Path) -> Path:
        """nvcc splits paths at commas and hands them to a shell, so one with such characters goes by a link."""
        if re.fullmatch(r"[\w./+ -]+", str(directory)):
            return directory
        link = self._session.directory / f"link-{digests.of_values(directory)}"
        if not link.is_symlink():
            partial = link.with_suffix(f".{os.getpid()}")
            partial.symlink_to(directory)
            partial.replace(link)
        return link

    def _real_names(self, text: str) -> str:
        for directory in self.include_dirs():
            text = text.replace(str(self._plain(directory)), str(directory))
        toolkit = self._toolchain.toolkit
        return text.replace(f"{self._toolchain.view}/include", str(toolkit.include)) if toolkit else text

    def _run(self, command: list[str], directory: Path) -> Compilation:
        timeout = self._session.settings.compile_timeout
        finished = processes.run(command, timeout, directory, self._toolchain.nvcc_environment(directory))
        if "No space left on device" in finished.output:
            raise ConformError(f"{self._session.directory.parent} is full")
        death = _DEATH.search(finished.output) if finished.status else None
        died = processes.describe_status(finished.status) if finished.status and finished.status < 0 else ""
        log = self._real_names(finished.output)
        return Compilation(finished.status == 0, finished.status is None, log, death[0].strip() if death else died)

    def _assemble(self, compiled: Compilation, variant: Variant, directory: Path, options: list[str]) -> Compilation:
        if variant.build == "debug":
            options = list(dict.fromkeys([*options, *(_PTXAS_DEBUG if "debug" in compiled.ptx[:999] else ["-O0"])]))
        ptxas = f"{self._toolchain.view}/bin/ptxas"
        assembled = self._run([ptxas, f"-arch={variant.target}", *options, "product", "-o", "cubin"], directory)
        return replace(assembled, ptx=compiled.ptx, read=compiled.read)

    def _dependencies(self, directory: Path) -> list[str] | None:
        try:
            rule = (directory / "unit.d").read_text(errors="surrogateescape")
        except OSError:
            return None
        words = re.findall(r"(?:\\[ #]|\S)+", rule.replace("\\\n", " ").partition(":")[2])
        names = (re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words)
        paths = self._real_names("\n".join(name for name in names if name.startswith("/"))).split("\n")
        return [os.path.normpath(path) if "/./" in path else path for path in paths if path]

    def _with_nvrtc(self, unit: str, shaping: list[str], ptxas: list[str], runs: bool) -> Compilation:
        assert self._runner
        compiler = self._toolchain.compilers["nvrtc"]
        includes = (*self.include_dirs(), self._toolchain.view / "include")
        options = [*shaping, *(f"-I{directory}" for directory in includes)]
        options += [f"--ptxas-options={option}" for option in ptxas]
        options += compiler.without_own_cache()
        options += [_NO_ERROR_LIMIT] * self._nvrtc_lifts_limit
        self._nvrtc_uses += 1
        if self._nvrtc_uses % _NVRTC_COMPILATIONS_PER_PROCESS == 0:
            self._runner.close()
        try:
            out = self._runner.compile(compiler.path, "unit.cu", unit, options, self._session.settings.compile_timeout)
        except RunnerTimeout:
            return Compilation(timed_out=True)
        except RunnerError as error:
            return Compilation(died=str(error))
        if self._nvrtc_lifts_limit and out.status == _NVRTC_INVALID_OPTION and "-Xcudafe" in out.log:
            self._nvrtc_lifts_limit = False
            return self._with_nvrtc(unit, shaping, ptxas, runs)
        log = self._real_names(out.log)
        if out.status in _NVRTC_OWN_FAULTS or (out.status and _DEATH.search(log)):
            return Compilation(died=f"NVRTC status {out.status}: {' '.join(log.split())[:200]}")
        read: list[str] | None = [] if out.status in (0, _NVRTC_COMPILATION_ERROR) else None
        return Compilation(out.status == 0, log=log, ptx=out.ptx, binary=out.cubin if runs else b"", read=read)


def _sharing_if_possible(for_ptxas: list[str], build: Callable[[list[str]], Compilation]) -> Compilation:
    result = build(for_ptxas)
    if result.ok or flags.SHARE_FUNCTIONS not in for_ptxas or not re.search("cloning|regcount", result.log):
        return result
    return build([option for option in for_ptxas if option != flags.SHARE_FUNCTIONS])
