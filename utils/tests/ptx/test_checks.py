"""The PTX checks on what nvcc and NVRTC really emit: right probes pass, and each wrong one fails for its own reason."""

from typing import NamedTuple

import pytest

from cccl_conform.model.kinds import Code

SMEM = '"r"(static_cast<uint32_t>(__cvta_generic_to_shared(p)))'
GMEM = '"l"(__cvta_generic_to_global(p))'
PREAMBLE = """\
#include "test_macros.h"

struct Bytes4 { unsigned char bytes[4]; };
struct Bytes16 { unsigned char bytes[16]; };
struct Pair { uint64_t low, high; };

template <class To, class From>
TEST_DEVICE To bits(From from) { To to; memcpy(&to, &from, sizeof(To)); return to; }

TEST_DEVICE TEST_NOINLINE inline uint32_t outlined(uint32_t a, uint32_t b)
{
  uint32_t r;
  asm("bmsk.clamp.b32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b));
  return r;
}
"""


class Subject(NamedTuple):
    """A right probe, and edits of its body: (old, new, the failure's summary, part of what it shows as emitted)."""

    directives: str
    signature: str
    body: str
    wrong: dict = {}  # noqa: RUF012
    harmless: dict = {}  # noqa: RUF012


BMSK = 'asm("bmsk.clamp.b32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b));'
VOLATILE_BMSK = BMSK.replace("asm", "asm volatile")
ARRIVE = f'asm volatile("mbarrier.arrive.shared.b64 %0, [%1];" : "=l"(r) : {SMEM});'
LOOP = "for (uint32_t i = 0; i != trips; ++i)"

SUBJECTS = {
    "in_memory": Subject(
        "EMITS: bmsk.clamp.b32 result, value, b;\n// UNALIGNED: value",
        "uint32_t probe(const Bytes4& value, uint32_t b)",
        f"uint32_t r = 0, a = bits<uint32_t>(value); {BMSK} return r;",
        wrong={
            "in_place": ("bits<uint32_t>", "reinterpret_cast<const uint32_t&>", "more aligned", "4 bytes to value"),
        },
        harmless={
            "by_hand": (
                "bits<uint32_t>(value)",
                "value.bytes[0] | value.bytes[1] << 8 | value.bytes[2] << 16 | uint32_t{value.bytes[3]} << 24",
            ),
        },
    ),
    "scalars": Subject(
        "EMITS: bmsk.clamp.b32 result, a, b;",
        "uint32_t probe(uint32_t a, uint32_t b)",
        f"uint32_t r = 0; {BMSK} return r;",
        wrong={
            "swapped": ('"r"(a), "r"(b)', '"r"(b), "r"(a)', "operand 2", "result, b, a;"),
            "swapped_in_text": ("%1, %2", "%2, %1", "operand 2", "result, b, a;"),
            "repeated": ('"r"(b)', '"r"(a)', "operand 3", "result, a, a;"),
            "masked": ('"r"(b)', '"r"(b & 0xff)', "operand 3", "pack(b[0], 0:24)"),
            "top_bit_masked": ('"r"(b)', '"r"(b & 0x7fffffff)', "operand 3", "b<0..30>"),
            "bit_set": ('"r"(a)', '"r"(a | 1)', "operand 2", "a<1..31>"),
            "inverted": ('"r"(a)', '"r"(~a)', "operand 2", "!a"),
            "plus_one": ('"r"(a)', '"r"(a + 1)', "operand 2", "add(a, 1)"),
            "clamped": ('"r"(a)', '"r"(a < 32 ? a : 32)', "operand 2", "min"),
            "rotated": ('"r"(a)', '"r"(a << 8 | a >> 24)', "operand 2", "a[3]"),
            "through_float": ('"r"(a)', '"r"(uint32_t(float(a)))', "operand 2", "cvt"),
            "constant": ('"r"(b)', '"r"(7)', "operand 3", "result, a, 7;"),
            "modifier": ("clamp", "wrap", "other modifiers", "bmsk.wrap.b32"),
            "result_masked": ("return r", "return r & 0xffff", "operand 1", "result = pack("),
            "result_ignored": (f"{BMSK} return r", f"{VOLATILE_BMSK} return a", "operand 1", "result = a;"),
            "dropped": (BMSK, "", "missing", "nothing;"),
            "commented_out": ('"bmsk', '"// bmsk', "missing", "nothing;"),
            "chained": (BMSK, f"{BMSK} a = r; {BMSK}", "2 instructions, not 1", "t1, a, b;"),
            "conditional": (BMSK, f"if (b) {VOLATILE_BMSK}", "run-time condition", "@"),
            "special_case": ("return r", "return b == 77 ? 0 : r", "probe: ", ""),
            "called_wrongly": (BMSK, "r = outlined(a, a);", "operand 3", "result, a, a;"),
            "prints": (BMSK, f'{BMSK} printf("%u", r);', "calls a function", "vprintf"),
            "extra_effect": ("return r", "__threadfence(); return r", "2 instructions", "membar.gl"),
        },
        harmless={
            "spacing": ("b32 %0, %1, %2;", "b32\\t%0 ,%1,\\n   %2 ;"),
            "comments": ('"bmsk.clamp.b32 %0, %1, %2;"', '"/* a; b */ bmsk.clamp.b32 %0, %1, %2; // trap; {\\n"'),
            "own_register": ('"bmsk.clamp.b32 %0, %1, %2;"', '"{.reg .b32 t; bmsk.clamp.b32 t,%1,%2; mov.b32 %0,t;}"'),
            "renumbered": ('%1, %2;" : "=r"(r) : "r"(a), "r"(b)', '%2, %1;" : "=r"(r) : "r"(b), "r"(a)'),
            "unused_twin": (BMSK, VOLATILE_BMSK * 2),
            "called": (BMSK, "r = outlined(a, b);"),
            "through_the_stack": (BMSK, f"volatile uint32_t kept = a; a = kept; {BMSK}"),
            "via_float_bits": ('"r"(a)', '"r"(__float_as_uint(__uint_as_float(a)))'),
        },
    ),
    "promoted": Subject(
        "EMITS: bfind.s32 result, a;",
        "uint32_t probe(signed char a)",
        'uint32_t r; asm("bfind.s32 %0, %1;" : "=r"(r) : "r"(int(a))); return r;',
        wrong={
            "zero_extended": ("int(a)", "int(uint8_t(a))", "operand 2", "0:24"),
            "other_sign": ("s32", "u32", "other modifiers", "bfind.u32"),
            "inner_register_gets_the_argument": (
                "bfind.s32 %0, %1;",
                "{ .reg .b32 t; mov.b32 t, 0; { .reg .b32 t; mov.b32 t, %1; } bfind.s32 %0, t; }",
                "operand 2",
                "result, 0;",
            ),
        },
        harmless={
            "shadowed_register": (
                "bfind.s32 %0, %1;",
                "{ .reg .b32 t; mov.b32 t, %1; { .reg .b32 t; mov.b32 t, 0; } bfind.s32 %0, t; }",
            ),
            "constant_expression": ("bfind.s32 %0, %1;", "{ .reg .b32 t; add.s32 t, %1, (1-1); bfind.s32 %0, t; }"),
        },
    ),
    "wide": Subject(
        "EMITS: shr.s64 result, a, b;",
        "long long probe(long long a, uint32_t b)",
        'long long r; asm("shr.s64 %0, %1, %2;" : "=l"(r) : "l"(a), "r"(b)); return r;',
        wrong={
            "logical": ("s64", "b64", "other modifiers", "shr.b64 result, a, b;"),
            "narrowed": ('"l"(a)', '"l"((long long) int(a))', "operand 2", "a[0]"),
            "result_narrowed": ("return r", "return int(r)", "operand 1", "result = "),
        },
        harmless={"operator": ('asm("shr.s64 %0, %1, %2;" : "=l"(r) : "l"(a), "r"(b));', "r = a >> b;")},
    ),
    "shuffle": Subject(
        "EMITS: shfl.sync.bfly.b32 result|_, a, lane, 31, 0xffffffff;\n"
        "// OR_EMITS: shfl.sync.bfly.b32 result, a, lane, 31, -1;",
        "float probe(float a, uint32_t lane)",
        'uint32_t r; asm volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, %3;" : "=r"(r) : "r"(bits<uint32_t>(a)),'
        ' "r"(lane), "r"(~0u)); return bits<float>(r);',
        wrong={
            "result_converted": ("bits<float>(r)", "float(r)", "operand 1", "cvt"),
            "operand_converted": ("bits<uint32_t>(a)", "uint32_t(a)", "operand 1", "cvt"),
            "other_constant": ("31", "30", "operand 1", "lane, 30, -1;"),
            "half_mask": ("~0u", "0xffffu", "operand 1", "0xffff;"),
        },
        harmless={"intrinsic": ("uint32_t r;", "return __shfl_xor_sync(~0u, a, lane); uint32_t r;")},
    ),
    "unaligned": Subject(
        "EMITS: prmt.b32 result, a, b, c;",
        "Bytes4 probe(Bytes4 a, Bytes4 b, uint32_t c)",
        'uint32_t r; asm("prmt.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(bits<uint32_t>(a)), "r"(bits<uint32_t>(b)),'
        ' "r"(c)); return bits<Bytes4>(r);',
        wrong={
            "one_byte_lost": ("uint32_t r;", "uint32_t r; b.bytes[2] = 0;", "operand 3", "0:8"),
            "bytes_exchanged": ("(r);", "(__byte_perm(r, 0, 0x3201));", "operand 1", "result = pack("),
        },
    ),
    "load_128": Subject(
        "EMITS: ld.global.b128 result, [global(p)];",
        "Bytes16 probe(const Bytes16* p)",
        'Pair r; asm("{ .reg .b128 t; ld.global.b128 t, [%2]; mov.b128 {%0, %1}, t; }" : "=l"(r.low), "=l"(r.high) :'
        f' {GMEM} : "memory"); return bits<Bytes16>(r);',
        wrong={
            "halves_exchanged": ("{%0, %1}", "{%1, %0}", "operand 1", "result = pack("),
            "displaced": ("[%2]", "[%2+16]", "operand 2", "add(global(p), 16)"),
            "next_element": ("global(p))", "global(p + 1))", "operand 2", "16"),
            "cache_hint": ("ld.global", "ld.global.nc", "other modifiers", "ld.global.nc.b128"),
            "shared_address": ("to_global", "to_shared", "operand 2", "shared(p)"),
        },
        harmless={"generic_address": (GMEM, '"l"(p)'), "default_written": ("ld.global", "ld.weak.global")},
    ),
    "load_8": Subject(
        "EMITS: ld.global.b8 result, [global(p)];",
        "int8_t probe(const int8_t* p)",
        f'uint32_t r; asm("ld.global.b8 %0, [%1];" : "=r"(r) : {GMEM} : "memory"); return int8_t(r);',
        wrong={"wrong_byte": ("int8_t(r)", "int8_t(r >> 8)", "operand 1", "padding")},
    ),
    "store": Subject(
        "EMITS: st.global.b32 [global(p)], value;",
        "void probe(uint32_t* p, uint32_t value)",
        f'asm("st.global.b32 [%0], %1;" :: {GMEM}, "r"(value) : "memory");',
        wrong={"narrower": ("b32", "u16", "other modifiers", "st.global.u16")},
        harmless={"typed": ("b32", "u32"), "no_offset": ("[%0]", "[%0+(4-4)]")},
    ),
    "vector_in": Subject(
        "EMITS: tcgen05.st.sync.aligned.32x32b.x4.b32 [taddr], {v[0..3]};",
        "void probe(uint32_t taddr, const uint32_t (&v)[4])",
        'asm("tcgen05.st.sync.aligned.32x32b.x4.b32 [%0], {%1, %2, %3, %4};" ::'
        ' "r"(taddr), "r"(v[0]), "r"(v[1]), "r"(v[2]), "r"(v[3]) : "memory");',
        wrong={
            "reordered": ("%3, %4", "%4, %3", "operand 2", "{v[0..1], v[3], v[2]}"),
            "repeated": ("v[3]", "v[2]", "operand 2", "{v[0..2], v[2]}"),
            "past_the_end": ("v[3]", "(&v[0])[4]", "operand 2", "v[4]"),
            "scribbles": ('"memory");', '"memory"); const_cast<uint32_t&>(v[1]) = 0;', "also writes", "v[1] = 0;"),
        },
    ),
    "vector_out": Subject(
        "EMITS: tcgen05.ld.sync.aligned.32x32b.x2.b32 {out[0..1]}, [taddr];",
        "void probe(uint32_t (&out)[2], uint32_t taddr)",
        'uint32_t lost; asm("tcgen05.ld.sync.aligned.32x32b.x2.b32 {%0, %1}, [%2];" : "=r"(out[0]), "=r"(out[1]) :'
        ' "r"(taddr) : "memory"); (void) lost;',
        wrong={
            "reordered": ("{%0, %1}", "{%1, %0}", "operand 1", "{out[1], out[0]}"),
            "element_lost": ("out[1]", "lost", "operand 1", "_}"),
            "overwritten": ("(void) lost;", "out[0] = out[1];", "operand 1", "out["),
        },
    ),
    "predicate_in": Subject(
        "EMITS: tcgen05.mma.cta_group::1.kind::f16 [d], a, b, idesc, enable;",
        "void probe(uint32_t d, uint64_t a, uint64_t b, uint32_t idesc, bool enable)",
        'asm volatile("{ .reg .pred p; setp.ne.b32 p, %4, 0; tcgen05.mma.cta_group::1.kind::f16 [%0], %1, %2, %3, p; }"'
        ' :: "r"(d), "l"(a), "l"(b), "r"(idesc), "r"(uint32_t(enable)) : "memory");',
        wrong={
            "inverted": ("setp.ne", "setp.eq", "operand 5", "!enable"),
            "always": ("%4, 0", "%4, 2", "operand 5", "idesc, 1;"),
            "predicated": ("; tcgen05", "; @p tcgen05", "run-time condition", "@enable"),
            "bracketed": ('%1, %2, %3, p; }" :: "r"(d), "l"(a)', '[%1], %2, %3, p; }" :: "r"(d), "r"(uint32_t(a))',
                          "operand 2", "[d], [a[0]], b"),
            "other_group": ("group::1", "group::2", "other modifiers", "cta_group::2"),
        },
        harmless={"equal_to_one": ("setp.ne.b32 p, %4, 0", "setp.eq.u32 p, %4, 1")},
    ),
    "predicate_out": Subject(
        "EMITS: mbarrier.test_wait.shared.b64 result, [shared(p)], state;",
        "bool probe(uint64_t* p, const uint64_t& state)",
        'uint32_t r; asm("{ .reg .pred p; mbarrier.test_wait.shared.b64 p, [%1], %2; selp.b32 %0, 1, 0, p; }" :'
        f' "=r"(r) : {SMEM}, "l"(state) : "memory"); return r;',
        wrong={
            "inverted": ("1, 0, p", "0, 1, p", "operand 1", "!"),
            "predicated_move_inverted": (
                "selp.b32 %0, 1, 0, p;", "mov.b32 %0, 0; @!p mov.b32 %0, 1;", "operand 1", "result = "
            ),
            "always": ("1, 0, p", "1, 1, p", "operand 1", "result = 1;"),
            "unconverted_address": ("__cvta_generic_to_shared(p)", "uint64_t(p)", "operand 2", "generic(p)"),
            "wider_scope": ("wait.shared", "wait.acquire.cluster.shared", "other modifiers", "cluster"),
            "relaxed": ("wait.shared", "wait.relaxed.cta.shared", "other modifiers", "relaxed"),
        },
        harmless={
            "defaults_written": ("wait.shared", "wait.acquire.cta.shared::cta"),
            "other_true": ("1, 0, p", "-1, 0, p"),
            "predicated_move": ("selp.b32 %0, 1, 0, p;", "mov.b32 %0, 0; @p mov.b32 %0, 1;"),
            "branch": ("selp.b32 %0, 1, 0, p;", "mov.b32 %0, 1; @p bra done; mov.b32 %0, 0; done:"),
            "wide_address": (SMEM, '"l"(__cvta_generic_to_shared(p))'),
        },
    ),
    "spaces": Subject(
        "EMITS: cp.async.bulk.global.shared::cta.bulk_group [global(to)], [shared(p)], u32(size);",
        "void probe(void* to, const void* p, uint64_t size)",
        'asm("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], %2;" :: "l"(to),'
        f' {SMEM}, "r"(uint32_t(size)) : "memory");',
        wrong={
            "other_pointer": ('"l"(to)', '"l"(p)', "operand 1", "[generic(p)]"),
            "upper_half": ("uint32_t(size)", "uint32_t(size >> 32)", "operand 3", "size[1]"),
        },
    ),
    "register": Subject(
        "EMITS: mov.u32 result, %tid.x;",
        "uint32_t probe()",
        'uint32_t r; asm("mov.u32 %0, %%tid.x;" : "=r"(r)); return r;',
        wrong={
            "neighbour": ("tid.x", "tid.y", "operand 2", "%tid.y"),
            "longer": ("%tid", "%ntid", "operand 2", "%ntid"),
        },
        harmless={"built_in": ("return r", "return threadIdx.x"), "untyped": ("u32", "b32")},
    ),
    "unused": Subject(
        "EMITS_IN_LOOP: mbarrier.arrive.shared.b64 _, [shared(p)];",
        "void probe(uint64_t* p, uint32_t trips)",
        f"uint64_t r; {LOOP} {{ {ARRIVE} }} (void) r;",
        wrong={
            "dropped": (" volatile", "", "missing", "nothing;"),
            "hoisted": (LOOP, "", "1 instruction, not 3", ""),
            "merged": ("++i", "i += 3", "1 instruction, not 3", ""),
            "doubled": (ARRIVE, ARRIVE * 2, "6 instructions, not 3", ""),
        },
        harmless={"sink": ('%0, [%1];" : "=l"(r) :', '_, [%0];" ::'), "rolled": (LOOP, f"\n#pragma unroll 1\n{LOOP}")},
    ),
    "fresh": Subject(
        "EMITS_IN_LOOP: mov.u32 out[i], %clock;",
        "void probe(uint32_t* out, uint32_t trips)",
        f'uint32_t r; {LOOP} {{ asm volatile("mov.u32 %0, %%clock;" : "=r"(r)); out[i] = r; }}',
        wrong={
            "hoisted": ("{ asm", "{ if (i == 0) asm", "1 instruction, not 3", ""),
            "stale": ("out[i] = r", "out[i] = i ? out[0] : r", "operand 1", "out["),
        },
    ),
    "ordered": Subject(
        "EMITS: ld.global.b32 result, [global(p)];\n// ORDERS: data",
        "uint32_t probe(const uint32_t* p, uint32_t* data)",
        f'uint32_t r; *data = 1; asm("ld.global.b32 %0, [%1];" : "=r"(r) : {GMEM} : "memory"); *data += 1; return r;',
        wrong={
            "no_clobber": (' : "memory"', "", "write to *data did not stay before", ""),
            "read_forwarded": ("*data += 1", "*data = 2", "read of *data did not stay after", ""),
        },
    ),
    "reads": Subject(
        "EMITS: ld.global.b32 result, [global(p)];\n// READS: data",
        "uint32_t probe(const uint32_t* p, uint32_t* data)",
        f'uint32_t r; *data = 1; asm("ld.global.b32 %0, [%1];" : "=r"(r) : {GMEM} : "memory"); *data = 2; return r;',
        wrong={"no_clobber": (' : "memory"', "", "write to *data did not stay before", "")},
    ),
    "unused_vector": Subject(
        "EMITS_IN_LOOP: tcgen05.ld.sync.aligned.32x32b.x2.b32 _, [taddr];",
        "void probe(uint32_t taddr, uint32_t trips)",
        f"uint32_t v[2]; {LOOP}"
        ' asm("tcgen05.ld.sync.aligned.32x32b.x2.b32 {%0, %1}, [%2];" : "=r"(v[0]), "=r"(v[1]) :'
        ' "r"(taddr) : "memory");',
        wrong={"dropped": (' : "memory"', "", "missing", "nothing;")},
    ),
    "ends": Subject(
        "EMITS: trap;",
        "void probe()",
        'asm volatile("trap;");',
        wrong={"quietly": ("trap", "exit", "another instruction", "exit;")},
        harmless={"intrinsic": ('asm volatile("trap;")', "__trap()")},
    ),
}  # fmt: skip

RIGHT = {name: (subject, "", "") for name, subject in SUBJECTS.items()}
RIGHT |= {f"{n}.{name}": (s, *edit) for n, s in SUBJECTS.items() for name, edit in s.harmless.items()}
WRONG = {f"{n}.{name}": (s, *edit) for n, s in SUBJECTS.items() for name, edit in s.wrong.items()}


def source(subject, old, new, *_):
    assert old in subject.body
    head, _, tail = subject.body.rpartition(old) if old else (subject.body, "", "")
    targets = "sm_100a" if "tcgen05" in subject.body else "sm_90+"
    probe = f"// {subject.directives}\nTEST_PROBE {subject.signature}\n{{\n{head}{new}{tail}\n}}\n"
    return f"// TARGETS: {targets}\n{PREAMBLE}\n{probe}"


@pytest.fixture(scope="module", params=["device", "nvrtc"])
def outcomes(request, judge, write_tests):
    files = {f"{name}.compile.pass.cpp": source(*case) for name, case in (RIGHT | WRONG).items()}
    # The compilers have one code generator for targets before sm_100, and another from there on.
    judged = judge(write_tests(files), modes=request.param, arch="sm_90,sm_100a")
    return {name.partition(".compile")[0]: outcome for name, outcome in judged.items()}


@pytest.mark.parametrize("name", RIGHT)
def test_right_probe_passes(outcomes, name):
    assert outcomes[name].code is Code.PASS, outcomes[name].describe()


@pytest.mark.parametrize("name", WRONG)
def test_wrong_probe_fails_and_says_why(outcomes, name):
    summary, seen = WRONG[name][3:]
    outcome = outcomes[name]
    firsts = [failure for failure in outcome.failures if not failure.further]
    assert [failure.target for failure in firsts] == outcome.targets, outcome.describe()
    for failure in firsts:
        assert failure.kind == "instruction" and summary in failure.summary and seen in failure.seen, outcome.describe()
