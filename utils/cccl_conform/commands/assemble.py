"""`cccl-conform assemble`: checks the catalogue's targets and ISA versions against ptxas."""

from __future__ import annotations

import argparse
from pathlib import Path

from cccl_conform.base.ownership import temporary_directory
from cccl_conform.tools.catalogue.assembling import Assembler, cross_check, find_ptxas
from cccl_conform.tools.catalogue.loading import FAMILIES, load_catalogue

HELP = "check the cuda::ptx catalogue against ptxas"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--cuda", type=Path, metavar="DIR", help="the toolkit whose ptxas is asked")
    parser.add_argument("--families", type=Path, default=FAMILIES, metavar="DIR", help="another catalogue")


def main(args: argparse.Namespace) -> int:
    families = load_catalogue(args.families)
    with temporary_directory() as directory:
        assembler = Assembler(find_ptxas(args.cuda), directory)
        findings = cross_check(families, assembler)
    for disagreement in findings.disagreements:
        print(disagreement)
    print(
        f"PTX ISA {assembler.versions[-1]}, {len(assembler.targets)} targets: "
        f"{len(findings.assembled)} forms assemble, {len(findings.unchecked)} need another ptxas, "
        f"{len(findings.disagreements)} disagreements"
    )
    return 1 if findings.disagreements else 0
