"""Matches the overloads that an implementation's <cuda/ptx> defines with the catalogue's forms."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cccl_conform.base.errors import ConformError
from cccl_conform.implementations.declarations import Declarations, Declared, HeaderFiles, Overload
from cccl_conform.tools.catalogue.forms import Form, Parameter, Tag, is_untyped, width_of
from cccl_conform.tools.catalogue.naming import grouped

_SCALARS = {
    **{f"{'u' * (kind == 'u')}int{width}_t": f"{kind}{width}" for kind in "us" for width in (8, 16, 32, 64)},
    "float": "f32",
    "double": "f64",
    "bool": "bool",
    "void": "void",
    "__half": "f16",
    "__half2": "f16x2",
    "__nv_bfloat16": "bf16",
    "__nv_bfloat162": "bf16x2",
}


def takes(overload: Overload, form: Form, *, converting: bool = False) -> bool:
    """`converting` lets an integer that is passed by value have any width."""
    arguments = form.signature.arguments
    return len(arguments) == len(overload.parameters) and all(
        _takes_tag(declared, argument)
        if isinstance(argument, Tag)
        else _takes_parameter(overload, declared, argument, converting)
        for declared, argument in zip(overload.parameters, arguments, strict=True)
    )


def _takes_parameter(overload: Overload, declared: Declared, parameter: Parameter, converting: bool) -> bool:
    if parameter.type == "imm":
        return declared.type == "n32_t"
    if (declared.indirection, declared.count) != (parameter.indirection, parameter.count):
        return False
    if scalar := _SCALARS.get(declared.type):
        integers = not parameter.indirection and scalar[0] in "us" and parameter.type[0] in "us"
        return scalar == parameter.type or (converting and integers)
    name = re.escape(declared.type)
    if not re.search(rf"\b(?:typename|class) {name}\b", overload.template):
        return False
    size = re.search(rf"sizeof\({name}\) == (\d+)", overload.template)
    sign = re.search(rf"(?<!!\()is_integral_v<{name}> ?&& ?is_(un)?signed_v<{name}>", overload.template)
    right_kind = parameter.type[0] == ("u" if sign[1] else "s") if sign else is_untyped(parameter.type)
    return right_kind and (not size or 8 * int(size[1]) == width_of(parameter.type))


def _takes_tag(declared: Declared, tag: Tag) -> bool:
    return declared.type in (f"{tag.constant}_t", f"{tag.kind}_t")


def find_overloads(include_dirs: Sequence[Path]) -> list[Overload]:
    declarations = Declarations(HeaderFiles(include_dirs), "cuda/ptx")
    if not declarations.exists:
        raise ConformError("the implementation has no <cuda/ptx>")
    overloads = declarations.overloads_in("ptx")
    if not overloads:
        raise ConformError(
            "found no function in <cuda/ptx> or in the headers with 'ptx' in their names that it includes"
        )
    return overloads


def match_forms(overloads: Sequence[Overload], forms: Sequence[Form]) -> dict[Overload, list[Form]]:
    """The forms that each overload serves."""
    by_wrapper = grouped(forms, lambda form: form.signature.wrapper)
    served = {each: [form for form in by_wrapper.get(each.name, []) if takes(each, form)] for each in overloads}
    for overload, group in served.items():
        if not group:
            taken = {form for other, each in served.items() if other.name == overload.name for form in each}
            group += [
                f for f in by_wrapper.get(overload.name, []) if f not in taken and takes(overload, f, converting=True)
            ]
    return served


def missing_forms(served: Mapping[Overload, Sequence[Form]], tags: Sequence[Tag]) -> Iterator[tuple[Overload, str]]:
    """Each overload that serves no form, and each tag that one asserts to be allowed and that no form has."""
    for overload, forms in served.items():
        if not forms:
            yield overload, ""
            continue
        used = {tag.constant for form in forms for tag in form.signature.tags}
        prefixes = tuple({tag.constant.partition("_")[0] + "_" for tag in tags})
        for word in sorted(overload.asserted - used):
            if word.startswith(prefixes) and not word.endswith("_t"):
                yield overload, word
