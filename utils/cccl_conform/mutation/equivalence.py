"""Shows that the compilers treat an asm statement the same after it has lost `volatile` or its memory clobber.

The witnesses come from the statement, not from the suite: that no test's code changes could also mean a missing test.
"""

from __future__ import annotations

import contextlib
from collections.abc import Sequence

from cccl_conform.engine.compilers import Compilers
from cccl_conform.engine.planning import Variant
from cccl_conform.engine.session import Session
from cccl_conform.mutation.asm import Asm
from cccl_conform.mutation.mutant import Mutant
from cccl_conform.ptx.module import Module

_TYPES = {"h": "unsigned short", "r": "unsigned", "l": "unsigned long long", "f": "float", "d": "double"}
# Every way in which an optimiser can exploit a statement without effects.
_CONTEXTS = {
    "unused": "CALL",
    "repeated": "CALL KEEP(0) CALL KEEP(1)",
    "looped": "for (unsigned i = 0; i != n; ++i) { CALL KEEP(i) }",
    "sunk": "CALL if (n) { KEEP(0) }",
    "speculated": "if (n) { CALL } KEEP(0)",
    "between_accesses": "*data = 1; CALL *data += 1; KEEP(0)",
    "between_writes": "*data = 1; CALL *data = 2; KEEP(0)",
    "before_a_barrier": 'CALL asm volatile("membar.cta;"); KEEP(0)',
}


def equivalent(session: Session, mutants: Sequence[Mutant]) -> set[str]:
    """The ids of those whose PTX is unchanged in every context, for every device compiler."""
    pairs = [(mutant.id, mutant.edit.statements) for mutant in mutants if mutant.edit.statements]
    if not pairs:
        return set()
    witness = session.directory / "witness.compile.pass.cpp"
    witness.touch()
    source = session.reader.read(witness)
    units = ["".join(_witnesses(n, both[side]) for n, (_, both) in enumerate(pairs)) for side in (0, 1)]
    same = dict(enumerate(name for name, _ in pairs))
    with contextlib.closing(Compilers(session)) as compilers:
        for mode, compiler in session.toolchain.compilers.items():
            # Old and new targets have different optimisers.
            for target in (min(compiler.targets), max(compiler.targets)) if compiler.targets else ():
                variant = Variant(mode, "optimised", target)
                old, new = (Module(compilers.compile(unit, source, variant).ptx).functions for unit in units)
                for number, name in [(number, f"{context}_{number}") for number in same for context in _CONTEXTS]:
                    if name not in old or name not in new or old[name].text != new[name].text:
                        same.pop(number, None)
    return set(same.values())


def _witnesses(number: int, asm: Asm) -> str:
    outputs = tuple(operand._replace(expression=f"o{index}") for index, operand in enumerate(asm.outputs))
    types = [_TYPES.get(operand.constraint[-1], "int") for operand in outputs]
    inputs = tuple(
        operand._replace(expression=f"({_TYPES[operand.constraint]}) n" if operand.constraint in _TYPES else "1")
        for operand in asm.inputs
    )
    call = str(asm._replace(outputs=outputs, inputs=inputs))
    declarations = "".join(f"{kind} o{index} = 0; " for index, kind in enumerate(types))
    text = ""
    for context, body in _CONTEXTS.items():
        for slot in ("0", "1", "i"):
            body = body.replace(f"KEEP({slot})", f"(({types[0]}*) kept)[{slot}] = o0;")
        head = f'extern "C" __device__ __attribute__((used)) void {context}_{number}(int* data, void* kept, unsigned n)'
        text += f"{head} {{ {declarations}{body.replace('CALL', call)} }}\n"
    return text
