"""Reads the catalogue's files."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.catalogue.axes import VALUE, Axis, expand, read_axes
from cccl_conform.catalogue.model import EFFECTS, Availability, Family, Form, Tag, Version
from cccl_conform.catalogue.notation import parse_instruction, parse_signature
from cccl_conform.documents import Table, read_toml, suggest
from cccl_conform.errors import ConformError
from cccl_conform.targets import TargetSet

FORMAT = 1
FAMILIES = Path(__file__).with_name("families")

_VOCABULARY = Path(__file__).with_name("vocabulary.toml")
# A family, an entry and a value of an axis can each have these.
_FACTS = ("isa", "until_isa", "targets", "owed_on", "since", "until", "effects", "promotes_until")
_ATTRIBUTES = ("nodiscard", "noexcept")
_MOST_FORMS = 5000


@dataclass(frozen=True)
class Vocabulary:
    """What all families share."""

    tags: dict[str, Tag]  # by modifier
    axes: dict[str, Axis]
    targets: dict[str, str]
    pragmas: list[str]

    @staticmethod
    def load() -> Vocabulary:
        document = read_toml(_VOCABULARY)
        document.require_format(FORMAT)
        document.allow_only(("format", "pragmas", "tags", "axes", "targets"))
        kinds, targets = document.table("tags"), document.table("targets")
        tags = {
            modifier: Tag(kind, modifier, kinds.table(kind).get(modifier, str))
            for kind in kinds.data
            for modifier in kinds.table(kind).data
        }
        named_targets = {name: targets.get(name, str) for name in targets.data}
        return Vocabulary(tags, read_axes(document), named_targets, document.get_list("pragmas", str))

    def availability(self, facts: Mapping[str, str]) -> Availability:
        return Availability(
            _version(facts, "isa"),
            self._targets(facts.get("targets")),
            self._targets(facts.get("owed_on")),
            _version(facts, "since"),
            _version(facts, "until"),
            _version(facts, "until_isa"),
        )

    def _targets(self, text: str | None) -> TargetSet:
        if text is None:
            return TargetSet()
        targets = TargetSet.parse(" ".join(self.targets.get(word, word) for word in text.split()))
        if targets.negated:
            raise ConformError("list the targets that have the instruction, without 'not'")
        return targets


def load_catalogue(directory: Path = FAMILIES) -> list[Family]:
    vocabulary = Vocabulary.load()
    paths = sorted(path for path in directory.glob("*.toml") if not path.name.startswith("."))
    if not paths:
        raise ConformError(f"{directory} holds no <family>.toml file")
    return [load_family(path, vocabulary) for path in paths]


def load_family(path: Path, vocabulary: Vocabulary) -> Family:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", path.stem):
        raise ConformError(f"{path}: a family's name holds only lower-case letters, digits and underscores")
    document = read_toml(path)
    document.require_format(FORMAT)
    document.allow_only(("format", "summary", "cannot_execute", "axes", "forms", "illegal", *_FACTS))
    axes = {**vocabulary.axes, **read_axes(document)}
    for owner in (document, *document.tables("forms"), *document.tables("illegal")):
        _reject_unused_keys(owner, str(document.data))
    found: dict[str, list[Form]] = {"forms": [], "illegal": []}
    overloads = set()
    for kind, forms in found.items():
        for index, entry in enumerate(document.tables(kind)):
            expanded = list(_read_entry(document, entry, index, axes, vocabulary))
            if not expanded:
                raise entry.error("no release owes any form of this entry, because 'until' is not after 'since'")
            for form in expanded:
                if form.signature.overload in overloads:
                    raise entry.error(f"an earlier form has the same call as this one for {form.mnemonic}", "wrapper")
                overloads.add(form.signature.overload)
                forms.append(form)
    if not found["forms"]:
        raise document.error("the family has no [[forms]]")
    summary, cannot_execute = document.get("summary", str), document.get("cannot_execute", str, "")
    return Family(path.stem, summary, tuple(found["forms"]), tuple(found["illegal"]), cannot_execute)


def _read_entry(
    document: Table, entry: Table, index: int, inherited: dict[str, Axis], vocabulary: Vocabulary
) -> Iterator[Form]:
    entry.allow_only(("wrapper", "ptx", "or_ptx", "axes", "attributes", *_FACTS))
    own_axes = read_axes(entry)
    stated = [_read_facts(table, vocabulary) for table in (document, entry)]
    attributes = tuple(entry.get_list("attributes", str, []))
    for attribute in set(attributes) - set(_ATTRIBUTES):
        raise entry.error(f"unknown attribute {attribute!r}; {suggest(attribute, _ATTRIBUTES)}", "attributes")
    lines = [entry.get("wrapper", str), entry.get("ptx", str), *entry.get_list("or_ptx", str, [])]
    with entry.blame():
        expansions = list(itertools.islice(expand("\0".join(lines), {**inherited, **own_axes}), _MOST_FORMS + 1))
        if len(expansions) > _MOST_FORMS:
            raise ConformError(f"the entry has more than {_MOST_FORMS} forms")
    for name in own_axes.keys() - {name for _, chosen in expansions for name in chosen}:
        raise entry.error(f"the entry does not use its axis {name!r}", "axes", name)
    for text, chosen in expansions:
        wrapper, *alternatives = text.split("\0")
        with entry.blame("wrapper"):
            signature = parse_signature(wrapper, vocabulary.tags)
        with entry.blame("ptx"):
            instructions = tuple(parse_instruction(each, signature) for each in alternatives)
        with entry.blame():
            levels = [*stated, *(row for row in chosen.values() if not row.keys().isdisjoint(_FACTS))]
            latest = {key: value for facts in levels for key, value in facts.items()}
            for key in ("isa", "since", "effects"):
                if key not in latest:
                    raise ConformError(f"neither the entry nor its family has the key {key!r}")
            availability = Availability()
            for facts in levels:
                availability = availability.narrowed(vocabulary.availability(facts))
            effects, promotes_until = _effects(latest), _version(latest, "promotes_until")
            if effects == "fresh" and signature.result == "void":
                raise ConformError("only a wrapper with a result can have effects = 'fresh'")
            _ = availability.owed_targets  # fails if there are none
        # A combination is left out if it has a part that came only after another was withdrawn.
        if availability.is_owed_by(availability.since):
            yield Form(
                document.path.stem, index, signature, instructions, availability, effects, attributes, promotes_until
            )


def _reject_unused_keys(owner: Table, family_text: str) -> None:
    """A misspelt `since` would otherwise pass for a key of the value's own."""
    for axis in read_axes(owner).values():
        for key in sorted({key for row in axis.rows for key in row} - {VALUE, *_FACTS}):
            if not re.search(rf"<[._]?{re.escape(axis.name)}\.{re.escape(key)}[?>]", family_text):
                raise owner.error(f"nothing uses the key {key!r} of the axis {axis.name!r}", "axes", axis.name)


def _read_facts(table: Table, vocabulary: Vocabulary) -> dict[str, str]:
    facts = {key: table.get(key, str) for key in _FACTS if key in table.data}
    for key, value in facts.items():
        with table.blame(key):
            vocabulary.availability({key: value})
            _effects({key: value})
    return facts


def _effects(facts: Mapping[str, str]) -> str:
    effects = facts.get("effects", "none")
    if effects not in EFFECTS:
        raise ConformError(f"unknown effects {effects!r}; {suggest(effects, EFFECTS)}")
    return effects


def _version(facts: Mapping[str, str], key: str) -> Version:
    if key in facts and not re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,3}){1,2}", facts[key]):
        raise ConformError(f"{key} = {facts[key]!r} is not a version such as '3.0' or '3.0.3'")
    return tuple(map(int, facts[key].split("."))) if key in facts else ()
