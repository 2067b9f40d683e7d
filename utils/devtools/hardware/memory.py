"""Forms that load, store and update memory. Each thread has a cell of 16 bytes to itself."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from devtools.hardware.kernels import Form, expand, forms, table, types_of
from devtools.hardware.operands import KINDS, noise

_CELLS = 32 * 16
_SCALAR = "(b8|s8|u8|b16|s16|u16|b32|s32|u32|b64|s64|u64|f32|f64)"
_VECTOR = "(v2.b8|v2.s8|v4.u8|v4.s8|v2.u16|v4.b16|v4.s16|v2.b32|v2.u32|v4.u32|v4.b32|v4.f32|v2.u64|v2.b64|v2.f64|b128)"
_SCOPE = "(cta|cluster|gpu|sys)"
_PRIORITY = "L1::(evict_normal|evict_unchanged|evict_first|evict_last|no_allocate)"
_SEEDED = tuple(noise("cell", index) % (1 << 64) for index in range(_CELLS // 8))
POLICY = "createpolicy.fractional.L2::evict_last.b64 %rd7, 1.0;"

_ACCESSES = [
    f"(ld|st)(|.global|.shared|.local).{_SCALAR}",
    f"(ld|st)(|.global|.shared|.local).{_VECTOR}",
    "(ld|st).shared::(cta|cluster).(u8|b32|v2.b64)",
    "(ld|st).(weak|volatile)(|.global|.shared).(u8|u32|v2.u64)",
    f"(ld.relaxed|ld.acquire|st.relaxed|st.release).{_SCOPE}(|.global|.shared).u32",
    "(ld.acquire|st.release).sys.(b8|b16|b64|b128)",
    "(ld|st).mmio.relaxed.sys.global.u32",
    "(ld.ca|ld.cg|ld.cs|ld.lu|ld.cv|st.wb|st.cg|st.cs|st.wt).u32",
    f"(ld|st).global.{_PRIORITY}(|.L2::cache_hint).b32",
    "ld.global(|.L2::cache_hint).L2::(64B|128B|256B).b64",
    "(ld|st).global.L2::cache_hint.(b8|b128)",
    f"ld(.const|.global.nc).{_SCALAR}",
    "ld(.const|.global.nc).(v4.u8|v2.u32|v4.f32|v2.u64)",
    "ld.global.nc(|.L1::evict_last|.L1::no_allocate)(|.L2::cache_hint)(|.L2::256B).b128",
    "ld.global.(ca|cg|cs).nc.u32",
]

_REDUCTIONS = [
    "(and|or|xor).b(32|64)",
    "add.(u32|s32|u64|f32|f64)",
    "(inc|dec).u32",
    "(min|max).(s|u)(32|64)",
    "add.noftz.(f16|f16x2|bf16|bf16x2)",
]
_ATOMICS = [
    *(f"(atom|red)(|.global|.shared).{operation}" for operation in _REDUCTIONS),
    "atom(|.global|.shared).(exch.b32|exch.b64|cas.b16|cas.b32|cas.b64)",
    f"(atom.relaxed|atom.acquire|atom.release|atom.acq_rel|red.relaxed|red.release).{_SCOPE}.add.u32",
    f"(atom|red).{_SCOPE}.global.add.u64",
    "(atom|red).shared::(cta|cluster).add.u32",
    "(atom|red).global.add.L2::cache_hint.u32",
    "atom.(add|exch|cas).(acquire|relaxed).gpu.T",
]

_WITHOUT_EFFECT = [
    ("prefetch(|.global).(L1|L2)", "[%rd1]"),
    ("prefetch.global.L2::(evict_last|evict_normal)", "[%rd1]"),
    ("prefetchu.L1", "[%rd1]"),
    ("createpolicy.fractional.L2::(evict_last|evict_normal|evict_first|evict_unchanged).b64", "%rd7"),
    ("createpolicy.fractional.L2::evict_last.L2::(evict_first|evict_unchanged).b64", "%rd7, 0.5"),
    ("nanosleep.u32", "20"),
    ("membar.(cta|gl|sys|proxy.alias)", ""),
    (f"fence(|.sc|.acq_rel|.acquire|.release).{_SCOPE}", ""),
    ("fence.(acquire.sync_restrict::shared::cluster|release.sync_restrict::shared::cta).cluster", ""),
    ("fence.mbarrier_init.release.cluster", ""),
    ("fence.proxy.(alias|async|async.global|async.shared::cta|async.shared::cluster)", ""),
    (
        "fence.proxy.async::generic.(acquire.sync_restrict::shared::cluster|release.sync_restrict::shared::cta).cluster",
        "",
    ),
    (f"fence.proxy.tensormap::generic.release.{_SCOPE}", ""),
]


def _cell(storage: str, generic: bool) -> str:
    """Leaves the cell's address in its own space in %rd0, and the one for the instruction in %rd1."""
    if storage == "local":
        code = ".local .align 16 .b8 cell[16]; mov.u64 %rd0, cell;"
    else:
        base = {"global": "%area", "shared": "cells"}.get(storage, "seeded")
        code = f".shared .align 16 .b8 cells[{_CELLS}];" if storage == "shared" else ""
        code += f"mov.u64 %rd0, {base}; mul.wide.u32 %rd1, %thread, 16; add.s64 %rd0, %rd0, %rd1;"
    return code + (f"cvta.{storage}.u64 %rd1, %rd0;" if generic else "mov.b64 %rd1, %rd0;")


def _space(mnemonic: str) -> str:
    found = re.search(r"\.(global|shared|local|const)\b", mnemonic)
    return found[1] if found else ""


def _hinted(mnemonic: str, operands: str) -> str:
    return f"{POLICY} $ {operands}, %rd7;" if "cache_hint" in mnemonic else f"$ {operands};"


def _access(mnemonic: str, storage: str, note: str = "") -> Iterator[Form]:
    (element,) = types_of(mnemonic)
    length = int(found[1]) if (found := re.search(r"\.v(\d)", mnemonic)) else 1
    loads = mnemonic.startswith("ld")
    kinds = ["bytes"] * 2 if element == "b128" else [element] * length
    names = [f"%d{index}" if loads else f"%a{index + 2}" for index in range(len(kinds))]
    value = names[0] if len(names) == 1 else f"{{{', '.join(names)}}}"
    if element == "b128" and loads:
        code = f".reg .b128 %q; {_hinted(mnemonic, '%q, [%rd1]')} mov.b128 {value}, %q;"
    elif element == "b128":
        code = f".reg .b128 %q; mov.b128 %q, {value}; {_hinted(mnemonic, '[%rd1], %q')}"
    else:
        code = _hinted(mnemonic, f"{value}, [%rd1]" if loads else f"[%rd1], {value}")
    if len(kinds) == 1 and element[0] != "f" and KINDS[element].bits < 64:
        # A wider register is extended or cut, and a second place shows that the offset counts.
        code += _hinted(mnemonic, "%d1, [%rd1+12]" if loads else "[%rd1+12], %a1")
        kinds += ["b64"] if loads else []
    if storage == "const" or ".nc" in mnemonic:
        code = _cell("const", False) + code
        declarations = table(storage, "seeded", _SEEDED)
        return forms(mnemonic, f"{' '.join(kinds)} <- pred", code, cases=32, declarations=declarations)
    code = f"{_cell(storage, not _space(mnemonic))} st.{storage}.v2.b64 [%rd0], {{%a0, %a1}}; {code}"
    if loads:
        return forms(mnemonic, f"{' '.join(kinds)} <- bytes bytes", code, note, cases=32, area=_CELLS)
    code += f"ld.{storage}.v2.b64 {{%d0, %d1}}, [%rd0];"
    return forms(mnemonic, f"b64 b64 <- bytes bytes {' '.join(kinds)}", code, note, cases=64, area=_CELLS)


def _atomic(mnemonic: str, storage: str, note: str = "") -> Iterator[Form]:
    bits = KINDS[types_of(mnemonic)[0]].bits
    old = "%d1, " if mnemonic.startswith("atom") else ""
    swaps = ".cas" in mnemonic
    code = f"""{_cell(storage, not _space(mnemonic))} st.{storage}.b{bits} [%rd0], %a0;
        {_hinted(mnemonic, f"{old}[%rd1], %a1{', %a2' if swaps else ''}")} ld.{storage}.b{bits} %d0, [%rd0];"""
    return forms(mnemonic, "T T <- T T T" if swaps else "T T <- T T", code, note, area=_CELLS)


def _wide_atomics() -> Iterator[Form]:
    for storage in ("global", "shared"):
        for operation, operands in (("exch", "%q1"), ("cas", "%q1, %q2")):
            code = f"""{_cell(storage, False)} .reg .b128 %q<3>; st.{storage}.v2.b64 [%rd0], {{%a0, %a1}};
                mov.b128 %q1, {{%a2, %a3}}; mov.b128 %q2, {{%a4, %a0}}; $ %q0, [%rd1], {operands};
                mov.b128 {{%d0, %d1}}, %q0; ld.{storage}.v2.b64 {{%d2, %d3}}, [%rd0];"""
            signature = "b64 b64 b64 b64 <- bytes bytes bytes bytes bytes"
            yield from forms(f"atom.{storage}.{operation}.b128", signature, code, area=_CELLS)
    contended = {"grid": (3,), "block": (64,), "area": 16}
    pattern = "atom.global.(add.u32|xor.b32|min.s32|max.u32)"
    yield from forms(pattern, "T <- word", "$ %r0, [%area], %a0;", "contended", None, **contended)


def _addresses() -> Iterator[Form]:
    for storage in ("global", "shared", "local", "const"):
        cell, declarations = _cell(storage, True), table("const", "seeded", _SEEDED)
        spaces = "(global|shared|shared::cta|shared::cluster|local|const)"
        for pattern, signature, code in (
            (f"isspacep.{spaces}", "pred <- pred", "$ %d0, %rd1;"),
            (f"cvta.to.{storage}.u64", "b64 <- pred", "add.s64 %rd1, %rd1, 8; $ %rd2, %rd1; sub.s64 %d0, %rd2, %rd0;"),
        ):
            yield from forms(
                pattern, signature, cell + code, f"of {storage}", 32, area=_CELLS, declarations=declarations
            )
    code = f"{_cell('shared', False)} $ %rd2, %rd0; st.b64 [%rd2], %a0; ld.shared.b64 %d0, [%rd0];"
    yield from forms("cvta.shared(|::cta|::cluster).u64", "b64 <- bytes", code)
    code = f"{_cell('shared', True)} $ %rd2, %rd1; st.shared::cluster.b64 [%rd2], %a0; ld.b64 %d0, [%rd1];"
    yield from forms("cvta.to.shared(::cta|::cluster).u64", "b64 <- bytes", code)
    code = "$ %rd0, seeded; ld.u64 %d0, [%rd0+24]; ld.SPACE.u64 %d1, [seeded+40];"
    for space in ("global", "const"):
        seeded = table(space, "seeded", _SEEDED)
        named = code.replace("SPACE", space)
        yield from forms(f"cvta.{space}.u64", "b64 b64 <- pred", named, "of a name", 32, declarations=seeded)
    code = f"""{_cell("shared", False)} cvt.u32.u64 %r0, %rd0; st.shared.b64 [%r0+8], %a0; add.s32 %r0, %r0, 20;
        $ %d0, [%r0+-8];"""
    yield from forms("ld.shared.u32", "T <- bytes", code, "below a short address")
    seeded = table("global", "seeded", _SEEDED)
    yield from forms("ldu.global.(u32|u64)", "T <- pred", "$ %d0, [seeded+8];", cases=32, declarations=seeded)


def all_forms() -> Iterator[Form]:
    for pattern in _ACCESSES:
        for mnemonic in expand(pattern):
            yield from _access(mnemonic, _space(mnemonic) or "global")
    for storage in ("shared", "local"):
        for mnemonic in expand("(ld|st).(s8|u16|u32|u64|v4.u32)"):
            yield from _access(mnemonic, storage, f"in {storage}")
    for pattern in _ATOMICS:
        for mnemonic in expand(pattern):
            typed = mnemonic.replace(".T", ".u32" if ".add" in mnemonic else ".b32")
            yield from _atomic(typed, _space(mnemonic) or "global")
    for mnemonic in expand("(atom.add.u32|atom.add.f32|atom.cas.b64|red.max.s64)"):
        yield from _atomic(mnemonic, "shared", "in shared")
    # A plain add.u32 is wrong on a GPU there, since ptxas takes the lanes' equal addresses for one place.
    for mnemonic in expand("atom.(add.acq_rel.cta.u64|add.f32|exch.acquire.sys.b32|cas.b64|min.s32|or.b32)"):
        yield from (replace(form, is_lenient=True) for form in _atomic(mnemonic, "local", "in local"))
    yield from _wide_atomics()
    yield from _addresses()
    for pattern, operands in _WITHOUT_EFFECT:
        code = f"{_cell('global', False)} st.global.b64 [%rd0], %a0; $ {operands}; ld.global.b64 %d0, [%rd0];"
        yield from forms(pattern, "b64 <- bytes", code, cases=32, area=_CELLS)
