"""`cccl-conform build`."""

from __future__ import annotations

import argparse
import functools
from dataclasses import replace
from pathlib import Path

from cccl_conform.backends.devices.gpu import Gpu
from cccl_conform.base import pool
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import NO_VERSION
from cccl_conform.commands import options
from cccl_conform.engine.bundle import write_bundle
from cccl_conform.engine.discovery import discover
from cccl_conform.engine.judging import Worker
from cccl_conform.engine.planning import plan
from cccl_conform.engine.session import Session
from cccl_conform.model.settings import Settings
from cccl_conform.model.targets import Target
from cccl_conform.testfiles import lookup

HELP = "do all the compiling here, for `run --from` on a machine with a GPU"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_paths(parser)
    parser.add_argument("--for", dest="target", required=True, metavar="GPU", help="the GPU, such as sm_90 for an H100")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="the bundle to write")
    options.add_parameters(parser, without=("gpu", "keep"))


def main(args: argparse.Namespace) -> int:
    target = Target(Target.parse(args.target).number)
    if args.output.is_dir():
        raise ConformError(f"cannot write {args.output}: it is a directory")
    paths = lookup.paths_of(args.paths)
    with Session.open(Settings.from_params({**options.params(args), "gpu": "off"})) as opened:
        session = replace(opened, gpu=Gpu("the GPU that the bundle is for", target, NO_VERSION))
        session.require_code_for_gpu()
        print(*session.build_banner(), sep="\n", flush=True)
        batches = plan(session, discover(session, paths, args.jobs))
        results = list(pool.spread(functools.partial(Worker, session), Worker.prepare, batches, args.jobs))
        if not results:
            raise ConformError("no test applies to these paths and modes")
        session.inputs.require_unchanged()
        write_bundle(args.output, session, results)
    waiting = sum(bool(prepared.runs) for prepared in results)
    print(f"{args.output}: {len(results)} results, of which {waiting} wait for an {target} GPU. No verdict yet.")
    return 0
