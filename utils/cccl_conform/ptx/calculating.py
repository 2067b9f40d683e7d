"""The result that an arithmetic instruction has, for a call with constants that may be folded and not emitted."""

from __future__ import annotations

from cccl_conform.ptx import alu
from cccl_conform.ptx.bits import constant, resize
from cccl_conform.ptx.mnemonics import spellings
from cccl_conform.ptx.patterns import RESULT, Atom
from cccl_conform.ptx.probes import Probe
from cccl_conform.ptx.trace import Trace
from cccl_conform.ptx.witnesses import Difference


def folded_result(probe: Probe, trace: Trace) -> Difference | None:
    """What the probe returns and what it should, if it does without an instruction that has a constant operand."""
    pattern, *others = probe.alternatives[0]
    if others or pattern.opcode not in alu.WITHOUT_EFFECT or trace.lost or trace.pointees:
        return None
    if any(event.has_effect or event.opcode == pattern.opcode for event in trace.events):
        return None
    atoms = [each for each in pattern.operands if isinstance(each, Atom) and not each.converted]
    kinds = [atom.kind if atom.kind == "constant" or atom.number is None else "piece" for atom in atoms]
    is_plain = len(atoms) == len(pattern.operands) and kinds[:1] == [RESULT]
    if not is_plain or set(kinds[1:]) - {"argument"} != {"constant"}:
        return None
    inputs = [
        constant(atom.number or 0, 64) if atom.kind == "constant" else trace.arguments[atom.name] for atom in atoms[1:]
    ]
    modifiers = spellings(pattern.text.partition(" ")[0])[0].split(".")[1:]
    operation = alu.Operation(trace.symbols, pattern.opcode, tuple(modifiers), inputs)
    right = resize(alu.evaluate(operation) or operation.unknown(), trace.result_size * 8)
    return Difference(trace.result.load(0, trace.result_size), [right])
