"""Whether a failure breaks a documented rule or one of the suite's own. The facts are in grounds.toml."""

from __future__ import annotations

import functools
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from pathlib import Path

from cccl_conform.base.documents import Table, read_toml
from cccl_conform.base.globs import matches_any
from cccl_conform.base.versions import Version, VersionRange
from cccl_conform.model.kinds import FailureKind, Grounds
from cccl_conform.model.outcomes import Failure, Outcome

_DATA = Path(__file__).with_name("grounds.toml")
_IDS = re.compile(r"(?:\[[\w.-]+\] *)*")


@dataclass(frozen=True)
class Addition:
    """What some tests of documented rules demand beyond the sources. An empty field sets no limit."""

    name: str
    why: str
    rules: list[str]
    tests: list[str]
    targets: list[str]
    kinds: list[FailureKind]
    versions: VersionRange

    def extends(self, rule: str) -> bool:
        return _matches(rule, self.rules)

    def concerns(self, path: str) -> bool:
        return _matches(path, self.tests)

    def covers(self, failure: Failure, version: Version) -> bool:
        is_of_kind = not self.kinds or failure.kind in self.kinds
        return is_of_kind and _matches(failure.target, self.targets) and version in self.versions


@dataclass(frozen=True)
class Rulebook:
    sources: Mapping[str, str]  # of each documented rule
    own: Collection[str]
    additions: Collection[Addition]

    def grounds(self, outcome: Outcome, failure: Failure, version: Version) -> Grounds | None:
        """A failure cannot tell which of its test's rules it broke, so it is documented only if all of them are."""
        named = rules_of(outcome.claim)
        if any(rule in self.own for rule in named):
            return Grounds.SUITE
        documented = [rule for rule in named if rule in self.sources]
        if not documented:
            return None
        additions = (each for each in self.additions if each.concerns(outcome.path) and each.covers(failure, version))
        is_added = any(each.extends(rule) for each in additions for rule in documented)
        return Grounds.SUITE if is_added else Grounds.DOCUMENTED


def give_grounds(outcome: Outcome, version: Version) -> None:
    """`version` is the implementation's, because what is documented changes."""
    for failure in outcome.failures:
        failure.grounds = failure.grounds or rulebook().grounds(outcome, failure, version)


def rules_of(claim: str) -> list[str]:
    opening = _IDS.match(claim)
    return re.findall(r"[\w.-]+", opening[0]) if opening else []


@functools.cache
def rulebook() -> Rulebook:
    document = read_toml(_DATA)
    document.allow_only(["documented", "suite", "addition"])
    documented = document.table("documented")
    return Rulebook(
        sources={rule: source for source in documented.data for rule in documented.get_list(source, str)},
        own=document.table("suite").get_list("rules", str),
        additions=[_read_addition(entry) for entry in document.tables("addition")],
    )


def _read_addition(entry: Table) -> Addition:
    entry.allow_only([field.name for field in fields(Addition)])
    versions = entry.get("versions", str, "")
    return Addition(
        name=entry.get("name", str),
        why=entry.get("why", str),
        rules=entry.get_list("rules", str),
        tests=entry.get_list("tests", str, []),
        targets=entry.get_list("targets", str, []),
        kinds=list(map(FailureKind, entry.get_list("kinds", str, []))),
        versions=VersionRange.parse(versions) if versions else VersionRange(),
    )


def _matches(text: str, patterns: Collection[str]) -> bool:
    return not patterns or matches_any(text, tuple(patterns))
