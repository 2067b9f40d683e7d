"""All the forms."""

from __future__ import annotations

from devtools.hardware import arithmetic, barriers, control, copies, memory, tensors, warps
from devtools.hardware.kernels import Form

# From the simplest on, so that a GPU that stops answering costs as little as it can.
GROUPS = (arithmetic, memory, control, warps, barriers, copies, tensors)


def all_forms() -> list[Form]:
    forms = [form for group in GROUPS for form in group.all_forms()]
    assert len({form.name for form in forms}) == len(forms), "two forms have one name"
    return forms
