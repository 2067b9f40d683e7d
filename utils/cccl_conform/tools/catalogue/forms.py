"""What the catalogue knows about a form: its call, its instruction, and where it exists."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from cccl_conform.base.errors import ConformError
from cccl_conform.base.versions import NO_VERSION, Version
from cccl_conform.model.targets import Target, TargetSet

EFFECTS = ("none", "fresh", "reads", "kept", "ordered")


@dataclass(frozen=True)
class Tag:
    """An argument that chooses a modifier, such as `.shared::cta` by `cuda::ptx::space_shared`."""

    kind: str
    modifier: str
    constant: str


@dataclass(frozen=True)
class Parameter:
    """`type` is a PTX type, `bool`, `void`, or `imm` for a constant. `b32` stands for any C++ type of that size."""

    name: str
    type: str
    indirection: str = ""  # "*", "&", or "[]" for a reference to an array
    const: bool = False
    count: int = 0
    samples: tuple[int, ...] = ()  # the values of a constant that each form is tested with
    further_samples: tuple[int, ...] = ()  # each form gets the first of these, and one for each wrapper gets all
    default: int | None = None

    @property
    def is_output(self) -> bool:
        return self.indirection in ("&", "[]") and not self.const


def is_untyped(type_name: str) -> bool:
    return bool(re.fullmatch(r"b\d+", type_name))


def width_of(type_name: str) -> int:
    """In bits, and 0 for what has none."""
    match = re.fullmatch(r"[a-z]+(\d+)(x2)?", type_name)
    return int(match[1]) * (2 if match[2] else 1) if match else 0


@dataclass(frozen=True)
class Signature:
    result: str
    wrapper: str
    arguments: tuple[Tag | Parameter, ...]

    @cached_property
    def tags(self) -> tuple[Tag, ...]:
        return tuple(argument for argument in self.arguments if isinstance(argument, Tag))

    @cached_property
    def parameters(self) -> tuple[Parameter, ...]:
        return tuple(argument for argument in self.arguments if isinstance(argument, Parameter))

    @cached_property
    def overload(self) -> tuple[object, ...]:
        """Equal for two signatures that no call can tell apart."""
        shapes = (a if isinstance(a, Tag) else (a.type, a.indirection, a.count) for a in self.arguments)
        return (self.wrapper, *shapes)

    def retyped(self, old: str, new: str) -> Signature:
        arguments = (replace(a, type=new) if isinstance(a, Parameter) and a.type == old else a for a in self.arguments)
        return replace(self, arguments=tuple(arguments))


@dataclass(frozen=True)
class Availability:
    isa: Version = NO_VERSION
    targets: TargetSet = field(default_factory=TargetSet)
    owed_on: TargetSet = field(default_factory=TargetSet)  # on its other targets, a wrapper is free to refuse
    since: Version = NO_VERSION
    until: Version = NO_VERSION  # the first CCCL release that no longer owes it
    until_isa: Version = NO_VERSION  # the first ISA version that no longer has it

    def narrowed(self, other: Availability) -> Availability:
        return Availability(
            max(self.isa, other.isa),
            _intersect(self.targets, other.targets),
            _intersect(self.owed_on, other.owed_on),
            max(self.since, other.since),
            min(filter(None, (self.until, other.until)), default=NO_VERSION),
            min(filter(None, (self.until_isa, other.until_isa)), default=NO_VERSION),
        )

    @property
    def owed_targets(self) -> TargetSet:
        return _intersect(self.targets, self.owed_on)

    def is_owed_by(self, release: Version) -> bool:
        return release.reaches(self.since) and not (self.until and release.reaches(self.until))


@dataclass(frozen=True)
class Form:
    family: str
    entry: int  # which table of the family's file it came from
    signature: Signature
    instructions: tuple[str, ...]  # the first is the documented one, and the others are as good
    availability: Availability
    effects: str = "none"
    attributes: tuple[str, ...] = ()
    promotes_until: Version = NO_VERSION
    defaults_since: Version = NO_VERSION

    @property
    def mnemonic(self) -> str:
        return re.split(r"[ ;]", self.instructions[0])[0]


@dataclass(frozen=True)
class Family:
    name: str
    summary: str
    forms: tuple[Form, ...]
    illegal: tuple[Form, ...]  # calls that would stand for an instruction which the ISA lacks
    cannot_execute: str = ""  # why one GPU cannot run it, whatever its target
    # Legal values to pass for a variable, by `name` or by `name.type`.
    constants: Mapping[str, Sequence[int]] = field(default_factory=dict)


def _intersect(first: TargetSet, second: TargetSet) -> TargetSet:
    if not first.terms or not second.terms or first == second:
        return first if first.terms else second
    terms = [term for term in first.terms if _is_within(term, second)]
    terms += [term for term in second.terms if _is_within(term, first) and term not in terms]
    if not terms:
        raise ConformError(f"no target is among both '{first}' and '{second}'")
    return TargetSet(tuple(terms))


def _is_within(term: str, targets: TargetSet) -> bool:
    if term.endswith("+"):
        targets = TargetSet(tuple(each for each in targets.terms if each.endswith("+")))
    return bool(targets.terms) and Target.parse(term.removesuffix("+")) in targets
