"""Writes the tests that the tags of one kind are different types.

An instruction's test cannot see two tags being one, if the wrapper compares its argument with the same wrong constant.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from cccl_conform.catalogue import cxx
from cccl_conform.catalogue.accepted import SUFFIX
from cccl_conform.catalogue.model import Availability, Family, Tag, Version, version_text
from cccl_conform.catalogue.naming import grouped

DIRECTORY = "tags"

_DIFFER = """template <class A, class B>
constexpr bool differ = true;

template <class A>
constexpr bool differ<A, A> = false;"""


def tag_tests(families: Sequence[Family]) -> Iterator[tuple[str, str]]:
    """The name and text of each. A release owes a tag once it owes a form that takes it."""
    since: dict[Tag, Version] = {}
    for form in (form for family in families for form in family.forms):
        for tag in form.signature.tags:
            since[tag] = min(since.get(tag, form.availability.since), form.availability.since)
    pairs = [(a, b) for a, b in itertools.combinations(sorted(since, key=str), 2) if a.kind == b.kind]
    for (kind, release), group in grouped(
        pairs, lambda pair: (pair[0].kind, max(map(since.__getitem__, pair)))
    ).items():
        checks = "\n".join(
            f"static_assert(differ<decltype(ptx::{a.constant}), decltype(ptx::{b.constant})>);" for a, b in group
        )
        claim = f"[ptx.signature] Each {kind} tag has a type of its own."
        text = cxx.source_file("vocabulary", claim, Availability(isa=(1, 0), since=release), [], [_DIFFER, checks])
        yield f"{kind}.since_{version_text(release).replace('.', '_')}{SUFFIX}", text
