"""`cccl-conform mutate`."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random

from cccl_conform.base.documents import suggest
from cccl_conform.base.errors import ConformError
from cccl_conform.base.writing import check_writable, empty, write_atomically
from cccl_conform.commands import options
from cccl_conform.engine.discovery import discover
from cccl_conform.engine.session import Session
from cccl_conform.implementations.facilities import INTEGER_FACILITIES, ITERATOR_FACILITIES
from cccl_conform.model.settings import Settings
from cccl_conform.testfiles import lookup
from cccl_conform.tools.mutation import compiled, copies, population, sampling, scores
from cccl_conform.tools.mutation.campaign import KILLED, SURVIVED, Campaign, Result
from cccl_conform.tools.mutation.mutant import GROUPS, KINDS, Mutant

_GROUPS_OF_FAMILIES = {
    name: [place.family for facility in facilities for place in facility.places]
    for name, facilities in (("integers", INTEGER_FACILITIES), ("iterators", ITERATOR_FACILITIES))
}
HELP = "plant mistakes in a copy of an implementation, and report those that no test notices"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_paths(parser)
    parser.add_argument("-n", "--count", type=int, default=100, metavar="N", help="mutants (default: 100)")
    parser.add_argument("--family", action="append", default=[], help="such as bfind, integers or iterators")
    parser.add_argument(
        "--kind",
        action="append",
        default=[],
        choices=(*GROUPS, *KINDS),
        metavar="KIND",
        help=f"only such edits, or one group of them: {' or '.join(GROUPS)}",
    )
    parser.add_argument(
        "--only", action="append", default=[], metavar="TEXT", help="only mutants with this in their id"
    )
    parser.add_argument("--confirm", type=int, default=0, metavar="N", help="repeat N kills, each in a copy of its own")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--list", action="store_true", help="print the sample, and run nothing")
    instead.add_argument(
        "--keep", dest="copy", type=Path, metavar="DIR", help="write one mutated copy there, and run nothing"
    )
    instead.add_argument("--json", type=Path, metavar="FILE", help="each mutant's fate")
    options.add_parameters(parser, without=("keep",))


def main(args: argparse.Namespace) -> int:
    if args.count < 1 or args.confirm < 0:
        raise ConformError("--count and --confirm take a positive number of mutants")
    if args.json:
        check_writable(args.json)
        empty(args.json)
    if args.copy and args.copy.exists() and not (args.copy.is_dir() and not any(args.copy.iterdir())):
        raise ConformError(f"{args.copy} exists and is not an empty directory")
    paths = lookup.paths_of(args.paths)
    with Session.open(Settings.from_params(options.params(args))) as session:
        mutants = _draw(session, args)
        if args.copy:
            mutants = _compatible(mutants)
            copies.apply(copies.copy_headers(session.implementation, args.copy), mutants)
        if args.list or args.copy:
            print(*map(scores.describe, mutants), sep="\n")
            return 0
        print(*session.banner(), sep="\n", flush=True)
        campaign = Campaign(session, discover(session, paths), args.jobs, lambda line: print(line, file=sys.stderr))
        results = campaign.judge(mutants)
        if args.json:
            write_atomically(args.json, json.dumps(scores.to_json(session.setup.to_json(), results), indent=1) + "\n")
        print(*scores.summary(results), sep="\n", flush=True)
        if args.confirm:
            _confirm(campaign, results, args.confirm, session.settings.seed)
    return int(any(result.fate == SURVIVED for result in results))


def _draw(session: Session, args: argparse.Namespace) -> list[Mutant]:
    families: list[str] = []
    chosen = [each for name in args.family for each in _GROUPS_OF_FAMILIES.get(name, [name])]

    def wanted(family: str) -> bool:
        families.append(family)
        return not args.family or family in chosen

    root = copies.copy_headers(session.implementation, session.directory / "original")
    kinds = {kind for name in args.kind or GROUPS for kind in GROUPS.get(name, (name,))}
    mutants = population.derive(root, population.Reach.of(session), session.settings.seed, wanted, kinds)
    if unknown := [family for family in args.family if family not in (*families, *_GROUPS_OF_FAMILIES)]:
        raise ConformError(f"--family {unknown[0]}: nothing to mutate in these modes; {suggest(unknown[0], families)}")
    if unmatched := [text for text in args.only if not any(text in mutant.id for mutant in mutants)]:
        raise ConformError(f"--only {unmatched[0]}: no mutant has that in its id; --list shows some")
    mutants = [mutant for mutant in mutants if any(text in mutant.id for text in args.only or [""])]
    mutants = compiled.in_compiled_code(session, root, mutants)
    if not mutants:
        raise ConformError(f"the chosen headers of {session.implementation.root} have no place for such an edit")
    return sampling.sample(mutants, args.count, session.settings.seed)


def _compatible(mutants: Sequence[Mutant]) -> list[Mutant]:
    """At most one for each wrapper or header, and none in code that other wrappers share."""
    taken: dict[object, Mutant] = {}
    for mutant in mutants:
        if mutant.family not in ("tags", "helpers", "headers") and len(mutant.names) == 1:
            taken.setdefault((mutant.family, mutant.names), mutant)
    return list(taken.values())


def _confirm(campaign: Campaign, results: Sequence[Result], count: int, seed: int) -> None:
    killed = (result.mutant for result in results if result.fate == KILLED)
    shared = [mutant for mutant in killed if mutant.shares or mutant.edit.mark]
    again = campaign.judge(Random(seed).sample(shared, min(count, len(shared))), singly=True)
    if wrong := [result.mutant.id for result in again if result.fate != KILLED]:
        raise ConformError(f"killed in a shared copy but not alone, so the score is unsound: {', '.join(wrong)}")
    print(f"{len(again)} kills were repeated, each in a copy of its own")
