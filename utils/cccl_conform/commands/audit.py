"""`cccl-conform audit`."""

from __future__ import annotations

import argparse
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.commands import options
from cccl_conform.engine.audit import units
from cccl_conform.engine.audit.units import HEADERS, HOST_SOURCES, Unit
from cccl_conform.gate import audit, names
from cccl_conform.implementations import releases
from cccl_conform.implementations.layouts import Implementation
from cccl_conform.model.kinds import Mode
from cccl_conform.model.settings import Settings
from cccl_conform.reports import audit_formats, outputs
from cccl_conform.reports.audit_content import AuditReport

HELP = "tell what one or more implementations do to your own code"

_NOT_FOR_AUDITS = ("impl", "gpu", "emulate", "emulator", "expectations", "isolate", "keep", "seed", "profile")
_SOURCES = (".cu", *HOST_SOURCES)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources", nargs="+", type=Path, metavar="SOURCE", help="files, directories, or a compile_commands.json"
    )
    parser.add_argument(
        "--impl",
        dest="implementations",
        action="append",
        metavar="IMPL",
        help="a release, a directory or DIR@REF; give several from old to new (default: the toolkit's own copy)",
    )
    options.add_own_flags(parser.add_argument_group("how your code is compiled"))
    parser.add_argument("-v", "--verbose", action="store_true", help="list every place")
    options.add_parameters(parser, without=(*_NOT_FOR_AUDITS, "cuda_cxx", "hip_cxx"))
    group = parser.add_argument_group("reports")
    for name in audit_formats.FORMATS:
        group.add_argument(
            f"--{name}", type=Path, metavar="FILE", help="for code scanning" if name == "sarif" else None
        )


def main(args: argparse.Namespace) -> int:
    with outputs.claimed_for(audit_formats.FORMATS, AuditReport.of_nothing, args, args.sources) as files:
        params = options.params(args)
        roots = [Implementation.open(releases.locate(name)).root for name in map(_named, args.implementations or ())]
        to_compile, named = _gather(args.sources, Settings.from_params(params), options.own_flags(args))
        choices = [{**params, "impl": str(root)} for root in roots] or [params]
        sides = [audit.examine(each, to_compile, args.jobs) for each in choices]
        # Two trees may declare one version.
        repeated = [label for label, times in Counter(side.label for side in sides).items() if times > 1]
        sides = [
            replace(side, label=name) if side.label in repeated else side
            for side, name in zip(sides, args.implementations or [""], strict=True)
        ]
        report = AuditReport.of(audit.Audit.of(sides, named, _project_roots(args.sources, to_compile)))
        files.write(report, audit_formats.terminal(report, args.verbose))
        return report.status


def _named(name: str) -> str:
    if not name.strip():
        raise ConformError("the name of an implementation is empty")
    return name


def _gather(sources: Sequence[Path], settings: Settings, flags: Sequence[str]) -> tuple[list[Unit], list[str]]:
    """The units, and every file that was named. A header in a directory is compiled only through what includes it."""
    device_modes = [mode for mode in settings.modes or [Mode.DEVICE] if mode is not Mode.HOST]
    found: list[Unit] = []
    files: list[Path] = []
    for source in sources:
        if source.suffix == ".json" and not source.is_dir():
            listed = units.of_commands(source, settings.std, flags)
            if not listed:
                raise ConformError(f"{source} has no command for a C++ or CUDA file")
            found += listed
            files += [unit.file for unit in listed]
            continue
        own = names.source_files(source)
        suffixes = _SOURCES if source.is_dir() else (*_SOURCES, *HEADERS, "")
        found += units.of_files([each for each in own if each.suffix in suffixes], device_modes, settings.std, flags)
        files += own
    for unit in found:
        if not unit.file.is_file():
            raise ConformError(f"{unit.file} does not exist")
    return list(dict.fromkeys(found)), list(dict.fromkeys(map(os.path.abspath, files)))


def _project_roots(sources: Sequence[Path], to_compile: Sequence[Unit]) -> list[Path]:
    """Below these, a header that a unit includes is the user's own, and not a dependency's."""
    common = os.path.commonpath([os.path.abspath(each) for each in (*sources, *(unit.file for unit in to_compile))])
    return [Path(common) if os.path.isdir(common) else Path(common).parent]
