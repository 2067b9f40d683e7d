"""What a mutant is, and the kinds of mistake that mutants stand for."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from cccl_conform.implementations.facilities import Facility
from cccl_conform.model.targets import Target
from cccl_conform.tools.mutation.asm import Asm

KINDS = (
    *("modifier", "type", "scope", "space", "swap", "operand", "result", "doubled", "volatile"),
    *("strict-guard", "loose-guard", "branch", "tag", "overload", "const"),
    *("off-by-one", "sign", "width", "overflow", "assertion", "constraint", "noexcept", "constexpr", "nodiscard"),
)
# These let more through, so only a test that expects an error can notice.
PERMISSIVE = frozenset({"loose-guard", "constraint", "nodiscard"})
# These take calls away. From any other kind, a compile error only shows that the edit was not valid C++.
SEEN_AS_ERRORS = frozenset({"strict-guard", "tag", "overload", "const", "constexpr"})


class Edit(NamedTuple):
    kind: str
    start: int
    end: int
    new: str
    change: str = ""  # in words, where the old and new text are too long to show
    statements: tuple[Asm, Asm] | None = None  # before and after, if it edits an asm statement
    target: Target | None = None  # one on which an edited guard decides differently


@dataclass(frozen=True)
class Mutant:
    id: str
    facility: Facility
    family: str
    header: str
    edit: Edit
    change: str
    names: frozenset[str]  # a test that uses none of these cannot be affected
    hints: frozenset[str]  # words that the tests most likely to notice would contain
    shares: bool  # the edit stays inside its wrappers, so a copy can hold edits of others too
    device_only: bool = False

    @property
    def kind(self) -> str:
        return self.edit.kind
