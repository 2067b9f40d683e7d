"""Mistakes that show in one configuration only: a standard, a flag, a target, or one of nvcc's passes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from random import Random

from cccl_conform.implementations.header_text import Definition, Header, split
from cccl_conform.model.targets import Target
from cccl_conform.tools.mutation import asm_edits, expression_edits
from cccl_conform.tools.mutation.asm import Asm
from cccl_conform.tools.mutation.mutant import Edit

_CONDITIONS = {
    "only-c++20": "__cplusplus > 201703L",
    "only-ndebug": "defined(NDEBUG)",
    "only-assertions": "defined(CCCL_ENABLE_ASSERTIONS)",
    "only-debug": "defined(__CUDACC_DEBUG__)",
    "only-rdc": "defined(__CUDACC_RDC__)",
}
_OF_DEVICE_CODE = ("only-debug", "only-rdc", "only-newer")
# In these builds a form owes its own instruction and no sibling of it. Nothing is demanded of its operands.
_INSTRUCTION_ONLY = ("only-debug", "only-assertions")
_OTHER_INSTRUCTION = ("modifier", "type", "scope")
_OTHER_OPERANDS = ("swap", "off-by-one")
_WRONG_VALUES = ("result", "sign", "off-by-one", "operand", "swap")
_HOST_ONLY = "_CCCL_HOST_API"
_THRESHOLD = re.compile(r"__CUDA_ARCH__ >= (\d+)0\b")
_DOCUMENTED_TARGET = re.compile(r"\bSM_(\d+)([af]?)\b")


def targets_of(header: Header, definition: Definition, known: Sequence[Target]) -> list[int]:
    """The numbers of those that have a wrapper, by the comment before it. Without a comment, all have it."""
    comment = header.text.rfind("/*\n//", 0, definition.body)
    found = _DOCUMENTED_TARGET.findall(header.text, comment, header.text.find("*/", comment)) if comment >= 0 else []
    plain = [int(number) for number, suffix in found if not suffix]
    numbers = sorted({target.number for target in known})
    if found and not plain:
        return [number for number in numbers if (str(number), "a") in found]
    return [number for number in numbers if number >= max(plain, default=0)]


def _conditions(targets: Sequence[int], random: Random) -> Iterator[tuple[str, str]]:
    yield from _CONDITIONS.items()
    if len(targets) > 1:
        yield "only-newer", f"__CUDA_ARCH__ >= {random.choice(targets[1:])}0"


def _either(condition: str, wrong: str, right: str) -> str:
    return f"\n#if {condition}\n{wrong}\n#else\n{right}\n#endif\n"


def statement_edits(
    span: tuple[int, int], asm: Asm, vocabulary: asm_edits.Vocabulary, targets: Sequence[int], random: Random
) -> Iterator[Edit]:
    variants = list(asm_edits.variants(asm, vocabulary, random))
    zeroed = " ".join(f"{output.expression} = {{}};" for output in asm.outputs)
    for kind, condition in _conditions(targets, random):
        sorts = _OTHER_INSTRUCTION if kind in _INSTRUCTION_ONLY else _OTHER_INSTRUCTION + _OTHER_OPERANDS
        choices = [(change, new) for sort, change, new in variants if sort in sorts]
        change, new = random.choice([*choices, (f"{asm.mnemonic} is left out", None)])
        text = _either(condition, str(new) if new else f"{{ {zeroed} }}", str(asm))
        yield Edit(kind, *span, text, f"if {condition}: {change}", (asm, new) if new else None)


def body_edits(header: Header, definition: Definition, targets: Sequence[int], random: Random) -> Iterator[Edit]:
    """The function gets a second body, with a slip in it."""
    start, end = definition.body + 1, definition.end - 1
    slips = [
        each for each in expression_edits.expression_edits(header, definition, "int") if each.kind in _WRONG_VALUES
    ]
    host_arms = header.dispatch_arms(definition, on_device=False)
    if _HOST_ONLY in header.text[header.head(definition) : definition.name_start]:
        host_arms = [range(start, end)]
    for kind, condition in _conditions(targets, random):
        of_device_code = kind in _OF_DEVICE_CODE
        able = [each for each in slips if not (of_device_code and any(each.start in arm for arm in host_arms))]
        if able:
            slip, text = random.choice(able), header.text
            whole = f"defined(__CUDA_ARCH__) && {condition}" if of_device_code else condition
            new = _either(whole, text[start : slip.start] + slip.new + text[slip.end : end], text[start:end])
            change = header.change(slip.start, slip.end, slip.new)
            yield Edit(kind, start, end, new, f"if {condition}: in {definition.name}, {change}", slip=slip)


def guard_edits(header: Header, definition: Definition, targets: Sequence[int], random: Random) -> Iterator[Edit]:
    for guard in _THRESHOLD.finditer(header.with_directives, definition.body, definition.end):
        least = int(guard[1])
        if later := [number for number in targets if number >= least][1:]:
            choices = [f"({guard[0]} && __CUDA_ARCH__ < {random.choice(later)}0)"]
            if least in targets:
                choices.append(f"__CUDA_ARCH__ == {least}0")
            yield Edit("newer-guard", *guard.span(), random.choice(choices))


def device_only_edit(header: Header, definition: Definition, condition: str) -> Edit:
    start = header.head(definition)
    new = f"\n#if {condition}\n{header.text[start : definition.end]}\n#endif\n"
    return Edit("device-only", start, definition.end, new, f"one {definition.name} is declared only if {condition}")


def assertion_edits(
    header: Header, definition: Definition, at: int, operands: str, least_target: int, random: Random
) -> Iterator[Edit]:
    """A new assertion goes `at` that offset. `operands` is the text that shows the state space of each pointer."""
    parameters = header.parameters(definition)
    names = [name for _, name in parameters if name]
    broken = [f"{random.choice(names)}_ != 0"] if names else ["::cuda::__is_supported()"]
    firing = [f"__CUDA_ARCH__ < {least_target}0"] if least_target else []
    for kind, name in parameters:
        if kind.endswith("*") and name:
            broken.append(f"{name}.size() != 0")
            firing.append(f"{name} == nullptr")
            if re.search(rf"__as_ptr_\w*smem\({name}\)", operands):
                firing.append(f"__isGlobal({name})")
            if f"__as_ptr_gmem({name})" in operands:
                firing.append(f"__isShared({name})")
            if size := re.search(r"int(32|64)_t\s*\*", kind):
                firing.append(f"reinterpret_cast<unsigned long long>({name}) % {int(size[1]) // 8} != 0")
    for kind, conditions in (("broken-assertion", broken), ("firing-assertion", firing)):
        if conditions:
            condition = random.choice(conditions)
            text = f'_CCCL_ASSERT({condition}, "precondition");'
            if "__CUDA_ARCH__" in condition:
                text = f"\n#ifdef __CUDA_ARCH__\n{text}\n#endif\n"
            yield Edit(kind, at, at, text, f"{definition.name} asserts {condition}")
    for _, first, last in header.calls(expression_edits.ASSERTION, definition.body, definition.end):
        start, end = split(header.code, first, last, ",")[0]
        yield Edit("firing-assertion", start, end, f"!({header.text[start:end]})")
