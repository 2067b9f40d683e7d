"""Writes the tests of calls that must not build: on a target that lacks the instruction, or with wrong arguments."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from cccl_conform.model.targets import Target, TargetSet
from cccl_conform.tools.catalogue import spelling
from cccl_conform.tools.catalogue.forms import (
    Availability,
    Family,
    Form,
    Parameter,
    Signature,
    is_untyped,
)
from cccl_conform.tools.catalogue.naming import grouped
from cccl_conform.tools.catalogue.spelling import Call

SUFFIX = ".fail.cpp"

# Current toolkits know nothing older, so a test for an older target could never run.
_OLDEST_TARGET = Target(75)
# From this release on, CCCL may leave it to ptxas to refuse a target.
_UNGUARDED_SINCE = "cccl-3.4"


@dataclass(frozen=True)
class _Rejection:
    form: Form
    call: Call


@dataclass(frozen=True)
class _Reason:
    label: str
    claim: str  # follows the wrapper's name
    spoil: Callable[[Form], Iterator[Call]]


def rejected_tests(family: Family) -> Iterator[tuple[str, str]]:
    """The name and text of each."""
    restricted = [form for form in family.forms if _OLDEST_TARGET not in form.availability.targets]
    for name, group in _files([_Rejection(form, Call(form.signature)) for form in restricted], "lacking_target"):
        yield name, _target_test(group)

    for name, group in _files([_Rejection(form, Call(form.signature)) for form in family.illegal], "illegal"):
        yield name, _argument_test(group, "rejects tags and types for which the ISA has no instruction")

    legal = {form.signature.overload for form in family.forms}
    for reason in _REASONS:
        unique: dict[str, _Rejection] = {}
        for form in _one_per_overload(family.forms):
            for call in reason.spoil(form):
                if reason.label != "wrong_count" or call.signature.overload not in legal:
                    unique.setdefault(str(call), _Rejection(form, call))
        for name, group in _files(list(unique.values()), reason.label):
            yield name, _argument_test(group, reason.claim)

    discardable = [_Rejection(form, Call(form.signature)) for form in family.forms if "nodiscard" in form.attributes]
    for name, group in _files(discardable, "nodiscard"):
        probes = _probes(group, lambda each: [_mark("result discarded"), f"{each.call.expression};"])
        yield name, _test(group, "[ptx.signature]", "has a result that must not be discarded", probes)


def _one_per_overload(forms: Sequence[Form]) -> list[Form]:
    """Leaves out forms that differ only in tags for which an implementation is likely to have one template."""

    def key(form: Form) -> object:
        fixed_tags = tuple(tag for tag in form.signature.tags if tag.kind in ("space", "op"))
        return (form.entry, form.signature.wrapper, fixed_tags, len(form.signature.tags), form.signature.parameters)

    return [group[0] for group in grouped(forms, key).values()]


def _files(rejections: Sequence[_Rejection], label: str) -> Iterator[tuple[str, list[_Rejection]]]:
    """A file's calls share a wrapper, an availability and a half type. Its name gives what sets it apart."""
    for wrapper, calls in grouped(rejections, lambda each: each.form.signature.wrapper).items():
        groups = grouped(calls, lambda each: (*_availability_words(each.form.availability), _half_type(each.form)))
        for words, group in groups.items():
            telling = [word for index, word in enumerate(words) if word and any(o[index] != word for o in groups)]
            yield ".".join([wrapper, label, *telling]) + SUFFIX, group


def _half_type(form: Form) -> str:
    """These need further headers, and an implementation may lack one without lacking the rest."""
    return next((p.type.removesuffix("x2") for p in form.signature.parameters if "f16" in p.type), "")


def _availability_words(availability: Availability) -> tuple[str, ...]:
    versions = {
        "isa": availability.isa,
        "until_isa": availability.until_isa,
        "since": availability.since,
        "until": availability.until,
    }
    return (
        "_".join(availability.targets.terms).replace("+", "").replace("_sm_", "_"),
        *(f"{name}_{str(version).replace('.', '_')}" if version else "" for name, version in versions.items()),
    )


def _mark(*texts: str) -> str:
    return "// expected-error@+1 " + " ".join(f"{{{{{text}}}}}" for text in texts)


def _probes(group: Sequence[_Rejection], statements: Callable[[_Rejection], list[str]]) -> list[str]:
    """One function for the calls that take the same parameters."""
    by_parameters = grouped(group, lambda each: tuple(map(each.call.declare, each.call.variables)))
    return [
        spelling.function("void", _probe_name(index), parameters, [line for each in calls for line in statements(each)])
        for index, (parameters, calls) in enumerate(by_parameters.items())
    ]


def _probe_name(index: int) -> str:
    return f"probe_{index + 1}" if index else "probe"


def _test(
    group: Sequence[_Rejection], rule: str, claim: str, probes: Sequence[str], availability: Availability | None = None
) -> str:
    form = group[0].form
    claim = f"[ptx.{form.family}] {rule} {form.signature.wrapper} {claim}."
    calls = [each.call for each in group]
    return spelling.source_file(form.family, claim, availability or form.availability, calls, probes)


def _argument_test(group: Sequence[_Rejection], claim: str) -> str:
    def statements(each: _Rejection) -> list[str]:
        signature = each.call.signature
        texts = [f"rejected call to {signature.wrapper}"]
        if any(p.type in ("f32", "f64") and not p.indirection for p in signature.parameters):
            texts.append(f"ambiguous call to {signature.wrapper}")  # it converts to every integer alike
        return [_mark(*texts), "(void)" * (signature.result != "void") + f"{each.call.expression};"]

    return _test(group, "[ptx.arguments]", claim, _probes(group, statements))


def _target_test(group: Sequence[_Rejection]) -> str:
    first = group[0].form
    wrapper, opcode = first.signature.wrapper, first.mnemonic.partition(".")[0]
    guards = (f"unresolved function __cuda_ptx_{wrapper}_", f"rejected call to {wrapper}")
    mark = _mark(*guards, f"if {_UNGUARDED_SINCE}: target lacks {opcode}")
    if all(each.form.signature.result == "void" for each in group):
        probes = _probes(group, lambda each: [mark, f"{each.call.expression};"])
    else:
        # A call whose result is unused may never reach the assembler.
        probes = [
            spelling.function(
                call.result.name,
                _probe_name(index),
                map(call.declare, call.variables),
                [mark, f"return {call.expression};"],
            )
            for index, call in enumerate(each.call for each in group)
        ]
    elsewhere = replace(first.availability.targets, negated=True)
    claim = "does not build for a target that lacks its instruction"
    return _test(
        group, "[ptx.targets]", claim, probes, replace(first.availability, targets=elsewhere, owed_on=TargetSet())
    )


def _changed(signature: Signature, old: Parameter, new: Parameter) -> Call:
    return Call(replace(signature, arguments=tuple(new if each == old else each for each in signature.arguments)))


def _wrong_sizes(form: Form) -> Iterator[Call]:
    signature = form.signature
    # Entries use different types, because a check that overloads share is reported only once for each type.
    sizes = (3 + 2 * (form.entry % 3), 48 + form.entry)
    for type_name in dict.fromkeys(filter(is_untyped, (signature.result, *(p.type for p in signature.parameters)))):
        for size in sizes:
            yield Call(signature, {type_name: spelling.struct(f"Bytes{size}", f"unsigned char bytes[{size}]")})


def _wrong_counts(form: Form) -> Iterator[Call]:
    for parameter in form.signature.parameters:
        if parameter.count:
            yield _changed(form.signature, parameter, replace(parameter, count=parameter.count + 1))


def _constant_destinations(form: Form) -> Iterator[Call]:
    parameters = form.signature.parameters
    for parameter in parameters:
        # A template that takes any type matches a constant one too, unless another argument contradicts it.
        absorbs = is_untyped(parameter.type) and sum(other.type == parameter.type for other in parameters) == 1
        if parameter.indirection and not parameter.const and not absorbs:
            yield _changed(form.signature, parameter, replace(parameter, const=True))


def _variable_constants(form: Form) -> Iterator[Call]:
    for parameter in form.signature.parameters:
        if parameter.type == "imm":
            yield _changed(form.signature, parameter, Parameter(parameter.name, "s32"))


def _narrow_barriers(form: Form) -> Iterator[Call]:
    for parameter in form.signature.parameters:
        if parameter.name == "bar":
            yield _changed(form.signature, parameter, replace(parameter, type="u32"))


_REASONS = (
    _Reason("wrong_size", "rejects a type whose size no form has", _wrong_sizes),
    _Reason("wrong_count", "rejects an array whose length no form has", _wrong_counts),
    _Reason("const_destination", "rejects a pointer or reference to const where it writes", _constant_destinations),
    _Reason("variable_immediate", "rejects a variable where the instruction needs a constant", _variable_constants),
    _Reason("narrow_barrier", "rejects an mbarrier that is not 64 bits wide", _narrow_barriers),
)
