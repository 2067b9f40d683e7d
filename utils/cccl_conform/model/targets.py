"""GPU targets such as sm_90a or gfx942, and the sets of them that tests and the catalogue name."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from cccl_conform.base.errors import ConformError

_TARGET = re.compile(r"sm_([1-9]\d{1,2})([af]?)", re.ASCII)
_AMD_TARGET = re.compile(r"gfx([1-9][0-9a-f]{2,3})")
# The ISA puts sm_101 in the family of sm_110, which is its name from CUDA 13 on.
_RENAMED = {101: 110}


@dataclass(frozen=True, order=True)
class Target:
    number: int
    suffix: str = ""
    is_amd: bool = False  # then its name has the number in hexadecimal

    @staticmethod
    def parse(text: str) -> Target:
        if amd := _AMD_TARGET.fullmatch(text):
            return Target(int(amd[1], 16), is_amd=True)
        match = _TARGET.fullmatch(text)
        if not match:
            raise ConformError(f"{text!r} is not a target such as sm_80, sm_90a, sm_100f or gfx942")
        return Target(int(match[1]), match[2])

    def __str__(self) -> str:
        return f"gfx{self.number:x}" if self.is_amd else f"sm_{self.number}{self.suffix}"

    def follows_in_family(self, first: Target) -> bool:
        own, other = (_RENAMED.get(target.number, target.number) for target in (self, first))
        return own // 10 == other // 10 and own >= other

    @property
    def virtual(self) -> str:
        """Its name for a compiler that is to stop at PTX."""
        return str(self).replace("sm_", "compute_")

    def runs_on(self, gpu: Target) -> bool:
        """Whether machine code for this target loads on a GPU."""
        return self.number == gpu.number if self.suffix == "a" else gpu.follows_in_family(self)


@dataclass(frozen=True)
class TargetSet:
    """`sm_90+`, `sm_100f` and exact names, or with `not` every target but those. Empty means all."""

    terms: tuple[str, ...] = ()
    negated: bool = False

    @staticmethod
    def parse(text: str) -> TargetSet:
        terms = text.replace(",", " ").split()
        negated = terms[:1] == ["not"]
        terms = terms[negated:]
        if not terms:
            raise ConformError("a list of targets is empty")
        for term in terms:
            Target.parse(term.removesuffix("+"))
        return TargetSet(tuple(terms), negated)

    def __str__(self) -> str:
        return "not " * self.negated + " ".join(self.terms)

    def __contains__(self, target: Target) -> bool:
        return not self.terms or self.negated != any(_covers(term, target) for term in self.terms)

    def default(self, known: Iterable[Target]) -> Target | None:
        """The lowest member, or for a negated set the nearest miss, which is where a loose guard shows."""
        members = sorted(target for target in known if target in self)
        if self.negated:
            first_listed = min(Target.parse(term.removesuffix("+")) for term in self.terms)
            members = [target for target in reversed(members) if target < first_listed] or members
        return members[0] if members else None


def _covers(term: str, target: Target) -> bool:
    named = Target.parse(term.removesuffix("+"))
    if named.is_amd != target.is_amd:
        return False
    if term.endswith("+"):
        return target.number >= named.number
    if named.suffix == "f":
        return bool(target.suffix) and target.follows_in_family(named)
    return target == named
