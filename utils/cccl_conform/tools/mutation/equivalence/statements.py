"""Shows that an edited asm statement means what it did before, by compiling both.

The witnesses come from the statement, not from the suite: that no test's code changes could also mean a missing test.
"""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator, Sequence

from cccl_conform.backends.compilers.jobs import Goal, Job
from cccl_conform.engine.compiling import Compilers
from cccl_conform.engine.session import Session
from cccl_conform.ptx.mnemonics import canonical
from cccl_conform.ptx.module import Module
from cccl_conform.tools.mutation.asm import Asm
from cccl_conform.tools.mutation.mutant import Mutant

_TYPES = {"h": "unsigned short", "r": "unsigned", "l": "unsigned long long", "f": "float", "d": "double"}
# The ways in which an optimiser can exploit a statement without effects.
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
_IMMEDIATES = tuple(2**bit for bit in range(10))

_Pairs = dict[str, tuple[Asm, Asm]]


def equivalent(session: Session, mutants: Sequence[Mutant]) -> dict[str, str]:
    """By id, the evidence for each mutant that is."""
    pairs = {mutant.id: mutant.edit.statements for mutant in mutants if mutant.edit.statements}
    requalified = {mutant.id: pairs[mutant.id] for mutant in mutants if mutant.kind == "volatile"}
    respelt = {
        name: (old, new)
        for name, (old, new) in pairs.items()
        if old.mnemonic != new.mnemonic and canonical(old.mnemonic) == canonical(new.mnemonic)
    }
    with contextlib.closing(Compilers(session)) as compilers:
        return {
            **dict.fromkeys(_same_ptx(session, compilers, requalified), "the same PTX in every context"),
            **dict.fromkeys(_same_binary(session, compilers, respelt), "the same machine code on every target"),
        }


def harmless_limits(session: Session, mutants: Sequence[Mutant]) -> dict[str, str]:
    """By id, the evidence for each that cuts off only immediates that ptxas rejects on every target."""
    found = {}
    with contextlib.closing(Compilers(session)) as compilers:
        for mutant in mutants:
            if limit := mutant.edit.limit:
                assembles = functools.partial(_assembles, session, compilers, mutant)
                lesser = [value for value in _IMMEDIATES if value < limit]
                greater = sorted({limit + 1, *(value for value in _IMMEDIATES if value > limit)})
                if any(map(assembles, (0, limit, *lesser))) and not any(map(assembles, greater)):
                    found[mutant.id] = f"ptxas accepts no immediate above {limit}"
    return found


def _assembles(session: Session, compilers: Compilers, mutant: Mutant, immediate: int) -> bool:
    assert mutant.edit.statements
    old, new = mutant.edit.statements
    pairs = zip(old.inputs, new.inputs, strict=True)
    asm = old._replace(inputs=tuple(a if a == b else a._replace(expression=str(immediate)) for a, b in pairs))
    unit, mode = _function("__global__ void witness", "unused", asm), session.modes[-1]
    targets = [target for target in session.toolchain.compilers[mode].targets if target.suffix == "a"]
    return any(compilers.run(mode, Job(unit, Goal.KERNELS, session.settings.std, target)).ok for target in targets)


def _same_ptx(session: Session, compilers: Compilers, pairs: _Pairs) -> list[str]:
    same = dict(enumerate(pairs))
    units = [
        "".join(
            _function(f"__device__ __attribute__((used)) void {context}_{number}", context, pairs[name][side])
            for number, name in same.items()
            for context in _CONTEXTS
        )
        for side in (0, 1)
    ]
    for mode, compiler in session.toolchain.compilers.items():
        # Old and new targets have different optimisers.
        for target in (min(compiler.targets), max(compiler.targets)) if compiler.targets and same else ():
            jobs = (Job(unit, Goal.PTX, session.settings.std, target) for unit in units)
            old, new = (Module(compilers.run(mode, job).ptx).functions for job in jobs)
            for number, name in [(number, f"{context}_{number}") for number in same for context in _CONTEXTS]:
                if name not in old or name not in new or old[name].text != new[name].text:
                    same.pop(number, None)
    return list(same.values())


def _same_binary(session: Session, compilers: Compilers, pairs: _Pairs) -> Iterator[str]:
    """ptxas gets the last word on the spellings that the PTX checks take for one instruction."""
    mode, std = session.modes[-1], session.settings.std
    targets = session.toolchain.compilers[mode].targets
    for name, pair in pairs.items():
        units = (_function("__global__ void witness", "between_accesses", asm) for asm in pair)
        old, new = ([compilers.run(mode, Job(u, Goal.KERNELS, std, each)).binary for each in targets] for u in units)
        # A wrapper's guard keeps it from the targets for which the original does not assemble.
        if any(old) and all(before == after for before, after in zip(old, new, strict=True) if before):
            yield name


def _function(head: str, context: str, asm: Asm) -> str:
    outputs = tuple(operand._replace(expression=f"o{index}") for index, operand in enumerate(asm.outputs))
    inputs = tuple(
        operand._replace(expression=f"({_TYPES[operand.constraint]}) (n + {index})")
        if operand.constraint in _TYPES
        else operand._replace(expression=operand.expression if operand.expression.isdigit() else "1")
        for index, operand in enumerate(asm.inputs)
    )
    locals_ = "".join(f"{_TYPES.get(kind[-1], 'int')} {name} = 0; " for kind, name in outputs)
    body = _CONTEXTS[context].replace("CALL", str(asm._replace(outputs=outputs, inputs=inputs)))
    for slot in ("0", "1", "i"):
        body = body.replace(f"KEEP({slot})", f"kept[{slot}] = {' + '.join(name for _, name in outputs) or 0};")
    return f'extern "C" {head}(int* data, long long* kept, unsigned n) {{ {locals_}{body} }}\n'
