"""A form is one spelling of an instruction, in a kernel that tries it on many cases.

Its code finds a case's operands in %a0, %a1 and so on, and leaves the results in %d0, %d1 and so on. It may also use:

    %thread                  the thread's number in the grid
    %area                    the global address of `area` bytes, which are part of the answer
    %r0, %rd0, %rs0, %p0...  eight registers each of 32, 64 and 16 bits, and eight predicates
"""

from __future__ import annotations

import functools
import itertools
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from cccl_conform.base import digests
from cccl_conform.testfiles.launches import Launch
from devtools.hardware.operands import KINDS, columns

TARGET = "sm_90a"
KERNEL = "form"
SEED = 1  # no kernel reads it, but the emulator's schedule follows it
SLOT = 8  # bytes for each operand and each result
_TYPE = re.compile(r"[bsuf]\d{1,3}(x2)?|bf16(x2)?|pred")
_MNEMONIC = re.compile(r"[;{}]\s*(?:\w+:\s+)?(?:@\S+\s+)?([a-z][\w.:]*)(?=[\s;])")

_KERNEL = """\
.version 8.7
.target {target}
.address_size 64
.visible .global .align 8 .b8 cccl_conform_state[80];
{declarations}
.visible .entry {kernel}() {directives}
{{
.reg .b32 %thread, %case, %r<8>;
.reg .b64 %area, %row, %rd<8>;
.reg .b16 %rs<8>;
.reg .pred %more, %p<8>;
{registers}
ld.global.u64 %area, [cccl_conform_state+8];
cvta.to.global.u64 %area, %area;
mov.u32 %thread, 0;
{numbering}
mov.u32 %case, %thread;
next_case:
{loads}
{{
{code}
}}
mul.wide.u32 %row, %case, {row_bytes};
add.s64 %row, %row, %area;
{stores}
add.s32 %case, %case, {threads};
setp.lt.u32 %more, %case, {cases};
@%more bra next_case;
ret;
}}
"""


@dataclass(frozen=True)
class Tolerance:
    """How far the ISA lets an approximate instruction stray."""

    format: str
    relative: float
    absolute: float = 0.0


@dataclass(frozen=True)
class Form:
    name: str
    code: str
    results: tuple[int, ...]  # the bits of each
    operand_bits: tuple[int, ...]
    operands: tuple[tuple[int, ...], ...]  # the values of each, one for each case
    block: tuple[int, ...] = (32,)
    grid: tuple[int, ...] = (1,)
    cluster: tuple[int, ...] = ()
    dynamic_shared: int = 0
    area: int = 0
    declarations: str = ""
    directives: str = ""  # of the kernel
    tensor_map: str = ""  # as in the TENSOR_MAP directive, within the area
    tolerance: Tolerance | None = None
    is_lenient: bool = False  # the emulator allows it only in libcu++'s own tests

    @property
    def cases(self) -> int:
        return len(self.operands[0])

    @property
    def row_bytes(self) -> int:
        return SLOT * len(self.results)

    @property
    def mnemonics(self) -> set[str]:
        return set(_MNEMONIC.findall(f";{self.code};{self.declarations}"))

    @functools.cached_property
    def launch(self) -> tuple[int, ...]:
        shapes = {"grid": self.grid, "block": self.block, "cluster": self.cluster}
        words = [f"{key}={','.join(map(str, shape))}" for key, shape in shapes.items() if shape]
        words += [f"scratch={self.area + self.cases * self.row_bytes}", f"shared={self.dynamic_shared}"]
        return Launch.parse(" ".join(words), [self.tensor_map] if self.tensor_map else []).request

    @functools.cached_property
    def question(self) -> str:
        """Changes with anything that a device is given."""
        return digests.of_bytes(f"{self.launch}{self.ptx()}".encode())

    def ptx(self) -> str:
        threads = math.prod(self.grid) * math.prod(self.block)
        # Otherwise some threads would miss a barrier, or read beyond the operands.
        assert self.cases % threads == 0, self.name
        tables = [table("global", f"operand{index}", values) for index, values in enumerate(self.operands)]
        registers = [_declare(f"%a{index}", bits) for index, bits in enumerate(self.operand_bits)]
        registers += [_declare(f"%d{index}", bits) for index, bits in enumerate(self.results)]
        loads = [_load(index, bits) for index, bits in enumerate(self.operand_bits)]
        loads += [f"mov{_register_type(bits)} %d{index}, 0;" for index, bits in enumerate(self.results)]
        stores = [_store(index, bits, self.area + SLOT * index) for index, bits in enumerate(self.results)]
        return _KERNEL.format(
            target=TARGET,
            kernel=KERNEL,
            directives=self.directives,
            declarations="\n".join([*tables, self.declarations]),
            registers="\n".join(registers),
            numbering="\n".join([*_number("ctaid", self.grid), *_number("tid", self.block)]),
            loads="\n".join(loads),
            code=re.sub(r";\s*", ";\n", self.code.strip()),
            stores="\n".join(stores),
            row_bytes=self.row_bytes,
            threads=threads,
            cases=self.cases,
        )


@functools.cache
def table(space: str, name: str, values: tuple[int, ...]) -> str:
    return f".{space} .align 16 .u64 {name}[{len(values)}] = {{{', '.join(map(str, values))}}};"


def _register_type(bits: int) -> str:
    return ".pred" if bits == 1 else f".b{max(bits, 16)}"


def _declare(name: str, bits: int) -> str:
    return f".reg {_register_type(bits)} {name};"


def _number(register: str, shape: tuple[int, ...]) -> Iterator[str]:
    for axis, size in reversed(list(zip("xyz", shape, strict=False))):
        yield f"mov.u32 %r0, %{register}.{axis};\nmad.lo.s32 %thread, %thread, {size}, %r0;"


def _load(index: int, bits: int) -> str:
    address = f"mov.u64 %rd0, operand{index};\nmul.wide.u32 %row, %case, {SLOT};\nadd.s64 %row, %row, %rd0;\n"
    if bits == 1:
        return f"{address}ld.global.b32 %r0, [%row];\nsetp.ne.b32 %a{index}, %r0, 0;"
    return f"{address}ld.global{_register_type(bits)} %a{index}, [%row];"


def _store(index: int, bits: int, offset: int) -> str:
    if bits == 1:
        return f"selp.b32 %r0, 1, 0, %d{index};\nst.global.b32 [%row+{offset}], %r0;"
    return f"st.global{_register_type(bits)} [%row+{offset}], %d{index};"


def expand(pattern: str) -> list[str]:
    """`add(|.sat).s32` gives `add.s32` and `add.sat.s32`."""
    parts = re.split(r"\(([^()]*)\)", pattern)
    return ["".join(choice) for choice in itertools.product(*(part.split("|") for part in parts))]


def types_of(mnemonic: str) -> list[str]:
    return [word for word in mnemonic.split(".") if _TYPE.fullmatch(word)]


def forms(
    pattern: str, signature: str, code: str = "", note: str = "", cases: int | None = None, **fields: Any
) -> Iterator[Form]:
    """A form for each mnemonic of the pattern.

    The signature is `results <- operands`, in kinds. T stands for the mnemonic's last type, F for its first, and W for
    one twice as wide as T. In the code, `$` stands for the mnemonic. By default it is applied to all of the signature.
    """
    threads = math.prod(fields.get("grid", Form.grid)) * math.prod(fields.get("block", Form.block))
    for mnemonic in expand(pattern):
        spelt = signature
        if types := types_of(mnemonic):
            wide = f"b{2 * KINDS[types[-1]].bits}" if "W" in signature else ""
            spelt = signature.replace("T", types[-1]).replace("F", types[0]).replace("W", wide)
        results, operands = (tuple(side.split()) for side in spelt.split("<-"))
        registers = [f"%d{index}" for index in range(len(results))] + [f"%a{index}" for index in range(len(operands))]
        yield Form(
            name=f"{mnemonic} {note}".strip(),
            code=(code or f"$ {', '.join(registers)};").replace("$", mnemonic),
            results=tuple(KINDS[kind].bits for kind in results),
            operand_bits=tuple(KINDS[kind].bits for kind in operands),
            operands=columns(operands, threads, cases),
            **fields,
        )
