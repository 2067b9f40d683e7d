"""Which spellings of a mnemonic the PTX ISA defines as the same instruction."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterable
from functools import lru_cache

from cccl_conform.base.errors import MalformedTest

# The longest name that starts a mnemonic decides.
_DEFAULTS: dict[str, set[str]] = {
    "ld": {"weak", "ca", "L1::evict_normal", "L2::evict_normal"},
    "st": {"weak", "wb", "L1::evict_normal", "L2::evict_normal"},
    "st.async": {"weak"},
    "atom": {"relaxed", "gpu"},
    "red": {"relaxed", "gpu"},
    "red.async": set(),
    "multimem.ld_reduce": {"weak"},
    "multimem.st": {"weak"},
    "multimem.red": {"relaxed", "sys"},
    "mbarrier.arrive": {"release", "cta"},
    "mbarrier.arrive_drop": {"release", "cta"},
    "mbarrier.test_wait": {"acquire", "cta"},
    "mbarrier.try_wait": {"acquire", "cta"},
    "mbarrier.expect_tx": {"relaxed", "cta"},
    "mbarrier.complete_tx": {"relaxed", "cta"},
    "barrier.cluster.arrive": {"release"},
    "barrier.cluster.wait": {"acquire"},
    "fence": {"acq_rel"},
    "cp.async.bulk.tensor": {"tile", "cta_group::1"},
    "cp.async.bulk.prefetch.tensor": {"tile", "cta_group::1"},
    "cp.reduce.async.bulk.tensor": {"tile", "cta_group::1"},
    "tcgen05.mma": {"collector::a::discard"},
    "tcgen05.mma.ws": {"collector::b0::discard"},
}
# Other names for a modifier, by opcode.
_ALIASES = {
    "membar": {"gl": "gpu"},
    "prefetch": {"L2::evict_normal": "L2"},
    "shr": {"u16": "b16", "u32": "b32", "u64": "b64"},
    "getctarank": {"u64": "u32"},  # the width of the address
    "tcgen05": {"scale_vec::1X": "block32", "scale_vec::2X": "block32", "scale_vec::4X": "block16"},
}
# These copy bits, so of a type only its width matters.
_COPIES = re.compile(r"(?:mov|ld|ldu|st|multimem\.st)\.")
_STRONG = frozenset({"relaxed", "acquire", "release", "volatile", "mmio"})
_VECTORS = {"v2": 2, "v4": 4, "v8": 8}
_SCALAR = re.compile(r"[bsuf](8|16|32|64|128)")
_SPACE = re.compile(r"global|shared.*|local|const|param.*")
# prmt's modes .b4e and .f4e only look like types, and a tensor map's .b1024 may stand on either side of the type.
_TYPE = re.compile(r"(?!b4e|f4e|b1024)(?:[bsuf]|bf|tf)\d.*|pred|e\dm\d.*")
_PART = re.compile(r"\{((?:\.[\w:]+)+)\}|\.\(([\w:.|]+)\)|(\.[\w:]+)")
_MOST_SPELLINGS = 1024

Canonical = tuple[tuple[str, ...], ...]


@lru_cache(maxsize=8192)
def canonical(mnemonic: str) -> Canonical:
    """Equal for two spellings of one instruction."""
    opcode, *modifiers = _usual_words(mnemonic)
    names = (".".join([opcode, *modifiers[:count]]) for count in range(len(modifiers), -1, -1))
    defaults = next((_DEFAULTS[name] for name in names if name in _DEFAULTS), set())
    spaces, types, others = [], [], []
    for modifier in modifiers:
        if _SPACE.fullmatch(modifier):
            spaces.append("shared::cta" if modifier == "shared" else modifier)
        elif _TYPE.fullmatch(modifier):
            types.append(modifier)
        elif modifier not in defaults:
            others.append(modifier)
    return (opcode,), tuple(spaces), tuple(types), tuple(sorted(others))


def _usual_words(mnemonic: str) -> list[str]:
    opcode, *modifiers = mnemonic.split(".")
    modifiers = [_ALIASES.get(opcode, {}).get(modifier, modifier) for modifier in modifiers]
    if opcode == "membar":
        return ["fence", *modifiers] if "proxy" in modifiers else ["fence", "sc", *modifiers]
    if _COPIES.match(mnemonic):
        modifiers = _by_width(modifiers, joins_vectors=opcode in ("ld", "st") and not is_strong(modifiers))
    if opcode == "st" and "mbarrier::complete_tx::bytes" in modifiers:
        modifiers = [modifier for modifier in modifiers if modifier != "cluster"]  # its only scope
    if opcode == "prefetch":
        modifiers = [modifier for modifier in modifiers if modifier != "global"]  # a hint, on the same address
    if "block_scale" in modifiers and opcode == "tcgen05" and not {"block16", "block32"} & set(modifiers):
        modifiers.append("block32")
    return [opcode, *modifiers]


def _by_width(modifiers: list[str], joins_vectors: bool) -> list[str]:
    """A weak access promises nothing about the order of its bytes, so `.v2.u32` is `.b64` there."""
    vector = next((modifier for modifier in modifiers if modifier in _VECTORS and joins_vectors), "")
    scalars = ((modifier, _SCALAR.fullmatch(modifier)) for modifier in modifiers if modifier != vector)
    return [f"b{int(scalar[1]) * _VECTORS.get(vector, 1)}" if scalar else modifier for modifier, scalar in scalars]


def is_strong(modifiers: Iterable[str]) -> bool:
    """Whether a load or store with these modifiers takes part in synchronisation."""
    return not _STRONG.isdisjoint(modifiers)


def lanes_of(modifiers: Iterable[str]) -> int:
    return next((_VECTORS[modifier] for modifier in modifiers if modifier in _VECTORS), 1)


def spellings(pattern: str) -> list[str]:
    """Each mnemonic that a pattern with `{.optional}` and `.(either|or)` parts stands for."""
    opcode = re.match(r"[a-z]\w*", pattern)
    if not opcode or _PART.sub("", pattern[opcode.end() :]):
        raise MalformedTest(f"{pattern!r} is not a mnemonic")
    choices = [
        [optional, ""] if optional else [fixed] if fixed else [f".{name}" for name in either.split("|")]
        for optional, either, fixed in _PART.findall(pattern, opcode.end())
    ]
    if math.prod(map(len, choices)) > _MOST_SPELLINGS:
        raise MalformedTest(f"{pattern!r} has too many spellings; the limit is {_MOST_SPELLINGS}")
    return [opcode[0] + "".join(choice) for choice in itertools.product(*choices)]
