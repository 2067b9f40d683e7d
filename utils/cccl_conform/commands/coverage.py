"""`cccl-conform coverage`: tabulates the evidence that some runs give for each cuda::ptx form."""

from __future__ import annotations

import argparse
from pathlib import Path

from cccl_conform.backends.compilers.compiler import Compiler
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import NO_VERSION, Version
from cccl_conform.base.writing import check_writable, write_atomically
from cccl_conform.engine.session import Session
from cccl_conform.implementations import releases
from cccl_conform.model.kinds import Code, Mode
from cccl_conform.model.results import Results
from cccl_conform.model.settings import Settings
from cccl_conform.model.setups import Setup
from cccl_conform.tools.catalogue.evidence import Evidence
from cccl_conform.tools.catalogue.loading import load_catalogue
from cccl_conform.tools.catalogue.pages import coverage_page

HELP = "tabulate the evidence that result files hold for each cuda::ptx form"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("results", nargs="+", type=Path, metavar="RESULTS", help="files from `run --json`")
    parser.add_argument("--write", type=Path, metavar="FILE", help="write the page here instead of printing it")


def main(args: argparse.Namespace) -> int:
    if args.write:
        check_writable(args.write)
    runs = [Results.read(path) for path in args.results]
    families, evidence = load_catalogue(), Evidence()
    gpu_isa = NO_VERSION
    for run in runs:
        evidence.add_compile_time(families, run.outcomes)
        if any(outcome.ran or outcome.code is Code.COMPILED for outcome in run.outcomes):
            with Session.open(Settings.from_params(_parameters(run.setup))) as session:
                if (found := str(session.implementation.version)) != run.setup.version:
                    raise ConformError(f"{run.setup.root} now holds version {found}, not {run.setup.version}")
                evidence.add_run_time(families, run.outcomes, session)
                gpu_isa = max(gpu_isa, _isa_on_gpu(run.setup, session.toolchain.compilers[Mode.NVRTC]))
    page = coverage_page(families, evidence, dict.fromkeys(_describe(run.setup) for run in runs), gpu_isa)
    if args.write:
        write_atomically(args.write, page)
    else:
        print(page, end="")
    return 0


def _parameters(setup: Setup) -> dict[str, str]:
    """Where this machine lacks a run's paths, the release of the same number and the default toolkit stand in."""
    root = Path(setup.root) if setup.root and Path(setup.root).is_dir() else releases.locate(setup.version)
    toolkit = {name: path for name, path in setup.settings.items() if name in ("cuda", "nvrtc") and Path(path).exists()}
    return {"impl": str(root), "modes": "nvrtc", "gpu": "off", "expectations": "none", **toolkit}


def _isa_on_gpu(setup: Setup, nvrtc: Compiler) -> Version:
    """Results do not name their PTX ISA, so it is known only if this NVRTC is of the run's CUDA."""
    versions = [each.version for each in setup.compilers.values() if each.kind in ("nvcc", "nvrtc")]
    is_same_cuda = any(Version.parse(each).is_of(nvrtc.cuda) for each in versions)
    return nvrtc.ptx_isa if setup.gpu and is_same_cuda else NO_VERSION


def _describe(setup: Setup) -> tuple[str, str, str]:
    compilers = [f"{each.kind} {each.version}" for mode, each in setup.compilers.items() if mode is not Mode.HOST]
    return setup.label, ", ".join(compilers), setup.gpu or "none"
