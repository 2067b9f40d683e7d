"""Which spellings of a mnemonic the PTX ISA defines as the same instruction."""

from __future__ import annotations

import itertools
import math
import re
from functools import lru_cache

from cccl_conform.base.errors import MalformedTest

# The longest name that starts a mnemonic decides.
_DEFAULTS = {
    "ld": {"weak"},
    "st": {"weak"},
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
_SPACE = re.compile(r"global|shared.*|local|const|param.*")
_TYPE = re.compile(r"(?:[bsuf]|bf|tf)\d.*|pred|e\dm\d.*")
_PART = re.compile(r"\{((?:\.[\w:]+)+)\}|\.\(([\w:.|]+)\)|(\.[\w:]+)")
_MOST_SPELLINGS = 1024

Canonical = tuple[tuple[str, ...], ...]


@lru_cache(maxsize=8192)
def canonical(mnemonic: str) -> Canonical:
    """Equal for two spellings of one instruction."""
    parts = mnemonic.split(".")
    names = (".".join(parts[:count]) for count in range(len(parts), 0, -1))
    defaults = next((_DEFAULTS[name] for name in names if name in _DEFAULTS), set())
    spaces, types, others = [], [], []
    for modifier in parts[1:]:
        if _SPACE.fullmatch(modifier):
            spaces.append("shared::cta" if modifier == "shared" else modifier)
        elif _TYPE.fullmatch(modifier):
            types.append(re.sub(r"^[suf]", "b", modifier) if parts[0] == "mov" else modifier)
        elif modifier not in defaults:
            others.append(modifier)
    return (parts[0],), tuple(spaces), tuple(types), tuple(sorted(others))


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
