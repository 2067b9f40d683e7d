"""`cccl-conform completeness`: lists the integer functions, iterators and cuda::ptx overloads that have no test."""

from __future__ import annotations

import argparse
from pathlib import Path

from cccl_conform.backends.toolkit import Toolkit
from cccl_conform.base.errors import ConformError
from cccl_conform.base.paths import SUITE_ROOT
from cccl_conform.implementations import releases
from cccl_conform.implementations.declarations import Declarations, HeaderFiles
from cccl_conform.implementations.facilities import FACILITIES, INTEGER_FACILITIES
from cccl_conform.implementations.layouts import Implementation
from cccl_conform.tools.catalogue.loading import FAMILIES, Vocabulary, load_catalogue
from cccl_conform.tools.catalogue.overloads import find_overloads, match_forms, missing_forms

HELP = "list an implementation's integer functions, iterators and cuda::ptx overloads that have no test"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--impl", help="a release such as 3.2, or a directory (default: the toolkit's CCCL)")
    parser.add_argument("--families", type=Path, default=FAMILIES, metavar="DIR", help="another catalogue")


def main(args: argparse.Namespace) -> int:
    implementation = Implementation.open(_toolkit_cccl() if args.impl is None else releases.locate(args.impl))
    forms = [form for family in load_catalogue(args.families) for form in family.forms]
    owed = [form for form in forms if form.availability.is_owed_by(implementation.version)]
    vocabulary = Vocabulary.load()
    overloads = [each for each in find_overloads(implementation.include_dirs) if each.name not in vocabulary.pragmas]
    missing = list(missing_forms(match_forms(overloads, owed), list(vocabulary.tags.values())))
    in_any_release = match_forms([overload for overload, tag in missing if not tag], forms)
    untested = _print_untested_functions(implementation) + _print_untested_iterators(implementation)
    for overload, tag in missing:
        remark = f" with {tag}" if tag else " (listed, but not for this version)" * bool(in_any_release[overload])
        print(f"{overload.path}:{overload.lines.start}: {overload.text}{remark}")
    print(
        f"{implementation.name} {implementation.version} defines {len(overloads)} overloads and owes "
        f"{len(owed)} forms; the catalogue lacks {len(missing) or 'nothing'}"
    )
    return 1 if missing or untested else 0


def _print_untested_functions(implementation: Implementation) -> int:
    """It goes by names, so a new overload of a tested function is not noticed."""
    defined = untested = 0
    files = HeaderFiles(implementation.include_dirs)
    for facility in INTEGER_FACILITIES:
        declarations = Declarations(files, facility.headers[0])
        names = declarations.public_names_in(f"/__{facility.name}/") if declarations.exists else {}
        for name, place in names.items():
            if name not in facility.other_names:
                defined += 1
                if not any((SUITE_ROOT / "test" / each / name).is_dir() for each in (facility.name, "ceil_div", ".")):
                    untested += 1
                    print(f"{place}: {name}")
    print(f"{defined} integer functions; the suite lacks {untested or 'none'}")
    return untested


def _print_untested_iterators(implementation: Implementation) -> int:
    """libcu++ has one header for all, and Thrust one for each."""
    declarations = Declarations(HeaderFiles(implementation.include_dirs), "cuda/iterator")
    names = declarations.public_names_in("/__iterator/") if declarations.exists else {}
    places = {f"cuda::{name}": place for name, place in names.items() if name.endswith(("_iterator", "_function"))}
    for directory in implementation.include_dirs:
        places |= {
            f"thrust::{each.stem}": f"{each}:1" for each in sorted(directory.glob("thrust/iterator/*_iterator.h"))
        }
    defined = {name: place for name, place in places.items() if "::make_" not in name}
    tested = {place.family for facility in FACILITIES for place in facility.places}
    untested = [name for name in defined if name not in tested]
    for name in untested:
        print(f"{defined[name]}: {name}")
    print(f"{len(defined)} iterators; the suite lacks {len(untested) or 'none'}")
    return len(untested)


def _toolkit_cccl() -> Path:
    toolkit = Toolkit.find(None)
    if not toolkit or not toolkit.cccl:
        raise ConformError("no CUDA toolkit with a CCCL was found; name an implementation with --impl")
    return toolkit.cccl
