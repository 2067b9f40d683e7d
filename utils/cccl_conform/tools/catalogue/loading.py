"""Reads the catalogue's files."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cccl_conform.base.documents import Table, read_toml, suggest
from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import NO_VERSION, Version
from cccl_conform.model.targets import TargetSet
from cccl_conform.tools.catalogue.axes import VALUE, Axis, expand, read_axes
from cccl_conform.tools.catalogue.forms import EFFECTS, Availability, Family, Form, Tag
from cccl_conform.tools.catalogue.notation import parse_instruction, parse_signature

FORMAT = 1
FAMILIES = Path(__file__).with_name("families")

_VOCABULARY = Path(__file__).with_name("vocabulary.toml")
# A family, an entry and a value of an axis can each have these.
_FACTS = ("isa", "until_isa", "targets", "owed_on", "since", "until", "effects", "promotes_until", "defaults_since")
_ATTRIBUTES = ("nodiscard", "noexcept")
_MOST_FORMS = 5000


@dataclass(frozen=True)
class Vocabulary:
    """What all families share."""

    tags: dict[str, Tag]  # by modifier
    axes: dict[str, Axis]
    targets: dict[str, str]
    pragmas: list[str]
    constants: dict[str, list[int]]

    @staticmethod
    def load() -> Vocabulary:
        document = read_toml(_VOCABULARY)
        document.require_format(FORMAT)
        document.allow_only(("format", "pragmas", "tags", "axes", "targets", "constants"))
        kinds, targets = document.table("tags"), document.table("targets")
        tags = {
            modifier: Tag(kind, modifier, kinds.table(kind).get(modifier, str))
            for kind in kinds.data
            for modifier in kinds.table(kind).data
        }
        named_targets = {name: targets.get(name, str) for name in targets.data}
        pragmas = document.get_list("pragmas", str)
        return Vocabulary(tags, read_axes(document), named_targets, pragmas, _read_constants(document))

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
    document.allow_only(("format", "summary", "cannot_execute", "axes", "constants", "forms", "illegal", *_FACTS))
    tables = [*document.tables("forms"), *document.tables("illegal")]
    for owner in (document, *tables):
        _reject_unused_keys(owner, str(document.data))
    inherited = {**vocabulary.axes, **read_axes(document)}
    legal: dict[object, Form] = {}
    illegal: dict[object, Form] = {}
    for index, table in enumerate(tables):
        entry = _Entry(document, table, index, vocabulary)
        own = read_axes(table)
        axes = {**inherited, **own}
        for form in entry.forms(axes, own):
            if (legal if table.keys[0] == "forms" else illegal).setdefault(form.signature.overload, form) is not form:
                raise table.error(f"an earlier form has the same call as this one for {form.mnemonic}", "wrapper")
        for name, wrong in read_axes(table, "illegal").items():
            # The values stand in for the axis's last one, and keep what else it says.
            rows = tuple({**(axes[name].rows[-1] if name in axes else {}), **row} for row in wrong.rows)
            for form in entry.forms({**axes, name: Axis(name, rows)}, [name]):
                illegal.setdefault(form.signature.overload, form)
    if not legal:
        raise document.error("the family has no [[forms]]")
    for overload in legal.keys() & illegal.keys():
        raise tables[illegal[overload].entry].error(
            f"the call for {legal[overload].mnemonic} is both legal and illegal"
        )
    summary, cannot_execute = document.get("summary", str), document.get("cannot_execute", str, "")
    if not summary.strip():
        raise document.error("'summary' is empty; say in one line what the instruction does", "summary")
    constants = _read_constants(document)
    parameters = [parameter for form in legal.values() for parameter in form.signature.parameters]
    for key in constants.keys() - {key for each in parameters for key in (each.name, f"{each.name}.{each.type}")}:
        raise document.error(f"no form has the parameter {key!r}", "constants", key)
    constants = vocabulary.constants | constants
    return Family(path.stem, summary, tuple(legal.values()), tuple(illegal.values()), cannot_execute, constants)


def _read_constants(document: Table) -> dict[str, list[int]]:
    if "constants" not in document.data:
        return {}
    table = document.table("constants")
    return {key: table.get_list(key, int) for key in table.data}


@dataclass(frozen=True)
class _Entry:
    document: Table
    table: Table
    index: int
    vocabulary: Vocabulary

    def forms(self, axes: Mapping[str, Axis], must_use: Iterable[str]) -> list[Form]:
        table = self.table
        table.allow_only(("wrapper", "ptx", "or_ptx", "axes", "illegal", "attributes", *_FACTS))
        stated = [_read_facts(each, self.vocabulary) for each in (self.document, table)]
        lines = [table.get("wrapper", str), table.get("ptx", str), *table.get_list("or_ptx", str, [])]
        with table.blame():
            expansions = list(itertools.islice(expand("\0".join(lines), axes), _MOST_FORMS + 1))
        if len(expansions) > _MOST_FORMS:
            raise table.error(f"the entry has more than {_MOST_FORMS} forms")
        for name in set(must_use) - {name for _, chosen in expansions for name in chosen}:
            raise table.error(f"the entry does not use its axis {name!r}", "axes", name)
        forms = [self._form(text, [*stated, *chosen.values()]) for text, chosen in expansions]
        # A combination is left out if it has a part that came only after another was withdrawn.
        if not (owed := [form for form in forms if form.availability.is_owed_by(form.availability.since)]):
            raise table.error("no release owes any form of this entry, because 'until' is not after 'since'")
        return owed

    def _form(self, text: str, levels: Sequence[Mapping[str, str]]) -> Form:
        table = self.table
        attributes = tuple(table.get_list("attributes", str, []))
        for attribute in set(attributes) - set(_ATTRIBUTES):
            raise table.error(f"unknown attribute {attribute!r}; {suggest(attribute, _ATTRIBUTES)}", "attributes")
        wrapper, *alternatives = text.split("\0")
        with table.blame("wrapper"):
            signature = parse_signature(wrapper, self.vocabulary.tags)
        with table.blame("ptx"):
            instructions = tuple(parse_instruction(each, signature) for each in alternatives)
        with table.blame():
            innermost = {key: value for facts in levels for key, value in facts.items()}
            for key in {"isa", "since", "effects"} - innermost.keys():
                raise ConformError(f"neither the entry nor its family has the key {key!r}")
            availability = Availability()
            for facts in levels:
                if not facts.keys().isdisjoint(_FACTS):
                    availability = availability.narrowed(self.vocabulary.availability(facts))
            _ = availability.owed_targets  # fails if there are none
            effects = _effects(innermost)
            versions = _version(innermost, "promotes_until"), _version(innermost, "defaults_since")
            if effects == "fresh" and signature.result == "void":
                raise ConformError("only a wrapper with a result can have effects = 'fresh'")
        family = self.document.path.stem
        return Form(family, self.index, signature, instructions, availability, effects, attributes, *versions)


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
    return Version.parse(facts[key]) if key in facts else NO_VERSION
