"""Spells a form in C++: its types, its call, and the frame of a generated test."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from cccl_conform.base.versions import Version
from cccl_conform.tools.catalogue.forms import Availability, Parameter, Signature, Tag, is_untyped

MARK = "// Generated from the "
COLUMNS = 120

# The API reference at CCCL's public tags lists none of the forms that came with this release or a later one.
_UNLISTED_SINCE = Version.parse("3.4.3")
_IDS = re.compile(r"^(?:\[[\w.]+\] )+")
_HALF_HEADERS = ("cuda_bf16.h", "cuda_fp16.h")


@dataclass(frozen=True)
class CxxType:
    name: str
    definition: str = ""


def struct(name: str, *members: str, alignment: int = 0) -> CxxType:
    head = f"struct alignas({alignment}) {name}" if alignment else f"struct {name}"
    return CxxType(name, "\n".join([head, "{", *(f"  {member};" for member in members), "};"]))


_USUAL = {
    **{f"{kind}{width}": CxxType(f"uint{width}_t") for kind in "bu" for width in (8, 16, 32, 64)},
    **{f"s{width}": CxxType(f"int{width}_t") for width in (8, 16, 32, 64)},
    "b128": CxxType("uint4"),
    "b256": struct("Bits256", "uint64_t words[4]", alignment=32),
    "f16": CxxType("__half"),
    "f16x2": CxxType("__half2"),
    "bf16": CxxType("__nv_bfloat16"),
    "bf16x2": CxxType("__nv_bfloat162"),
    "f32": CxxType("float"),
    "f64": CxxType("double"),
    "bool": CxxType("bool"),
    "void": CxxType("void"),
}


@dataclass(frozen=True)
class Call:
    """A signature with a C++ type for each of its PTX types."""

    signature: Signature
    unusual: Mapping[str, CxxType] = field(default_factory=dict)  # by PTX type, or by a parameter's name
    constants: Mapping[str, int] = field(default_factory=dict)  # by name, for variables or for immediates
    takes_defaults: bool = False
    braces_defaults: bool = False  # an immediate's is taken by writing {}, not by leaving it out

    def type_of(self, parameter: Parameter) -> CxxType:
        return self.unusual.get(parameter.name) or self.unusual.get(parameter.type) or _USUAL[parameter.type]

    @property
    def result(self) -> CxxType:
        return self.unusual.get(self.signature.result) or _USUAL[self.signature.result]

    @property
    def variables(self) -> list[Parameter]:
        return [parameter for parameter in self.signature.parameters if self.constant(parameter) is None]

    @property
    def types(self) -> list[CxxType]:
        return [self.result, *map(self.type_of, self.variables)]

    def declare(self, parameter: Parameter) -> str:
        type_name = "const " * parameter.const + self.type_of(parameter).name
        if parameter.count:
            return f"{type_name} (&{parameter.name})[{parameter.count}]"
        return f"{type_name}{parameter.indirection} {parameter.name}"

    def constant(self, parameter: Parameter) -> int | None:
        """None for a variable."""
        if self.takes_defaults and parameter.default is not None:
            return parameter.default
        return self.constants.get(parameter.name, parameter.samples[0] if parameter.samples else None)

    @property
    def _written(self) -> list[Tag | Parameter]:
        arguments = self.signature.arguments
        if not self.takes_defaults or self.braces_defaults:
            return list(arguments)
        return [each for each in arguments if isinstance(each, Tag) or each.default is None]

    @property
    def expression(self) -> str:
        signature = self.signature
        deduced = not is_untyped(signature.result) or any(p.type == signature.result for p in signature.parameters)
        explicit = "" if deduced else f"<{self.result.name}>"
        return f"ptx::{signature.wrapper}{explicit}({', '.join(map(self._argument, self._written))})"

    def _argument(self, argument: Tag | Parameter) -> str:
        if isinstance(argument, Tag):
            return f"ptx::{argument.constant}"
        value = self.constant(argument)
        if value is None:
            return argument.name
        if argument.type == "imm":
            return "{}" if self.braces_defaults else f"ptx::n32_t<{value}>{{}}"
        if argument.type == "bool":
            return "true" if value else "false"
        return f"{self.type_of(argument).name}{{{number(value, argument)}}}"

    def __str__(self) -> str:
        """Such as `fence(sem_sc, scope_gpu)` or `bfind(int64_t)`."""
        return f"{self.signature.wrapper}({', '.join(map(self._describe, self._written))})"

    def _describe(self, argument: Tag | Parameter) -> str:
        if isinstance(argument, Tag):
            return argument.constant
        if argument.type == "imm":
            return "{}" if self.braces_defaults else "n32_t"
        suffix = f"[{argument.count}]" if argument.count else argument.indirection
        return "const " * argument.const + self.type_of(argument).name + suffix


def number(value: int, parameter: Parameter) -> str:
    return hex(value) if value > 4096 and parameter.type != "imm" else str(value)


def function(result: str, name: str, parameters: Iterable[str], body: Iterable[str]) -> str:
    return "\n".join([f"TEST_PROBE {result} {name}({', '.join(parameters)})", "{", *(f"  {s}" for s in body), "}"])


def comment(text: str) -> str:
    lines = textwrap.wrap(
        text, COLUMNS, initial_indent="// ", subsequent_indent="//   ", break_long_words=False, break_on_hyphens=False
    )
    return "\n".join(lines)


def source_file(
    family: str,
    claim: str,
    availability: Availability,
    calls: Sequence[Call],
    functions: Iterable[str],
    in_all_configurations: bool = False,
) -> str:
    """`claim` starts with the ids of its requirements."""
    if availability.since.reaches(_UNLISTED_SINCE):
        claim = _IDS.sub(r"\g<0>[ptx.unlisted] ", claim, count=1)
    targets = availability.owed_targets
    ends = {"cccl": availability.until, "ptx-isa": availability.until_isa}
    head = [
        f"{MARK}{family} catalogue entry; do not edit.",
        f"// {claim}",
        f"// REQUIRES: cccl-{availability.since}, ptx-isa-{availability.isa}",
        *(f"// UNSUPPORTED: {name}-{version}" for name, version in ends.items() if version),
        f"// TARGETS: {targets}" if targets.terms else "// MODES: device, nvrtc",
    ]
    if in_all_configurations:
        head.append("// CONFIGURATIONS:")
    types = [cxx_type for call in calls for cxx_type in call.types]
    # All tests of half types include both headers, so that they can be compiled together.
    has_halves = any(re.match("__(half|nv_bfloat)", cxx_type.name) for cxx_type in types)
    includes = [f"#include <{header}>" for header in (*_HALF_HEADERS * has_halves, "cuda/ptx")]
    definitions = dict.fromkeys(cxx_type.definition for cxx_type in types if cxx_type.definition)
    parts = ["\n".join(head), "\n".join(includes), '#include "test_macros.h"', "namespace ptx = cuda::ptx;"]
    return "\n\n".join([*parts, *definitions, *functions]) + "\n"
