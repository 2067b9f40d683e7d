"""Correct rewrites of CCCL 3.0.1, of the sorts that the author of a fork makes.

A model wrote them from the specification and the PTX ISA, without sight of the suite's checks or of their verdicts.
"""

from . import library, operands, predicates, spellings, structure

REWRITES = [rewrite for kind in (spellings, predicates, operands, structure, library) for rewrite in kind.REWRITES]
COPIES = sorted({rewrite.copy for rewrite in REWRITES})
