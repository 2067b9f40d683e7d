"""The flags that several commands share: the engine's parameters, the number of workers and the tests to run."""

from __future__ import annotations

import argparse
import os
from collections.abc import Collection, Sequence
from pathlib import Path

from cccl_conform.base.documents import suggest
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.implementations import releases
from cccl_conform.model.settings import PARAMETERS

_IMPL_HELP = "a release such as 3.2, or " + PARAMETERS["impl"]


def add_parameters(parser: argparse.ArgumentParser, without: Collection[str] = ()) -> None:
    """One flag for each of lit's parameters, and -j."""
    group = parser.add_argument_group("parameters")
    for name, text in PARAMETERS.items():
        flag = f"--{name.replace('_', '-')}"
        if name in without:
            continue
        if name == "isolate":
            group.add_argument(flag, action="store_const", const="1", help=text.removeprefix("1 "))
        else:
            group.add_argument(flag, help=(_IMPL_HELP if name == "impl" else text).replace("%", "%%"))
    add_jobs(parser)


def add_jobs(parser: argparse.ArgumentParser) -> None:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    parser.add_argument("-j", "--jobs", type=_positive, default=cores, metavar="N", help="workers (default: all cores)")


def add_paths(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="tests, such as ceil_div, ptx/bfind or 'ptx/tcgen05*' (default: all)"
    )


def add_verbose(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-v", "--verbose", action="store_true", help="list every finding, with its output and tests")


def params(args: argparse.Namespace) -> dict[str, str]:
    """What `Settings.from_params` takes. A release is fetched if it is not kept yet."""
    given = {name: value for name in PARAMETERS if (value := getattr(args, name, None)) is not None}
    if given.get("impl", "").strip():
        given["impl"] = str(releases.locate(given["impl"]))
    return given


def test_paths(names: Sequence[str], suite_root: Path = SUITE_ROOT) -> list[Path]:
    """The suite's tests come before the current directory's, so `ceil_div` means the same everywhere."""
    return [path for paths in selection(names, suite_root).values() for path in paths]


def selection(names: Sequence[str], suite_root: Path = SUITE_ROOT) -> dict[str, list[Path]]:
    """The same, each under a name that will find it again from another directory."""
    found = {}
    for name in names or ["test"]:
        paths = _find_tests(name, suite_root)
        stable = os.path.realpath(paths[0]) if len(paths) == 1 else f"test/{name.removeprefix('test/')}"
        found[stable.removeprefix(f"{suite_root}/")] = paths
    return found


def _find_tests(name: str, suite_root: Path) -> list[Path]:
    tests = suite_root / "test"
    if not name.strip():
        raise ConformError("a test's path is empty")
    if not name.startswith((".", "/", "~")):
        inside = os.path.normpath(f"{name}/".removeprefix("test/"))
        if (tests / inside).exists():
            return [tests / inside]
        if "**" not in inside and (matches := sorted(tests.glob(inside))):
            return matches
    own = Path(name).expanduser()
    if own.exists():
        return [tests if own.resolve() == suite_root else own]
    directories = [str(path.relative_to(tests)) for pattern in ("*", "*/*") for path in tests.glob(pattern)]
    hint = suggest(name.removeprefix("test/"), directories)
    tops = ", ".join(sorted(path.name for path in tests.iterdir() if path.is_dir()))
    raise ConformError(f"{name}: no such test or directory; {hint if hint.endswith('?') else f'the suite has {tops}'}")


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)
