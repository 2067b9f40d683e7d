"""The three answers of a probe's check, and the failures of a refuted one, on PTX that is written out here."""

import pytest

from cccl_conform.model.answers import Holds, Refuted, Undecided
from cccl_conform.ptx.checking import check_probe
from cccl_conform.ptx.module import Module
from cccl_conform.ptx.probes import parse_probes

SIGNATURE = "uint32_t probe(uint32_t a, uint32_t b, bool flag, uint64_t* p, const Bytes& v, const Bytes& w)"
MODULE = """\
.func (.param .b32 out) same(.param .b32 in)
{ .reg .b32 a; ld.param.b32 a, [in]; st.param.b32 [out], a; ret; }
.func (.param .b32 out) probe(.param .b32 pa, .param .b32 pb, .param .b32 pf, .param .b64 pp, .param .b64 pv,
  .param .b64 pw)
{
  .reg .b32 a, b, flag, r, s, t, %r<4>; .reg .b64 p, v, w, d, e; .reg .b16 h, k; .reg .pred on, q, u; .reg .f32 f;
  ld.param.b32 a, [pa]; ld.param.b32 b, [pb]; ld.param.u8 flag, [pf]; setp.ne.b32 on, flag, 0;
  ld.param.b64 p, [pp]; ld.param.b64 v, [pv]; ld.param.b64 w, [pw]; cvta.to.shared.u64 d, p; cvt.u32.u64 s, d;
  BODY
  st.param.b32 [out], r;
  ret;
}
"""
BMSK = "bmsk.clamp.b32 result, a, b;"
MMA = "tcgen05.mma.cta_group::1.kind::f16"
CALL = "{ .param .b32 x; .param .b32 y; st.param.b32 [x], %s; call.uni (y), %s, (x); ld.param.b32 t, [y]; }"


def check(directive, body):
    [probe] = parse_probes(f"// EMITS: {directive}\nTEST_PROBE {SIGNATURE}")
    functions = Module(MODULE.replace("BODY", body)).functions
    return check_probe(probe, functions["probe"].text, functions)


def with_operand(code):
    """The answer when `code` leaves in t what should be the argument a."""
    return check(BMSK, f"{code} bmsk.clamp.b32 r, t, b;")


@pytest.mark.parametrize(
    "code",
    [
        "mov.b32 t, a; { .reg .b32 t; mov.b32 t, b; }",
        "{ mov.b32 t, a; .reg .b32 t; mov.b32 t, b; }",
        "{ .reg .b32 %r<2>; mov.b32 %r3, a; mov.b32 %r1, b; } mov.b32 t, %r3;",
        "mov.b32 %r1, a; { .reg .b32 %r<2>; mov.b32 %r1, b; } mov.b32 t, %r1;",
        "{ .reg .b64 t; mov.b64 t, 0; } mov.b32 t, a;",
        "{ bra end; trap; end: } mov.b32 t, a; { bra end; trap; end: }",
        "{ .reg .v2 .b32 x; mov.v2.b32 x, {b, a}; mov.b32 t, x.y; }",
        "mov.b32 {h, k}, a; mov.b32 t, {h, k};",
        "mov.b64 e, {b, a}; mov.b64 {_, t}, e;",
        "cvt.s64.s32 e, a; cvt.u32.u64 t, e;",
        "xor.b32 t, a, (2|1)^3;",
        "xor.b32 t, a, b; xor.b32 t, b, t;",
        "add.s32 t, a, b; sub.s32 t, t, b;",
        "neg.s32 t, a; neg.s32 t, t;",
        "mad.lo.s32 t, 1, a, 0;",
        "brev.b32 t, a; brev.b32 t, t;",
        "lop3.b32 t, b, a, flag, 0xcc;",
        "popc.b32 %r1, b; shl.b32 %r2, a, b; bmsk.wrap.b32 %r3, b, a; mov.b32 t, a;",
        "@on mov.b32 t, a; @!on mov.b32 t, a;",
        "setp.lt.u32 q, a, b; setp.ge.u32 u, a, b; @q mov.b32 t, a; @u mov.b32 t, a;",
        "setp.eq.u32 q, a, 7; mov.b32 t, a; @q mov.b32 t, 7;",
        "setp.eq.or.u32 q|u, flag, 0, on; selp.b32 t, a, b, q;",
        "{ .local .b32 x; st.local.b32 [x], a; ld.volatile.local.b32 t, [x+0]; }",
        CALL % ("a", "same"),
    ],
)
def test_equivalent_code_holds(code):
    assert with_operand(code) == Holds()


@pytest.mark.parametrize(
    "code",
    [
        "mov.b32 t, 0; { .reg .b32 t; mov.b32 t, a; }",
        "mov.b32 %r1, b; { .reg .b32 %r<2>; mov.b32 %r1, a; } mov.b32 t, %r1;",
        "mov.b32 t, b; { bra end; mov.b32 t, a; end: } bra over; end: mov.b32 t, a; over:",
        "mov.b32 {h, k}, a; mov.b32 t, {k, h};",
        "add.s32 t, a, (2-1);",
        "add.s32 t, a, b; sub.s32 t, t, a;",
        "popc.b32 t, a;",
        "@on mov.b32 t, a;",
        "setp.eq.u32 q, a, 123456789; mov.b32 t, a; @q mov.b32 t, 0;",
        "setp.eq.u32 q, a, b; selp.b32 t, 0, a, q;",
        "setp.lt.u32 q, a, b; setp.ge.s32 u, a, b; @q mov.b32 t, a; @u mov.b32 t, a;",
        "cvt.rn.f32.u32 f, a; cvt.rzi.u32.f32 t, f;",
        "mov.u32 %r1, %laneid; setp.eq.u32 q, %r1, 0; @q ret; mov.b32 t, a;",
        "mov.b32 t, a; setp.eq.u32 q, b, 0; @q trap;",
        pytest.param(
            "mov.b32 t, a; again: membar.gl; add.s32 b, b, 1; setp.ne.u32 q, b, 0; @q bra again;",
            marks=pytest.mark.slow,
        ),
        CALL % ("b", "same"),
    ],
)
def test_wrong_code_is_refuted(code):
    assert isinstance(with_operand(code), Refuted)


@pytest.mark.parametrize(
    "code",
    [
        "min.u32 %r1, a, b; max.u32 t, %r1, a;",
        "mul.lo.u32 t, a, 3; mul.lo.u32 t, t, 0xaaaaaaab;",
        "mul24.lo.u32 t, a, b;",
        "setp.lt.u32 q, a, 5; setp.gt.u32 u, a, 9; mov.b32 t, a; @!q bra end; @u trap; end:",
        "mov.u32 %r1, %nwarpid; setp.eq.u32 q, %r1, 0; @q trap; mov.b32 t, a;",
        "ld.const.b32 t, [table];",
        "{ .local .b32 x[2]; cvt.u64.u32 e, b; st.local.b32 [e], a; ld.local.b32 t, [x]; }",
        "mov.b32 t, 0; again: add.s32 t, t, 1; setp.ne.u32 q, t, a; @q bra again;",
        "mov.f32 f, 1.5; mov.b32 t, a;",
        CALL % ("a", "e"),
    ],
)
def test_what_cannot_be_followed_is_undecided(code):
    answer = with_operand(code)
    assert isinstance(answer, Undecided) and answer.reason.startswith("probe: its PTX cannot be followed")


@pytest.mark.parametrize(
    ("directive", "right", "wrong"),
    [
        (BMSK, "@on bmsk.clamp.b32 r, a, b; @!on bmsk.clamp.b32 r, a, b;", ("@!on bmsk.clamp", "@!on bmsk.wrap")),
        ("mbarrier.arrive.shared.b64 _, [shared(p)];", "mbarrier.arrive.shared.b64 _, [s], 1;", (", 1", ", 2")),
        ("mbarrier.inval.b64 [generic(p)];", "cvt.u64.u32 e, s; cvta.shared.u64 e, e; mbarrier.inval.b64 [e];",
         ("cvta.shared.u64 e, e;", "")),
        (f"{MMA} [a], u64(b), flag, 0;", f"cvt.u64.u32 e, b; {MMA} [a], e, on;", (", on", ", on, 1")),
        (f"{MMA} [a], flag;", f"mov.b32 t, 0; {MMA} [a], {{t, t}}, on;", ("{t, t}", "{t, b}")),
        ("st.global.b64 [global(p)], u64(a);", "mov.b32 t, 0; st.global.v2.u32 [p], {a, t};", ("a, t", "t, a")),
        ("ld.global.b32 result, [global(p)];", "ld.global.v2.u16 {h, k}, [p]; mov.b32 r, {h, k};", ("r, {h", "r, {k")),
        ("mov.u32 result, %tid.y;", "mov.v4.u32 {t, r, _, _}, %tid;", ("t, r", "r, t")),
        ("mov.u32 result, %laneid;", "cvt.u64.u32 e, %laneid; cvt.u32.u64 r, e;", ("lane", "warp")),
        ("x.get_first_ctaid::y.b32 result, a;", "x.get_first_ctaid.v4.b32 {t, r, _, _}, a;", ("t, r", "r, t")),
    ],
)  # fmt: skip
def test_other_ways_to_write_an_instruction(directive, right, wrong):
    assert check(directive, right) == Holds()
    assert wrong[0] in right and isinstance(check(directive, right.replace(*wrong)), Refuted)


def parts(answer):
    return [(each.further, each.summary.removeprefix("probe: "), each.expected, each.seen) for each in answer.failures]


def test_each_mistake_is_a_failure_and_only_the_first_shows_the_whole():
    body = "bmsk.wrap.b32 t, b, a; not.b32 r, t; ld.u32 t, [v]; ld.u16 h, [w]; st.u32 [p], a;"
    answer = check(f"{BMSK}\n// UNALIGNED: v, w", body)
    misaligned = "it accesses an operand as if it were more aligned than its type, which faults on a GPU"
    whole = "bmsk.wrap.b32 t1, b, a; result = !t1; *p = a;"
    assert parts(answer) == [
        (False, "it is another instruction, or has other modifiers", BMSK, whole),
        (True, "operand 1 is wrong", "result", "t1; result = !t1; *p = a;"),
        (True, "operand 2 is wrong", "a", "b"),
        (True, "operand 3 is wrong", "b", "a"),
        (True, "it also writes through p", BMSK, whole),
        (True, misaligned, "accesses of single bytes to v", "an access of 4 bytes to v"),
        (True, misaligned, "accesses of single bytes to w", "an access of 2 bytes to w"),
    ]
    assert [bool(each.symptom) for each in answer.failures] == [True] + [False] * 6
    assert all(each.gist in each.summary for each in answer.failures)


def test_operands_are_compared_though_the_count_is_wrong():
    assert [part[1] for part in parts(check(BMSK, "membar.gl; bmsk.clamp.b32 r, a, a;"))] == [
        "it executes 2 instructions, not 1",
        "operand 3 is wrong",
    ]


def test_a_conditional_instruction_says_so_first():
    first, *others = parts(check(BMSK, "@on bmsk.clamp.b32 r, a, a;"))
    assert first[1] == "what it executes depends on a run-time condition" and first[3].startswith("@flag bmsk")
    assert [part[1] for part in others] == ["the instruction is missing if !flag", "operand 3 is wrong if flag"]


def test_a_harmless_branch_does_not_change_the_text_of_a_failure():
    wrong = "bmsk.clamp.b32 r, a, a;"
    assert parts(check(BMSK, f"@on mov.b32 t, 1; {wrong}")) == parts(check(BMSK, wrong))


def test_a_certain_mistake_is_reported_beside_a_doubt():
    answer = check(BMSK, "mul24.lo.u32 t, a, 1; bmsk.clamp.b32 r, t, a;")
    assert [part[1:] for part in parts(answer)[1:]] == [("operand 3 is wrong", "b", "a")]
