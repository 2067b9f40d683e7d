"""Writes the tests of calls that must compile: one for each form, and one for each other kind of C++ type."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from cccl_conform.tools.catalogue import probing, spelling
from cccl_conform.tools.catalogue.constants import representatives, with_constants, with_further_samples, with_samples
from cccl_conform.tools.catalogue.forms import Availability, Family, Form, is_untyped, width_of
from cccl_conform.tools.catalogue.naming import grouped, stems
from cccl_conform.tools.catalogue.spelling import Call, CxxType

SUFFIX = ".compile.pass.cpp"

# A set of forms up to this size gets each kind of type on every form, and a larger one on two.
_SMALL_SET = 8
_LONG_SPELLINGS = {"u64": ("unsigned long", "unsigned long long"), "s64": ("long", "long long")}
_UNALIGNED = "Bytes"
# A wrapper has to copy the bits of a class, and may have an overload for the other 64-bit type.
_OTHER_CODE = ("struct", "long_long")
_PROMOTED = ("bool", "char", "int8_t", "uint8_t", "int16_t", "uint16_t")


def accepted_tests(family: Family) -> Iterator[tuple[str, str]]:
    """The name and text of each."""
    names = stems(family.forms)
    chosen = representatives(family)
    overloads = {form.signature.overload for form in family.forms}
    for form, stem in names.items():
        yield stem + SUFFIX, _form_test(form, family, form in chosen)
        if any(parameter.default is not None for parameter in form.signature.parameters):
            yield f"{stem}.defaults{SUFFIX}", _defaults_test(form, overloads)
    configured: set[tuple[int, str]] = set()
    for form, label, unusual, availability in _other_types(family.forms):
        is_first = label.endswith(_OTHER_CODE) and (form.entry, label) not in configured
        configured.add((form.entry, label))
        test = _type_test(form, Call(form.signature, unusual), availability, is_first)
        yield f"{names[form]}.{label}{SUFFIX}", test


def _form_test(form: Form, family: Family, is_representative: bool) -> str:
    call = Call(form.signature)
    assertions = [f"ASSERT_SAME_TYPE(decltype({call.expression}), {call.result.name});"]
    if "noexcept" in form.attributes:
        assertions.append(f"ASSERT_NOEXCEPT({call.expression});")
    probes = [probing.plain(form, call, "probe", assertions)]
    for number, other in enumerate(with_samples(form), start=2):
        probes.append(probing.plain(form, other, f"probe_{number}"))
    probes += probing.varied(form, "immediates", with_further_samples(form, is_representative))
    if is_representative:
        probes += probing.varied(form, "constants", with_constants(form, family))
    # Nothing is inlined or moved under -G, so these could show nothing there.
    probes.append("#ifndef __CUDACC_DEBUG__\n" + "\n\n".join(probing.of_effects(form, call)) + "\n#endif")
    ids = f"[ptx.{form.family}] [ptx.instruction]" + " [ptx.effects]" * (form.effects != "none")
    claim = f"{ids} {call} is {form.mnemonic}."
    return spelling.source_file(form.family, claim, form.availability, [call], probes, in_all_configurations=True)


def _defaults_test(form: Form, overloads: Collection[tuple[object, ...]]) -> str:
    signature, last = form.signature, form.signature.parameters[-1]
    calls = []
    # Without its last argument, a call may be that of another form.
    if last.default is not None and signature.overload[:-1] not in overloads:
        calls.append(Call(signature, takes_defaults=True))
    if any(each.type == "imm" for each in signature.parameters):
        calls.append(Call(signature, takes_defaults=True, braces_defaults=True))
    probes = [probing.plain(form, call, "braces" if call.braces_defaults else "probe") for call in calls]
    claim = f"[ptx.{form.family}] [ptx.instruction] {calls[0]} has the right default arguments."
    availability = form.availability.narrowed(Availability(since=form.defaults_since))
    return spelling.source_file(form.family, claim, availability, calls, probes)


def _type_test(form: Form, call: Call, availability: Availability, in_all_configurations: bool) -> str:
    # Which spelling a fixed-width result has is not specified.
    same_type = [f"ASSERT_SAME_TYPE(decltype({call.expression}), {call.result.name});"]
    unaligned = [p for p in call.variables if call.type_of(p).name == _UNALIGNED and p.indirection != "*"]
    probe = probing.plain(form, call, "probe", same_type if is_untyped(form.signature.result) else [], unaligned)
    claim = f"[ptx.{form.family}] [ptx.types] {call} is {form.mnemonic}."
    return spelling.source_file(form.family, claim, availability, [call], [probe], in_all_configurations)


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
