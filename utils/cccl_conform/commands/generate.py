"""`cccl-conform generate`: writes the tests of the catalogue's forms, and those that iterators share."""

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
from cccl_conform.tools.iterators import generating as iterator_tests

HELP = "write the tests of cuda::ptx and of the iterators from their tables"

_REQUIREMENTS = SUITE_ROOT / "docs" / "reference" / "requirements"
_ITERATOR_TESTS = SUITE_ROOT / "test" / "iterator"
_SHOWN = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--check", action="store_true", help="write nothing, and exit with 1 if a test is out of date")
    parser.add_argument("--families", type=Path, default=FAMILIES, metavar="DIR", help="another catalogue")
    parser.add_argument("--output", type=Path, metavar="DIR", help="where its tests go (default: the suite's test/ptx)")


def main(args: argparse.Namespace) -> int:
    if args.families != FAMILIES and not args.output:
        raise ConformError("--families needs --output, or it would replace the suite's own tests")
    families = load_catalogue(args.families)
    trees = {args.output or SUITE_ROOT / "test" / "ptx": generating.generate(families)}
    total = f"{sum(map(len, trees.values()))} tests of {sum(len(family.forms) for family in families)} forms"
    if not args.output:
        trees[_ITERATOR_TESTS] = iterator_tests.generate()
        total += f" and {len(trees[_ITERATOR_TESTS])} of iterators"
    changes = {directory: generating.compare(files, directory) for directory, files in trees.items()}
    by_state = {
        state: [directory / name for directory, each in changes.items() for name in getattr(each, state)]
        for state in ("missing", "outdated", "stale")
    }
    pages = {} if args.output else _outdated_pages(families)
    if not args.check:
        for directory, files in trees.items():
            generating.apply(files, changes[directory], directory)
        for path, page in pages.items():
            write_atomically(path, page)
        print("{}: {} added, {} updated, {} removed".format(total, *map(len, by_state.values())))
        return 0
    for state, paths in by_state.items():
        for path in paths[:_SHOWN]:
            print(f"{state}: {path}")
        if len(paths) > _SHOWN:
            print(f"{state}: {len(paths) - _SHOWN} more")
    for path in pages:
        print(f"outdated: {path}")
    current = not any(changes.values()) and not pages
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
