"""Asks the emulator for its answer to a form, and says where that differs from a GPU's."""

from __future__ import annotations

import math
from collections.abc import Iterator

from cccl_conform.backends.devices.device import Ending
from cccl_conform.backends.runner import Runner
from cccl_conform.base.errors import ConformError
from devtools.hardware.kernels import KERNEL, SEED, SLOT, Form, Tolerance
from devtools.hardware.operands import FORMATS
from devtools.hardware.record import Answer

_BUDGET = 10**9


def emulate(emulator: Runner, form: Form) -> Answer:
    emulator.ask("load", f"{form.ptx()}\n.global .b8 cccl_conform_lenient;" if form.is_lenient else form.ptx())
    ending, explanation, memory = emulator.ask("run-reading", _BUDGET, KERNEL, SEED, *form.launch)
    if Ending(ending.decode()) is not Ending.FINISHED:
        raise ConformError(f"the emulator stopped in {form.name}: {explanation.decode()}")
    return Answer(form.question, memory, emulator.output)


def differences(form: Form, hardware: Answer, emulated: Answer) -> Iterator[str]:
    if hardware.printed != emulated.printed:
        yield f"the GPU printed {hardware.printed!r}, the emulator {emulated.printed!r}"
    if hardware.memory == emulated.memory:
        return
    for at in range(0, len(hardware.memory), SLOT):
        wanted, seen = (int.from_bytes(each.memory[at : at + SLOT], "little") for each in (hardware, emulated))
        if wanted != seen and not (form.tolerance and _is_near(form.tolerance, wanted, seen)):
            yield f"{_place(form, at)}: the GPU gave {wanted:#x}, the emulator {seen:#x}"


def _is_near(tolerance: Tolerance, wanted_bits: int, seen_bits: int) -> bool:
    wanted, seen = map(FORMATS[tolerance.format].decode, (wanted_bits, seen_bits))
    if math.isnan(wanted) or math.isnan(seen):
        return math.isnan(wanted) and math.isnan(seen)
    return math.isclose(wanted, seen, rel_tol=tolerance.relative, abs_tol=tolerance.absolute)


def _place(form: Form, at: int) -> str:
    if at < form.area:
        return f"byte {at} of the area"
    case, offset = divmod(at - form.area, form.row_bytes)
    return f"result {offset // SLOT} of {', '.join(hex(values[case]) for values in form.operands)}"
