"""Chooses the constants that the generated tests pass, for immediates and in place of variables."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from cccl_conform.ptx.alu import WITHOUT_EFFECT
from cccl_conform.tools.catalogue.forms import Family, Form, Parameter, width_of
from cccl_conform.tools.catalogue.naming import grouped
from cccl_conform.tools.catalogue.spelling import Call


def representatives(family: Family) -> set[Form]:
    """One form for each wrapper and each list of parameters that can be constants. Their tags take turns."""

    def key(form: Form) -> object:
        signature, where = form.signature, form.availability
        spaces = tuple(tag for tag in signature.tags if tag.kind == "space")
        parameters = tuple((p.name, p.type if _values_of(p, family) else "") for p in signature.parameters)
        return (form.entry, signature.wrapper, spaces, parameters, where.since, where.until)

    def cost(form: Form) -> tuple[object, ...]:
        return (form.availability.isa, sum(parameter.count for parameter in form.signature.parameters))

    chosen = set()
    for turn, group in enumerate(grouped(family.forms, key).values()):
        cheapest = [form for form in group if cost(form) == min(map(cost, group))]
        chosen.add(cheapest[turn % len(cheapest)])
    return chosen


def with_samples(form: Form) -> list[Call]:
    """A call for each value of its immediates but the first, which a plain call has."""
    return _calls(form, {each.name: each.samples for each in form.signature.parameters})[1:]


def with_further_samples(form: Form, all_of_them: bool) -> list[Call]:
    calls = _calls(form, {each.name: each.further_samples for each in form.signature.parameters})
    return calls if all_of_them else calls[:1]


def with_constants(form: Form, family: Family) -> list[Call]:
    values = {each.name: _values_of(each, family) for each in form.signature.parameters}
    calls = _calls(form, values)
    # A short cut for a constant shift, mask or selector has to be right for every other operand.
    if form.mnemonic.partition(".")[0] in WITHOUT_EFFECT:
        calls += _calls(form, dict(list(values.items())[1:][-1:]))
    return calls


def _calls(form: Form, values: Mapping[str, Sequence[int]]) -> list[Call]:
    """As many as the longest list has values. The shorter lists start again."""
    return [
        Call(form.signature, constants={name: each[turn % len(each)] for name, each in values.items() if each})
        for turn in range(max(map(len, values.values()), default=0))
    ]


def _values_of(parameter: Parameter, family: Family) -> list[int]:
    """Only an integer or a bool that is passed by value has any. They are cut to its width."""
    width = 1 if parameter.type == "bool" else width_of(parameter.type)
    if parameter.indirection or not 0 < width <= 64 or "f" in parameter.type:
        return []
    values = family.constants.get(f"{parameter.name}.{parameter.type}", family.constants.get(parameter.name, ()))
    lowest = -(1 << width - 1) if parameter.type[0] == "s" else 0
    return [(value - lowest) % (1 << width) + lowest for value in values]
