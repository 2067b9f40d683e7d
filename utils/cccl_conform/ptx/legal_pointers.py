"""Pointers that a probe's instruction certainly accepts, to tell which of its paths a legal call can take."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from cccl_conform.ptx.bits import Symbols
from cccl_conform.ptx.patterns import Atom, Atoms, Pattern
from cccl_conform.ptx.probes import Probe
from cccl_conform.ptx.trace import Trace
from cccl_conform.ptx.witnesses import Example, NoModel, surely

_NOWHERE = dict.fromkeys(["global", "local", "const", "param", "shared", "shared::cta", "shared::cluster"], False)
_WINDOW = 0x7F00 << 32
_SPACING = 1024  # no instruction demands more alignment


class Memory(NamedTuple):
    name: str
    spaces: Mapping[str, bool]  # what `isspacep` gives, where that is certain


_GLOBAL = Memory("global memory", _NOWHERE | {"global": True})
_OWN = Memory("the block's shared memory", _NOWHERE | {"shared": True, "shared::cta": True, "shared::cluster": True})
_REMOTE = Memory("another block's shared memory", _NOWHERE | {"shared::cluster": True})
_EITHER = Memory("shared memory", dict(_OWN.spaces.items() & _REMOTE.spaces.items()))


def memory_of_pointers(probe: Probe) -> dict[str, Memory]:
    """By parameter, for those whose instruction fixes a state space."""
    return {
        atom.name: _GLOBAL if atom.kind == "global" else _shared_memory_of(pattern)
        for pattern in probe.alternatives[0]
        for atom in _atoms(pattern.operands)
        if atom.kind in ("global", "shared")
    }


def is_ruled_out(trace: Trace) -> bool:
    """Whether the path is not taken if each pointer is aligned and not null, whatever else is passed."""
    example = _AlignedPointers(trace.symbols, list(trace.pointees))
    return any(_is_false(example, condition) for condition in trace.path.conditions)


def _is_false(example: Example, bit: int) -> bool:
    return surely(lambda each: each.values((bit,)) == (0,), example)


def _atoms(operands: Sequence[Atom | Atoms]) -> Iterator[Atom]:
    for operand in operands:
        yield from _atoms(operand.items) if isinstance(operand, Atoms) else [operand]


def _shared_memory_of(pattern: Pattern) -> Memory:
    mnemonic = pattern.text.partition(" ")[0]
    if "shared::cluster" not in mnemonic:
        return _OWN
    # With two shared spaces the operands differ, and a multicast takes offsets that hold in each block.
    if any(word in mnemonic for word in ("shared::cta", "multicast", "cta_group")):
        return _EITHER
    return _REMOTE


class _AlignedPointers(Example):
    """It has a value only for what follows from the pointers."""

    def __init__(self, symbols: Symbols, pointers: list[str]) -> None:
        super().__init__(symbols, Random(0), [])
        self._window = _WINDOW
        self._addresses = {f"generic({name})": _WINDOW + _SPACING * number for number, name in enumerate(pointers, 1)}

    def _draw(self, name: str) -> int:
        if name not in self._addresses:
            raise NoModel
        return self._addresses[name]
