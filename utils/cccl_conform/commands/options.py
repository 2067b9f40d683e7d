"""The flags that several commands share: the engine's parameters, the number of workers, and the names of tests."""

from __future__ import annotations

import argparse
import os
from collections.abc import Collection

from cccl_conform.implementations import releases
from cccl_conform.model.parameters import Trait
from cccl_conform.model.settings import PARAMETERS


def add_parameters(parser: argparse.ArgumentParser, without: Collection[str] = ()) -> None:
    """One flag for each of lit's parameters, and -j."""
    group = parser.add_argument_group("parameters")
    for name, parameter in PARAMETERS.items():
        if name in without:
            continue
        text = f"a release such as 3.2, a commit as DIR@REF, or {parameter.help}" if name == "impl" else parameter.help
        if Trait.SWITCH in parameter.traits:
            group.add_argument(parameter.flag, action="store_const", const="1", help=text)
        else:
            group.add_argument(parameter.flag, help=text.replace("%", "%%"))
    add_jobs(parser)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    parser.add_argument("-j", "--jobs", type=_positive, default=cores, metavar="N", help="workers (default: all cores)")


def add_paths(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="tests, such as ceil_div, ptx/bfind or 'ptx/tcgen05*' (default: all)"
    )


def add_own_flags(group: argparse._ArgumentGroup) -> None:
    """Those with which the user's own files are compiled."""
    group.add_argument("-I", dest="includes", action="append", default=[], metavar="DIR", help="an include directory")
    group.add_argument("-D", dest="defines", action="append", default=[], metavar="NAME[=VALUE]", help="a macro")
    group.add_argument(
        "--option", action="append", default=[], metavar="OPTION", help="any other option: --option=-default-device"
    )


def own_flags(args: argparse.Namespace) -> list[str]:
    return [*(f"-I{name}" for name in args.includes), *(f"-D{macro}" for macro in args.defines), *args.option]


def add_verbose(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-v", "--verbose", action="store_true", help="list every finding, with its output and tests")


def params(args: argparse.Namespace) -> dict[str, str]:
    """What `Settings.from_params` takes. A release is fetched if it is not kept yet."""
    given = {name: value for name in PARAMETERS if (value := getattr(args, name, None)) is not None}
    if given.get("impl", "").strip():
        given["impl"] = str(releases.locate(given["impl"]))
    return given


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)
