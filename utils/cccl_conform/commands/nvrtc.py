"""`cccl-conform nvrtc`."""

from __future__ import annotations

import argparse
import shlex
import textwrap
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.base.wording import printable
from cccl_conform.commands import options, run
from cccl_conform.engine.audit.units import HEADERS
from cccl_conform.engine.jit import Jit
from cccl_conform.engine.session import Session
from cccl_conform.gate.audit import known_defects
from cccl_conform.model.kinds import Mode
from cccl_conform.model.settings import Settings
from cccl_conform.reports import outputs
from cccl_conform.reports.audit_content import shown
from cccl_conform.testfiles.directives import SUFFIXES

HELP = "compile the suite, or your own sources and headers, with NVRTC"

_SOURCES = (".c", ".cc", ".cpp", ".cu", ".cxx")
_NOT_FOR_FILES = ("json", "junit", "markdown", "html", "expectations", "seed", "isolate", "keep")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_paths(parser)
    options.add_parameters(parser, without=("modes", "cuda_cxx", "hip_cxx"))
    options.add_verbose(parser)
    outputs.add_arguments(parser).add_argument("--json", type=Path, metavar="FILE", help="all results of the suite")
    options.add_own_flags(parser.add_argument_group("when the paths are your own sources or headers"))
    parser.set_defaults(modes="nvrtc", bundle=None, changed=None, write_expectations=None)


def main(args: argparse.Namespace) -> int:
    files = [name for name in args.paths if _is_own_file(name)]
    extra = options.own_flags(args)
    if not files:
        if extra:
            raise ConformError("-I, -D and --option are for your own files, and none was named")
        return run.main(args)
    if tests := [name for name in args.paths if name not in files]:
        raise ConformError(f"name either tests or your own files: {files[0]} is a file, but {tests[0]} is not one")
    if unused := [name for name in _NOT_FOR_FILES if getattr(args, name)]:
        raise ConformError(f"--{unused[0]} is for the suite's tests, not for your own files")
    with Session.open(Settings.from_params({**options.params(args), "expectations": "none"})) as session:
        return _compile(session, Jit(session, extra, known_defects(session)), [Path(name) for name in files])


def _is_own_file(name: str) -> bool:
    if name.endswith(SUFFIXES):
        return False
    # A directory of tests may be called anything, and so may a header.
    return Path(name).is_file() or name.endswith((*HEADERS, *_SOURCES))


def _compile(session: Session, jit: Jit, files: list[Path]) -> int:
    implementation = session.implementation
    print(f"implementation: {implementation.name} {implementation.version} ({implementation.root})")
    print(f"compiler: {session.toolchain.compilers[Mode.NVRTC]}")
    print(f"options: {shlex.join(jit.options())}", flush=True)
    passed = failed = 0
    for compiled in jit.compile(files):
        print(f"{'COMPILED' if compiled.ok else 'FAIL'}: {compiled.file} ({compiled.target})")
        if compiled.log.strip():
            print(textwrap.indent(printable(compiled.log.rstrip()), "  "), flush=True)
        for hit in compiled.hits:
            print(printable(f"  {shown(hit.file)}:{hit.line}: reaches a known defect: {hit.reason}"), flush=True)
        passed, failed = passed + compiled.ok, failed + (not compiled.ok)
    print(f"{passed} compiled, {failed} failed")
    return int(failed > 0)
