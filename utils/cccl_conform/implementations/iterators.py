"""The fancy iterators. A new one is an entry in ITERATORS, and a `range.inc` in its directory under test/iterator/."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Flag, IntEnum, auto

from cccl_conform.base.versions import Version

CUDA, THRUST = "cuda", "thrust"


class Can(Flag):
    NOTHING = 0
    READ = auto()
    WRITE = auto()
    BOTH = READ | WRITE


class Traversal(IntEnum):
    FORWARD = auto()
    BIDIRECTIONAL = auto()
    RANDOM_ACCESS = auto()


@dataclass(frozen=True)
class FancyIterator:
    library: str
    name: str  # without `_iterator`
    first_release: str
    can: Can  # an adaptor's, over a pointer
    needs: Can | None = None  # of its base, if it is an adaptor
    traversal: Traversal = Traversal.RANDOM_ACCESS  # the least that its base must have
    has_functor: bool = False
    has_references: bool = False  # real ones over a pointer, as the standard's sort and reverse demand
    yields_tuples: bool = False
    in_nvrtc: bool = True

    @property
    def since(self) -> Version:
        return Version.parse(self.first_release)

    @property
    def class_name(self) -> str:
        return f"{self.name}_iterator"

    @property
    def title(self) -> str:
        return f"{self.library}::{self.class_name}"

    @property
    def header(self) -> str:
        return "cuda/iterator" if self.library == CUDA else f"thrust/iterator/{self.class_name}.h"

    @property
    def code(self) -> str:
        """The header that holds it in CCCL."""
        return f"cuda/__iterator/{self.class_name}.h" if self.library == CUDA else self.header

    @property
    def directory(self) -> str:
        """From test/ on."""
        return f"iterator/{self.library}/{self.name}"

    @property
    def is_adaptor(self) -> bool:
        return self.needs is not None


_FORWARD = Traversal.FORWARD

ITERATORS = (
    FancyIterator(CUDA, "constant", "3.1", Can.READ),
    FancyIterator(CUDA, "counting", "3.1", Can.READ),
    FancyIterator(CUDA, "discard", "3.1", Can.WRITE),
    FancyIterator(CUDA, "permutation", "3.1", Can.BOTH, Can.READ, has_references=True),
    FancyIterator(CUDA, "shuffle", "3.2", Can.READ),
    FancyIterator(CUDA, "strided", "3.1", Can.BOTH, Can.READ, has_references=True),
    FancyIterator(CUDA, "tabulate_output", "3.1", Can.WRITE, has_functor=True),
    FancyIterator(CUDA, "transform", "3.1", Can.READ, Can.READ, _FORWARD, has_functor=True),
    FancyIterator(CUDA, "transform_input_output", "3.2", Can.BOTH, Can.BOTH, _FORWARD, has_functor=True),
    FancyIterator(CUDA, "transform_output", "3.1", Can.WRITE, Can.WRITE, _FORWARD, has_functor=True),
    FancyIterator(CUDA, "zip", "3.2", Can.BOTH, Can.NOTHING, _FORWARD, yields_tuples=True),
    FancyIterator(CUDA, "zip_transform", "3.2", Can.READ, Can.READ, _FORWARD, has_functor=True),
    FancyIterator(THRUST, "constant", "1.1", Can.READ),
    FancyIterator(THRUST, "counting", "1.1", Can.READ),
    FancyIterator(THRUST, "discard", "1.4", Can.WRITE),
    FancyIterator(THRUST, "offset", "3.0", Can.BOTH, Can.READ, has_references=True),
    FancyIterator(THRUST, "permutation", "1.2", Can.BOTH, Can.READ, has_references=True),
    FancyIterator(THRUST, "reverse", "1.2", Can.BOTH, Can.READ, Traversal.BIDIRECTIONAL, has_references=True),
    FancyIterator(THRUST, "shuffle", "3.1", Can.READ, in_nvrtc=False),
    FancyIterator(THRUST, "strided", "3.1", Can.BOTH, Can.READ, has_references=True),
    FancyIterator(THRUST, "tabulate_output", "2.7", Can.WRITE, has_functor=True),
    FancyIterator(THRUST, "transform", "1.1", Can.READ, Can.READ, _FORWARD, has_functor=True),
    FancyIterator(THRUST, "transform_input_output", "1.10", Can.BOTH, Can.BOTH, _FORWARD, has_functor=True),
    FancyIterator(THRUST, "transform_output", "1.9", Can.WRITE, Can.WRITE, _FORWARD, has_functor=True),
    FancyIterator(THRUST, "zip", "1.1", Can.BOTH, Can.NOTHING, _FORWARD, yields_tuples=True),
)
