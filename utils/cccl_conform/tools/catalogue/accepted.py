"""Writes the tests of calls that must compile: one for each form, and one for each other kind of C++ type."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cccl_conform.tools.catalogue import spelling
from cccl_conform.tools.catalogue.forms import Availability, Family, Form, Parameter, is_untyped, width_of
from cccl_conform.tools.catalogue.naming import grouped, stems
from cccl_conform.tools.catalogue.notation import NAME, RESULT
from cccl_conform.tools.catalogue.spelling import Call, CxxType

SUFFIX = ".compile.pass.cpp"

# A set of forms up to this size gets each kind of type on every form, and a larger one on two.
_SMALL_SET = 8
_LONG_SPELLINGS = {"u64": ("unsigned long", "unsigned long long"), "s64": ("long", "long long")}
_UNALIGNED = "Bytes"
_PROMOTED = ("bool", "char", "int8_t", "uint8_t", "int16_t", "uint16_t")


def accepted_tests(family: Family) -> Iterator[tuple[str, str]]:
    """The name and text of each."""
    names = stems(family.forms)
    for form, stem in names.items():
        yield stem + SUFFIX, _form_test(form)
    for form, label, unusual, availability in _other_types(family.forms):
        yield f"{names[form]}.{label}{SUFFIX}", _type_test(form, Call(form.signature, unusual), availability)


def _form_test(form: Form) -> str:
    call = Call(form.signature)
    assertions = [f"ASSERT_SAME_TYPE(decltype({call.expression}), {call.result.name});"]
    if "noexcept" in form.attributes:
        assertions.append(f"ASSERT_NOEXCEPT({call.expression});")
    probes = [_plain_probe(form, call, "probe", assertions)]
    for sample in range(1, max((len(p.samples) for p in form.signature.parameters), default=0)):
        probes.append(_plain_probe(form, replace(call, sample=sample), f"probe_{sample + 1}", []))
    if form.effects != "none":
        probes.append(_EFFECT_PROBES[form.effects](form, call))
    ids = f"[ptx.{form.family}] [ptx.instruction]" + " [ptx.effects]" * (form.effects != "none")
    claim = f"{ids} {call} is {form.mnemonic}."
    return spelling.source_file(form.family, claim, form.availability, [call], probes)


def _type_test(form: Form, call: Call, availability: Availability) -> str:
    # Which spelling a fixed-width result has is not specified.
    same_type = [f"ASSERT_SAME_TYPE(decltype({call.expression}), {call.result.name});"]
    unaligned = [p for p in call.variables if call.type_of(p).name == _UNALIGNED and p.indirection != "*"]
    probe = _plain_probe(form, call, "probe", same_type if is_untyped(form.signature.result) else [], unaligned)
    claim = f"[ptx.{form.family}] [ptx.types] {call} is {form.mnemonic}."
    return spelling.source_file(form.family, claim, availability, [call], [probe])


def _directives(kind: str, form: Form, call: Call, renamed: Mapping[str, str]) -> str:
    """`renamed` gives the operands that stand in for parameters or the result."""
    operands = dict(renamed)
    for parameter in form.signature.parameters:
        if parameter.type == "imm":
            operands[parameter.name] = str(call.constant(parameter))
        elif parameter.count:
            operands.setdefault(
                parameter.name, f"{parameter.name}[0{f'..{parameter.count - 1}' * (parameter.count > 1)}]"
            )
    lines = []
    for index, instruction in enumerate(form.instructions):
        mnemonic, space, rest = instruction.partition(" ")
        rest = re.sub(r"\{_(\[[^]]*\])?\}", "_", NAME.sub(lambda name: operands.get(name[0], name[0]), rest))
        lines.append(spelling.comment(f"{'OR_EMITS' if index else kind}: {mnemonic}{space}{rest}"))
    return "\n".join(lines)


def _plain_probe(
    form: Form, call: Call, name: str, assertions: Sequence[str], unaligned: Sequence[Parameter] = ()
) -> str:
    """The `unaligned` operands stay in the caller's memory, where they may lie at any address."""
    unaligned = [parameter for parameter in unaligned if width_of(parameter.type) > 8]
    in_memory = {p.name: replace(p, const=True, indirection="&") for p in unaligned if not p.indirection}
    parameters = [call.declare(in_memory.get(parameter.name, parameter)) for parameter in call.variables]
    statement = "return " * (form.signature.result != "void") + f"{call.expression};"
    function = spelling.function(call.result.name, name, parameters, [*assertions, statement])
    alignment = f"// UNALIGNED: {', '.join(parameter.name for parameter in unaligned)}\n" * bool(unaligned)
    return f"{_directives('EMITS', form, call, {})}\n{alignment}{function}"


def _reading_probe(form: Form, call: Call) -> str:
    if form.signature.result == "void":
        body = [f"{call.expression};", "*data = 2;"]
    else:
        body = [f"const auto result = {call.expression};", "*data = 2;", "return result;"]
    parameters = [*map(call.declare, call.variables), "uint32_t* data"]
    function = spelling.function(call.result.name, "sees_earlier_write", parameters, ["*data = 1;", *body])
    return f"{_directives('EMITS', form, call, {})}\n// READS: data\n{function}"


def _looping_probe(form: Form, call: Call) -> str:
    """Nothing uses the outputs, except for the result of a form that may be dropped without it."""
    outputs = [parameter for parameter in call.variables if parameter.is_output]
    parameters = [call.declare(parameter) for parameter in call.variables if not parameter.is_output]
    renamed = {parameter.name: "_" for parameter in outputs}
    loop = [f"{call.type_of(p).name} {p.name}{f'[{p.count}]' * bool(p.count)};" for p in outputs]
    if form.effects == "fresh":
        parameters.append(f"{call.result.name}* out")
        loop.append(f"out[i] = {call.expression};")
    else:
        loop.append("(void)" * (form.signature.result != "void") + f"{call.expression};")
    renamed[RESULT] = "out[i]" if form.effects == "fresh" else "_"
    directives = _directives("EMITS_IN_LOOP", form, call, renamed)
    if form.effects == "ordered":
        parameters.append("uint32_t* data")
        directives += "\n// ORDERS: data"
    body = ["for (uint32_t i = 0; i != trips; ++i)", "{", *(f"  {statement}" for statement in loop), "}"]
    if form.effects == "ordered":
        body = ["*data = 1;", *body, "*data += 1;"]
    function = spelling.function("void", "repeated", [*parameters, "uint32_t trips"], body)
    return f"{directives}\n" + function.replace("\n  for (", "\n#pragma unroll 1\n  for (")


_EFFECT_PROBES = {"fresh": _looping_probe, "reads": _reading_probe, "kept": _looping_probe, "ordered": _looping_probe}


def _other_types(forms: Sequence[Form]) -> Iterator[tuple[Form, str, dict[str, CxxType], Availability]]:
    overloads = {form.signature.overload for form in forms}
    uses = [(form, type_name) for form in forms for type_name in _variable_types(form)]
    for (_, type_name, _), group in grouped(
        uses, lambda use: (use[0].entry, use[1], use[0].availability.until)
    ).items():
        members = [form for form, _ in group]
        kinds = _untyped_kinds(width_of(type_name) // 8) if is_untyped(type_name) else _spellings(type_name)
        if _has_signed_twin(members[0], type_name, overloads):
            kinds = {label: kind for label, kind in kinds.items() if label not in ("signed", "long_long")}
        for turn, (label, kind) in enumerate(kinds.items()):
            for form in _sample(members, turn, len(kinds)):
                several = len(set(filter(is_untyped, _variable_types(form)))) > 1
                yield form, f"{type_name}_as_" * several + label, {type_name: kind}, form.availability
    for form in forms:
        for name in _PROMOTED if form.promotes_until else ():
            unusual = {parameter.name: CxxType(name) for parameter in form.signature.parameters[:1]}
            availability = form.availability.narrowed(Availability(until=form.promotes_until))
            yield form, f"from_{name.removesuffix('_t')}", unusual, availability
    for members in grouped(forms, lambda form: form.entry).values():
        if unusual := _narrower_arguments(members[0], members):
            yield members[0], "narrower", unusual, members[0].availability


def _variable_types(form: Form) -> list[str]:
    """The types for which other C++ types can stand: untyped bits, and a 64-bit integer that is the subject."""
    signature = form.signature
    names = [name for name in (signature.result, *(p.type for p in signature.parameters)) if is_untyped(name)]
    first = signature.parameters[0] if signature.parameters else None
    if first and first.type in _LONG_SPELLINGS and not any(p.indirection for p in signature.parameters):
        names.append(first.type)
    return list(dict.fromkeys(names))


def _spellings(type_name: str) -> dict[str, CxxType]:
    """Both, because which of them `int64_t` is depends on the compiler."""
    return {name.replace(" ", "_"): CxxType(name) for name in _LONG_SPELLINGS[type_name]}


def _untyped_kinds(size: int) -> dict[str, CxxType]:
    kinds = {"bytes": spelling.struct(_UNALIGNED, f"unsigned char bytes[{size}]")}
    if size <= 8:
        kinds["signed"] = CxxType(f"int{8 * size}_t")
    # The instruction check cannot tell how a narrower enumeration is extended when it is passed.
    if size in (4, 8):
        kinds["enum"] = CxxType("Code", f"enum class Code : uint{8 * size}_t\n{{\n}};")
    if 2 <= size <= 16:
        kinds["struct"] = spelling.struct("Halves", f"uint{4 * size}_t low", f"uint{4 * size}_t high", alignment=size)
    scalars = {
        4: ["float"],
        8: ["double", "long long", "unsigned long", "unsigned long long"],
        16: ["float4"],
    }.get(size, [])
    return kinds | {name.replace(" ", "_"): CxxType(name) for name in scalars}


def _has_signed_twin(form: Form, type_name: str, overloads: set[tuple[object, ...]]) -> bool:
    """Whether a signed integer in place of these untyped bits selects another form."""
    return is_untyped(type_name) and form.signature.retyped(type_name, f"s{type_name[1:]}").overload in overloads


def _sample(forms: Sequence[Form], turn: int, turns: int) -> Sequence[Form]:
    if len(forms) <= _SMALL_SET:
        return forms
    return [forms[(half * turns + turn) * len(forms) // (2 * turns)] for half in (0, 1)]


def _narrower_arguments(form: Form, siblings: Sequence[Form]) -> dict[str, CxxType]:
    """A short for each wider integer that is passed by value and plays no part in choosing the form."""
    choosers = {p.type for p in form.signature.parameters if p.indirection}
    types = grouped((p for sibling in siblings for p in sibling.signature.parameters), lambda p: p.name)
    return {
        parameter.name: CxxType("int16_t")
        for parameter in form.signature.parameters
        if parameter.type in ("u32", "u64")
        and not parameter.indirection
        and parameter.type not in choosers
        and all(other.type == parameter.type for other in types[parameter.name])
    }
