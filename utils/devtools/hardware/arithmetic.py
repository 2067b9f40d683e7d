"""Forms that compute on registers."""

from __future__ import annotations

from collections.abc import Iterator

from devtools.hardware.kernels import Form, Tolerance, expand, forms, types_of
from devtools.hardware.operands import KINDS

_INTEGER = "(s|u)(16|32|64)"
_ANY_INTEGER = "(s|u)(8|16|32|64)"
_BITS = "b(16|32|64)"
_ROUNDED = "(.rn|.rz|.rm|.rp)"
_TO_WHOLE = "(.rni|.rzi|.rmi|.rpi)"
_FLOAT_TEST = "(eq|ne|lt|le|gt|ge|equ|neu|ltu|leu|gtu|geu|num|nan)"

# Each row holds the arguments of `forms`.
_INTEGERS = [
    (f"(add|sub|min|max|mul.lo|mul.hi).{_INTEGER}", "T <- T T"),
    ("(add|sub).sat.s32", "T <- T T"),
    ("(add|min|max).(s|u)16x2", "T <- T T"),
    ("mul.wide.(s|u)(16|32)", "W <- T T"),
    ("mad.wide.(s|u)(16|32)", "W <- T T W"),
    (f"mad.(lo|hi).{_INTEGER}", "T <- T T T"),
    (f"(div|rem).{_INTEGER}", "T <- T nonzero-T"),
    ("(abs|neg).s(16|32|64)", "T <- T"),
    (f"(and|or|xor).{_BITS}", "T <- T T"),
    ("(and|or|xor).pred", "T <- T T"),
    (f"(not|cnot).{_BITS}", "T <- T"),
    ("not.pred", "T <- T"),
    ("(popc|clz).b(32|64)", "u32 <- T"),
    ("brev.b(32|64)", "T <- T"),
    ("bfind(|.shiftamt).(s|u)(32|64)", "u32 <- T"),
    ("(shl.b|shr.b|shr.s|shr.u)(16|32|64)", "T <- T shift"),
    ("shf.(l|r).(clamp|wrap).b32", "T <- word word shift"),
    ("bfe.(s|u)32", "T <- word position position"),
    ("bfe.(s|u)64", "T <- bytes position position"),
    ("bfi.b32", "T <- position position word word", "$ %d0, %a2, %a3, %a0, %a1;"),
    ("bfi.b64", "T <- position position bytes bytes", "$ %d0, %a2, %a3, %a0, %a1;"),
    ("bmsk.(clamp|wrap).b32", "T <- shift shift"),
    ("szext.(clamp|wrap).(s|u)32", "T <- T shift"),
    ("prmt.b32(|.f4e|.b4e|.rc8|.ecl|.ecr|.rc16)", "T <- word word T"),
    *(
        ("lop3.b32", "T <- word word word", f"$ %d0, %a0, %a1, %a2, {rule};", rule)
        for rule in expand("0x(1B|96|E8|CA)")
    ),
]

# One instruction sets the carry flag, the form's uses it, and a last one shows what that left.
_CARRIES = [
    ("(add|sub).cc.(s|u)(32|64)", "T u32 u32 <- T T", "$ %d0, %a0, %a1; addc.u32 %d1, 0, 0; subc.u32 %d2, 0, 0;"),
    ("mad.(lo|hi).cc.(s|u)(32|64)", "T u32 <- T T T", "$ %d0, %a0, %a1, %a2; addc.u32 %d1, 0, 0;"),
    *(
        (
            f"{opcode}(|.cc).(s|u)(32|64)",
            "T u32 <- T T pred T",
            f"selp.u32 %r0, -1, 0, %a2; {first}.cc.u32 %r0, %r0, 1; $ %d0, {operands}; addc.u32 %d1, 0, 0;",
            f"after {first}",
        )
        for opcode, operands in (("(addc|subc)", "%a0, %a1"), ("madc.(lo|hi)", "%a0, %a1, %a3"))
        for first in ("add", "sub")
    ),
]

_COMBINED = "$ %d0|%d1, %a0, %a1, %a2; $ %d2, %a0, %a1, !%a2;"
_CHOICES = [
    (f"setp.(eq|ne|lt|le|gt|ge).{_INTEGER}", "pred <- T T"),
    ("setp.(lo|ls|hi|hs).u(16|32|64)", "pred <- T T"),
    (f"setp.(eq|ne).{_BITS}", "pred <- T T"),
    (f"setp.{_FLOAT_TEST}.(f32|ftz.f32|f64|f16|bf16)", "pred <- T T"),
    ("setp.(eq|lt|geu).(f16x2|ftz.f16x2|bf16x2)", "pred pred <- T T", "$ %d0|%d1, %a0, %a1;"),
    ("setp.lt.(s32|f32)", "pred pred <- T T", "$ %d0|%d1, %a0, %a1;", "with its complement"),
    ("setp.lt.(and|or|xor).(s32|u64|f32|f64)", "pred pred pred <- T T pred", _COMBINED),
    ("set.(eq|ne|lt|le|gt|ge|lo|ls|hi|hs).u32.u32", "F <- T T"),
    (f"set.{_FLOAT_TEST}.u32.f32", "F <- T T"),
    ("set.ne.(s32|f32).(b|s|u)(16|32|64)", "F <- T T"),
    ("set.(lt|geu).(u32|s32|f32).(f64|f32)", "F <- T T", "", "of floats"),
    ("set.lt.ftz.u32.f32", "F <- T T"),
    ("set.(eq|ltu).(u32.f16|u32.f16x2|f16.f16|f16x2.f16x2|u32.bf16|u32.bf16x2|bf16x2.bf16x2)", "F <- T T"),
    ("set.gt.(and|or|xor).u32.s32", "F <- T T pred"),
    ("selp.(b|s|u)(16|32|64)", "T <- T T pred"),
    ("selp.f(32|64)", "T <- T T pred"),
]

_MOVES = [
    ("mov.(b|s|u)(16|32|64)", "T <- T"),
    ("mov.(f32|f64|pred)", "T <- T"),
    ("mov.b32", "T <- b16 b16", "$ %d0, {%a0, %a1};", "packs"),
    ("mov.b64", "T <- word word", "$ %d0, {%a0, %a1};", "packs"),
    ("mov.b64", "T <- b16 b16 b16 b16", "$ %d0, {%a0, %a1, %a2, %a3};", "packs four"),
    ("mov.b32", "b16 b16 <- T", "$ {%d0, %d1}, %a0;", "unpacks"),
    ("mov.b64", "b32 b32 b32 <- T", "$ {%d0, %d1}, %a0; $ {_, %d2}, %a0;", "unpacks"),
    ("mov.b64", "b16 b16 b16 b16 <- T", "$ {%d0, %d1, %d2, %d3}, %a0;", "unpacks four"),
    ("mov.b128", "b64 b64 <- bytes bytes", ".reg .b128 %q; $ %q, {%a0, %a1}; $ {%d1, %d0}, %q;"),
    ("mov.b32", "T T <- pred word", "@%a0 $ %d0, %a1; @!%a0 $ %d1, %a1;", "guarded"),
    ("(add|mul.hi|div|rem|min).(s|u)(16|32|64)", "T T <- T", "$ %d0, %a0, -7; $ %d1, %a0, 0x7F;", "of constants"),
    ("(add|mul).f32", "T T <- T", "$ %d0, %a0, 0fBFC00001; $ %d1, %a0, 0.1;", "of constants"),
    ("(add|mul).f64", "T T <- T", "$ %d0, %a0, 0dBFF8000000000001; $ %d1, %a0, 0.1;", "of constants"),
]

_FLOATS = [
    ("(add|sub|mul)(|.rn|.rz|.rm|.rp)(|.ftz)(|.sat).f32", "T <- T T"),
    ("(add|sub|mul)(|.rn|.rz|.rm|.rp).f64", "T <- T T"),
    (f"fma{_ROUNDED}(|.ftz)(|.sat).f32", "T <- T T T"),
    (f"(fma|mad){_ROUNDED}.f64", "T <- T T T"),
    (f"mad{_ROUNDED}(|.ftz.sat).f32", "T <- T T T"),
    (f"div{_ROUNDED}.(f32|ftz.f32|f64)", "T <- T T"),
    (f"(rcp|sqrt){_ROUNDED}.(f32|ftz.f32|f64)", "T <- T"),
    ("(abs|neg)(|.ftz).(f32|f16|f16x2)", "T <- T"),
    ("(abs|neg).(f64|bf16|bf16x2)", "T <- T"),
    ("(min|max)(|.ftz)(|.NaN).f32", "T <- T T"),
    ("(min|max)(|.NaN).(f16|f16x2|bf16|bf16x2)", "T <- T T"),
    ("(min|max).(f64|ftz.f16)", "T <- T T"),
    ("copysign.f(32|64)", "T <- T T"),
    ("testp.(finite|infinite|number|notanumber|normal|subnormal).f(32|64)", "pred <- T"),
    ("(add|sub|mul)(|.rn|.ftz|.sat).(f16|f16x2)", "T <- T T"),
    ("(add|sub|mul)(|.rn).(bf16|bf16x2)", "T <- T T"),
    ("fma.rn(|.ftz|.sat).(f16|f16x2)", "T <- T T T"),
    ("fma.rn.(bf16|bf16x2)", "T <- T T T"),
]

_CONVERSIONS = [
    (f"cvt{_ROUNDED}.(f16|f32|f64).{_ANY_INTEGER}", "F <- T"),
    (f"cvt{_ROUNDED}.bf16.{_INTEGER}", "F <- T"),
    ("cvt.rn(.ftz|.sat).f32.s32", "F <- T"),
    (f"cvt{_TO_WHOLE}.{_ANY_INTEGER}.(f16|f32|f64)", "F <- T"),
    (f"cvt{_TO_WHOLE}.{_INTEGER}.bf16", "F <- T"),
    (f"cvt{_TO_WHOLE}(.ftz|.sat).(s|u)(32|64).f32", "F <- T"),
    (f"cvt{_TO_WHOLE}.(f16.f16|bf16.bf16|f32.f32|ftz.f32.f32|sat.f32.f32|f64.f64)", "F <- T"),
    (f"cvt{_ROUNDED}.(f16.f32|f16.f64|bf16.f32|bf16.f64|f32.f64|ftz.f32.f64|sat.f32.f64)", "F <- T"),
    ("cvt.rn(.ftz|.sat).f16.f32", "F <- T"),
    ("cvt.rn.(f16.bf16|bf16.f16)", "F <- T"),
    ("cvt(|.ftz|.sat|.ftz.sat).(f32.f16|f32.f32|f64.f32)", "F <- T"),
    ("cvt.(f64.f16|f32.bf16|f64.bf16|f64.f64|sat.f64.f64)", "F <- T"),
    ("cvt.(rn|rz).(f16x2|bf16x2).f32", "F <- T T"),
]

# The bounds are the ISA's, and one rounding more for the emulator's own result.
_SUBNORMAL_STEP = 2.0**-149
_APPROXIMATIONS = [
    ("(rcp|sqrt|rsqrt|ex2).approx(|.ftz).f32", "T <- T", Tolerance("f32", 3 * 2.0**-23, 3 * _SUBNORMAL_STEP)),
    ("lg2.approx(|.ftz).f32", "T <- T", Tolerance("f32", 3 * 2.0**-23, 2.0**-22)),
    ("(sin|cos).approx(|.ftz).f32", "T <- angle", Tolerance("f32", 0, 2.0**-20.3)),
    ("div.(approx|full)(|.ftz).f32", "T <- T T", Tolerance("f32", 3 * 2.0**-23, 3 * _SUBNORMAL_STEP)),
    ("(rcp|rsqrt).approx.ftz.f64", "T <- T", Tolerance("f64", 2.0**-19)),  # 20 bits of fraction
    ("rsqrt.approx.f64", "T <- T", Tolerance("f64", 2.0**-50)),
]


def _integer_conversions() -> Iterator[Form]:
    for mnemonic in expand(f"cvt.{_ANY_INTEGER}.{_ANY_INTEGER}"):
        # Compilers also give it registers that are wider than its types.
        yield from forms(mnemonic, "F b32 b64 <- T bytes", _also_wider(mnemonic), cases=96)
        to, source = types_of(mnemonic)
        spare_bits = KINDS[to].bits - KINDS[source].bits
        always_fits = to == source or (spare_bits > 0 and (to[0], source[0]) != ("u", "s"))
        if not always_fits:
            yield from forms(mnemonic.replace("cvt", "cvt.sat"), "F <- T")


def _also_wider(mnemonic: str) -> str:
    in_32_bits = "" if types_of(mnemonic)[0].endswith("64") else "$ %d1, %a0;"
    return f"$ %d0, %a0; {in_32_bits} $ %d2, %a1;"


def all_forms() -> Iterator[Form]:
    for row in (*_INTEGERS, *_CARRIES, *_CHOICES, *_MOVES, *_FLOATS, *_CONVERSIONS):
        yield from forms(row[0], row[1], "".join(row[2:3]), "".join(row[3:]))
    yield from _integer_conversions()
    # The ISA leaves these to the machine, but a wrong implementation can come to depend on them.
    yield from forms(f"(div|rem).{_INTEGER}", "T <- T T", note="by zero too")
    for pattern, signature, tolerance in _APPROXIMATIONS:
        yield from forms(pattern, signature, cases=64, tolerance=tolerance)
