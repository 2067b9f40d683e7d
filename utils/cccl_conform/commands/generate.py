"""`cccl-conform generate`: writes the tests of the catalogue's forms."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from pathlib import Path

from cccl_conform.base.documents import TOML_LIMIT, read_text
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.base.writing import write_atomically
from cccl_conform.reports.requirement_pages import with_grounds
from cccl_conform.tools.catalogue import generating
from cccl_conform.tools.catalogue.forms import Family
from cccl_conform.tools.catalogue.loading import FAMILIES, load_catalogue
from cccl_conform.tools.catalogue.pages import with_family_rows

HELP = "write the cuda::ptx tests from the catalogue"

_REQUIREMENTS = SUITE_ROOT / "docs" / "reference" / "requirements"
_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--check", action="store_true", help="write nothing, and exit with 1 if a test is out of date")
    parser.add_argument("--families", type=Path, default=FAMILIES, metavar="DIR", help="another catalogue")
    parser.add_argument("--output", type=Path, metavar="DIR", help="where its tests go (default: the suite's test/ptx)")


def main(args: argparse.Namespace) -> int:
    if args.families != FAMILIES and not args.output:
        raise ConformError("--families needs --output, or it would replace the suite's own tests")
    directory = args.output or SUITE_ROOT / "test" / "ptx"
    families = load_catalogue(args.families)
    files = generating.generate(families)
    changes = generating.compare(files, directory)
    pages = {} if args.output else _outdated_pages(families)
    total = f"{len(files)} tests of {sum(len(family.forms) for family in families)} forms"
    if not args.check:
        generating.apply(files, changes, directory)
        for path, page in pages.items():
            write_atomically(path, page)
        print(f"{total}: {len(changes.missing)} added, {len(changes.outdated)} updated, {len(changes.stale)} removed")
        return 0
    for state, names in vars(changes).items():
        for name in names[:_SHOWN]:
            print(f"{state}: {directory / name}")
        if len(names) > _SHOWN:
            print(f"{state}: {len(names) - _SHOWN} more")
    for path in pages:
        print(f"outdated: {path}")
    current = not changes and not pages
    print(f"{total} are up to date" if current else "run `cccl-conform generate` and commit what it changes")
    return 0 if current else 1


def _outdated_pages(families: Sequence[Family]) -> dict[Path, str]:
    """The new text of each."""
    pages = {}
    for path in sorted({_REQUIREMENTS / "ptx.md", *_REQUIREMENTS.glob("*.md")}):
        old = read_text(path, TOML_LIMIT).replace("\r\n", "\n")
        new = with_grounds(with_family_rows(old, families) if path.stem == "ptx" else old)
        if new != old:
            pages[path] = new
    return pages
