"""Writes the probes of a form's tests, each with the directives that say what it must emit."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cccl_conform.tools.catalogue import spelling
from cccl_conform.tools.catalogue.forms import Form, Parameter, width_of
from cccl_conform.tools.catalogue.notation import NAME, RESULT
from cccl_conform.tools.catalogue.spelling import Call

_VARIES = "// VARIES:"


def _directives(kind: str, form: Form, call: Call, renamed: Mapping[str, str]) -> str:
    """`renamed` gives the operands that stand in for parameters or the result."""
    operands = dict(renamed)
    for parameter in form.signature.parameters:
        if (value := call.constant(parameter)) is not None:
            operands[parameter.name] = spelling.number(value, parameter)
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


def plain(
    form: Form, call: Call, name: str, assertions: Sequence[str] = (), unaligned: Sequence[Parameter] = ()
) -> str:
    """The `unaligned` operands stay in the caller's memory, where they may lie at any address."""
    unaligned = [parameter for parameter in unaligned if width_of(parameter.type) > 8]
    in_memory = {p.name: replace(p, const=True, indirection="&") for p in unaligned if not p.indirection}
    parameters = [call.declare(in_memory.get(parameter.name, parameter)) for parameter in call.variables]
    statement = "return " * (form.signature.result != "void") + f"{call.expression};"
    function = spelling.function(call.result.name, name, parameters, [*assertions, statement])
    alignment = f"// UNALIGNED: {', '.join(parameter.name for parameter in unaligned)}\n" * bool(unaligned)
    return f"{_directives('EMITS', form, call, {})}\n{alignment}{function}"


def varied(form: Form, name: str, calls: Sequence[Call]) -> list[str]:
    """Probes of calls with other constants. They share one where the calls keep their order and give nothing back."""
    signature = form.signature
    gives_nothing = signature.result == "void" and not any(each.is_output for each in signature.parameters)
    if len(calls) > 1 and gives_nothing and form.effects in ("kept", "ordered") and len(form.instructions) == 1:
        body = [f"{call.expression};" for call in calls]
        function = spelling.function("void", name, map(calls[0].declare, calls[0].variables), body)
        return ["\n".join([_VARIES, *(_directives("EMITS", form, call, {}) for call in calls), function])]
    names = [f"{name}_{number}" if number > 1 else name for number in range(1, len(calls) + 1)]
    return [f"{_VARIES}\n{plain(form, call, each)}" for call, each in zip(calls, names, strict=True)]


def of_effects(form: Form, call: Call) -> list[str]:
    """Among them is a function with two calls, in which a name that the wrapper's asm leaks is declared twice."""
    if form.effects == "none":
        return [_two_calls(form, call)]
    if form.effects == "reads":
        return [_reading_probe(form, call), _two_calls(form, call)]
    if form.effects == "fresh":
        return [_looping_probe(form, call), _two_calls(form, call)]
    return [_looping_probe(form, call)]


def _two_calls(form: Form, call: Call) -> str:
    """Each has a condition of its own, so that the optimiser cannot make one of them."""
    has_result = form.signature.result != "void"
    parameters = [*map(call.declare, call.variables), "bool first", "bool second"]
    if has_result:
        parameters.append(f"{call.result.name}* out")
    body = []
    for index, condition in enumerate(("first", "second")):
        assignment = f"out[{index}] = " if has_result else ""
        body += [f"if ({condition})", "{", f"  {assignment}{call.expression};", "}"]
    return "// This only has to assemble.\n" + spelling.function("void", "twice", parameters, body)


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
    declarations = [f"{call.type_of(p).name} {p.name}{f'[{p.count}]' * bool(p.count)};" for p in outputs]
    if form.effects == "fresh":
        parameters.append(f"{call.result.name}* out")
        # A result that is reused must count as one instruction: stored expectations quote that number.
        peeled, statement = [], f"out[i] = {call.expression};"
    else:
        # The first trip stands before the loop, so the function holds the call twice.
        statement = "(void)" * (form.signature.result != "void") + f"{call.expression};"
        peeled = [statement]
    renamed[RESULT] = "out[i]" if form.effects == "fresh" else "_"
    directives = _directives("EMITS_IN_LOOP", form, call, renamed)
    if form.effects == "ordered":
        parameters.append("uint32_t* data")
        directives += "\n// ORDERS: data"
    body = [*declarations, *peeled, f"for (uint32_t i = {len(peeled)}; i != trips; ++i)", "{", f"  {statement}", "}"]
    if form.effects == "ordered":
        body = ["*data = 1;", *body, "*data += 1;"]
    function = spelling.function("void", "repeated", [*parameters, "uint32_t trips"], body)
    return f"{directives}\n" + function.replace("\n  for (", "\n#  pragma unroll 1\n  for (")
