"""Mistakes that show in how a header is included: twice in a program, after other things, or not as CUDA."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from cccl_conform.implementations.facilities import FACILITIES
from cccl_conform.implementations.header_text import Definition, Header, read_header
from cccl_conform.tools.mutation.mutant import Edit

ISA_HEADER = "cuda/std/__cccl/ptx_isa.h"

_CONFIGURATION_HEADERS = ("cuda/std/__cccl", "cuda/std/__internal")
_CONFIGURATION_MACRO = re.compile(r"(?:defined ?\(?|ifn?def )(CCCL_(?:DISABLE|IGNORE|ENABLE)_\w+)")
_GUARD = re.compile(r"^#ifndef (\w+)\n#define \1\b", re.MULTILINE)
_SYSTEM_HEADER = re.compile(r"^#if defined\(_CCCL_IMPLICIT_SYSTEM_HEADER_GCC\).*?^#endif", re.MULTILINE | re.DOTALL)
_ISA = re.compile(r"(?<=define __cccl_ptx_isa )\d+")
# Each with a macro by which a header can tell that it came first.
_COMMON_HEADERS = {
    "vector": "_GLIBCXX_VECTOR",
    "memory": "_GLIBCXX_MEMORY",
    "algorithm": "_GLIBCXX_ALGORITHM",
    "string": "_GLIBCXX_STRING",
    "iostream": "_GLIBCXX_IOSTREAM",
    "complex": "_GLIBCXX_COMPLEX",
    "cstdio": "_GLIBCXX_CSTDIO",
    "cuda.h": "__cuda_cuda_h__",
    "cuda_fp16.h": "__CUDA_FP16_H__",
    "cooperative_groups.h": "_COOPERATIVE_GROUPS_H_",
}
_WARNINGS = {
    "an unused variable": "int {name} = 0;",
    "a pointless comparison": "unsigned {name} = 1; static_cast<void>({name} >= 0);",
    "an expression without effect": "int {name} = 0; {name} == 1;",
}


@dataclass(frozen=True)
class Surroundings:
    """What an implementation's own text says that a user may put before one of its headers."""

    macros: tuple[str, ...]
    guards: dict[str, str]  # of its public headers

    @staticmethod
    def of(root: Path) -> Surroundings:
        files = (file for directory in _CONFIGURATION_HEADERS for file in (root / directory).glob("*.h"))
        headers = (read_header(root, str(file.relative_to(root))) for file in files)
        macros = {name for header in headers for name in _CONFIGURATION_MACRO.findall(header.with_directives)}
        guards = {}
        for path in (path for facility in FACILITIES for path in facility.headers if (root / path).is_file()):
            if path.startswith("thrust/"):
                guards[path] = "THRUST_VERSION"
            elif guard := _GUARD.search(read_header(root, path).with_directives):
                guards[path] = guard[1]
        # That one has kinds of its own.
        return Surroundings(tuple(sorted(macros - {"CCCL_ENABLE_ASSERTIONS"})), guards)


def _new_name(random: Random) -> str:
    return f"__detail_{random.getrandbits(32):08x}"


def additions(header: Header, own_public: Sequence[str], surroundings: Surroundings, random: Random) -> Iterator[Edit]:
    """Each adds a few lines at the header's end."""
    guarded = _GUARD.search(header.with_directives) and "#pragma once" not in header.with_directives
    at = header.with_directives.rfind("#endif") if guarded else len(header.text)

    def adding(kind: str, text: str, change: str, hints: tuple[str, ...] = ()) -> Edit:
        name = _new_name(random)
        named = re.sub(r"\bNAME", name, text)  # not within a macro such as CCCL_DISABLE_ARCH_DEPENDENT_NAMESPACE
        return Edit(kind, at, at, f"\n{named}\n", change, mark=name, hints=hints)

    def broken_if(macro: str) -> str:
        return f"#ifdef {macro}\nusing NAME_t = decltype(NAME);\n#endif"

    yield adding("inline", "_CCCL_HOST_DEVICE int NAME(int __x) { return __x; }", "a new helper lacks inline")
    yield adding("inline", "#ifndef __CUDACC_RTC__\nint NAME = 0;\n#endif", "a new variable lacks inline")
    variable = "#ifdef __CUDACC__\n__device__ int NAME;\n#endif"
    yield adding("inline", variable, "a new __device__ variable lacks inline", ("__device__",))
    helper = "#ifdef __CUDACC__\ninline __device__ unsigned NAME() { return threadIdx.x; }\n#endif\n"
    for test in ("defined(__NVCC__)", "__CUDACC_VER_MAJOR__ >= 12"):
        user = f"#if {test}\ninline _CCCL_DEVICE unsigned NAME_x() {{ return NAME(); }}\n#endif"
        yield adding("cpp-file", helper + user, f"it takes {test} to mean that this is CUDA")
    for macro in surroundings.macros:
        yield adding("macro", broken_if(macro), f"its code for {macro} does not compile")
    # Half of the draws go to each sort of other header.
    others = [(path, guard) for path, guard in surroundings.guards.items() if path not in own_public]
    others = random.sample(others, min(len(others), len(_COMMON_HEADERS)))
    for path, guard in others:
        yield adding("order", broken_if(guard), f"it does not compile after <{path}>", ("ANY_ORDER",))
    for path, guard in random.sample(sorted(_COMMON_HEADERS.items()), max(1, len(others))):
        hints = ("common", "after_others", *(("__device__",) if path.endswith(".h") else ()))
        yield adding("order", broken_if(guard), f"it does not compile after <{path}>", hints)
    needs = adding("order", "using NAME = ::cuda::std::bitset<8>;", "it needs <cuda/std/bitset> to come first")
    yield needs._replace(mark="", control="#include <cuda/std/bitset>\n#include <{header}>\n", hints=("alone",))


def exposed_warning(header: Header, random: Random) -> Iterator[Edit]:
    """Of a public header. A host compiler says nothing of a system header, or of what that includes."""
    if pragma := _SYSTEM_HEADER.search(header.with_directives):
        text = f"#ifndef __CUDACC_RTC__\ninline void {_new_name(random)}(int __unused) {{}}\n#endif"
        yield Edit("warning", *pragma.span(), text, "it is no system header, and has an unused parameter")


def warning_edit(definition: Definition, at: int, random: Random) -> Edit:
    change, text = random.choice(sorted(_WARNINGS.items()))
    return Edit("warning", at, at, f"{{ {text.format(name='__extra')} }}", f"{definition.name} has {change}")


def lost_inline(header: Header, definition: Definition) -> Iterator[Edit]:
    """From a function that is no template, or is one only so that nothing is emitted for it."""
    start = header.head(definition)
    head = re.sub(r"template <typename = void>", "", header.text[start : definition.name_start])
    if not re.search(r"\b(?:template|constexpr)\b|TEMPLATE", head):
        new = re.sub(r"\b(?:static|inline)\s", "", head)
        change = f"{definition.name} is neither inline nor a template"
        yield Edit("inline", start, definition.name_start, new, change, mark=definition.name)


def unreserved_name(header: Header, definition: Definition, random: Random) -> Iterator[Edit]:
    """A template parameter, a parameter or a local becomes a plain upper-case word."""
    start, end = header.head(definition), definition.end
    declared = (
        r"\b(?:typename|class|int|dot_\w+) (_[A-Z][A-Za-z0-9]+)\b|\b(?:\w+_t|auto|bool|void)\*? (__[a-z]\w+)\b(?!\()"
    )
    names = sorted({match[1] or match[2] for match in header.find(declared, start, end)})
    if names:
        name = random.choice(names)
        word = name.strip("_").upper()
        new = re.sub(rf"\b{name}\b", word, header.text[start:end])
        yield Edit("name", start, end, new, f"in {definition.name}, {name} -> {word}", mark=word)


def isa_edits(header: Header, isa: int) -> Iterator[Edit]:
    """Each branch that gives the value for this compiler gives another."""
    found = list(_ISA.finditer(header.with_directives))
    values = sorted({int(match[0]) for match in found})
    if not (reached := [value for value in values if 0 < value <= isa]):
        return
    right = reached[-1]
    own = [match for match in found if int(match[0]) == right]
    start, end = own[0].start(), own[-1].end()
    for wrong in sorted({*values[max(0, len(reached) - 2) :][:4], isa + 10, right // 10, right * 10, 0} - {right, isa}):
        new = re.sub(rf"(?:^|(?<=define __cccl_ptx_isa )){right}", str(wrong), header.text[start:end])
        yield Edit("isa", start, end, new, f"__cccl_ptx_isa is {wrong}, not {right}")
