"""The check of builds with -G or assertions, on PTX that is written out here."""

import pytest

from cccl_conform.model.answers import Holds, Refuted, Undecided
from cccl_conform.ptx.checking import check_probe, without_repeats
from cccl_conform.ptx.module import Module
from cccl_conform.ptx.presence import STOPS, check_presence
from cccl_conform.ptx.probes import parse_probes

SIGNATURE = "TEST_PROBE uint32_t probe(uint32_t a, uint64_t* p)"
# The probe calls a wrapper, and passes it 2 as its tag.
MODULE = """\
.func (.param .b32 out) wrapper(.param .b32 pt, .param .b32 pa, .param .b64 pp)
{
  .reg .b32 tag, a, r, s, t; .reg .b64 p, g, d; .reg .pred q;
  ld.param.b32 tag, [pt]; ld.param.b32 a, [pa]; ld.param.b64 p, [pp];
  cvta.to.global.u64 g, p; cvta.to.shared.u64 d, p; cvt.u32.u64 s, d;
  BODY
  st.param.b32 [out], r;
  ret;
}
.func (.param .b32 out) probe(.param .b32 pa, .param .b64 pp)
{
  .reg .b32 a; .reg .b64 p; .param .b32 x, y, r; .param .b64 z;
  ld.param.b32 a, [pa]; ld.param.b64 p, [pp]; st.param.b32 [x], 2; st.param.b32 [y], a; st.param.b64 [z], p;
  call.uni (r), wrapper, (x, y, z);
  ld.param.b32 a, [r]; st.param.b32 [out], a;
  ret;
}
"""
FENCE = "fence.sc.gpu;"
LOAD = "ld.global.b32 result, [global(p)];", "ld.global.b32 r, [g];"
SHUFFLE = "shfl.sync.up.b32 result, a, a, 0, -1;", "shfl.sync.up.b32 r, a, a, 0, -1;"
OWN = "mbarrier.inval.shared.b64 [shared(p)];", "mbarrier.inval.shared.b64 [s];"
REMOTE = "mbarrier.arrive.shared::cluster.b64 _, [shared(p)];", "mbarrier.arrive.shared::cluster.b64 _, [s];"
COPY = tuple(f"cp.async.bulk.shared::cluster.shared::cta [{at}], [{at}], a;" for at in ("shared(p)", "s"))
ASSERT_Q = "@!q call.uni __assertfail, ();"
PRINT = "{ .param .b32 n; .param .b64 f, v; call.uni (n), vprintf, (f, v); }"


def answer_of(directive, body, check=check_presence):
    [probe] = parse_probes(f"// EMITS: {directive}\n{SIGNATURE}")
    functions = Module(MODULE.replace("BODY", body)).functions
    return check(probe, functions["probe"].text, functions)


def after(form, code):
    directive, instruction = form
    return answer_of(directive, f"{code} {instruction}")


@pytest.mark.parametrize(
    ("form", "code"),
    [
        ((FENCE, "membar.gl;"), ""),
        ((FENCE, FENCE), "setp.eq.s32 q, tag, 1; @q fence.sc.cta;"),
        ((FENCE, FENCE), f"setp.eq.s32 q, tag, 2; {ASSERT_Q}"),
        ((FENCE, FENCE), f"setp.lt.u32 q, a, 32; @q bra legal; {PRINT} trap; legal:"),
        ((FENCE, FENCE), f"bar.warp.sync -1; activemask.b32 t; match.all.sync.b32 t|q, a, t; {ASSERT_Q}"),
        (("trap;", "trap;"), ""),
        (LOAD, "mov.u64 d, a_tag; ld.global.b32 t, [d]; ld.global.nc.u8 t, [a_tag+1];"),
        (LOAD, f"isspacep.global q, p; {ASSERT_Q} setp.ne.u64 q, p, 0; {ASSERT_Q}"),
        (SHUFFLE, f"shfl.sync.idx.b32 t, a, 0, 31, -1; setp.eq.u32 q, t, a; {ASSERT_Q}"),
        (SHUFFLE, "min.u32 t, a, tag; max.u32 a, t, a;"),
        (OWN, f"isspacep.shared q, p; {ASSERT_Q} and.b32 t, s, 7; setp.eq.u32 q, t, 0; {ASSERT_Q}"),
        (REMOTE, f"isspacep.shared::cluster q, p; {ASSERT_Q}"),
        (COPY, f"isspacep.shared q, p; {ASSERT_Q}"),
        (COPY, f"isspacep.shared q, p; not.pred q, q; {ASSERT_Q}"),
        (("mov.u32 result, %smid;", "mov.u32 r, %smid;"), f"mov.u32 t, %laneid; setp.lt.u32 q, t, 32; {ASSERT_Q}"),
    ],
)
def test_what_assertions_and_unoptimised_code_add_is_accepted(form, code):
    assert after(form, code) == Holds()


@pytest.mark.parametrize(
    ("form", "code"),
    [
        ((FENCE, FENCE), "call.uni __assertfail, ();"),
        ((FENCE, f"{FENCE} trap;"), PRINT),
        ((FENCE, FENCE), f"setp.eq.s32 q, tag, 1; {ASSERT_Q}"),
        ((FENCE, FENCE), f"setp.lt.u32 q, a, 32; {ASSERT_Q} setp.ge.u32 q, a, 32; {ASSERT_Q}"),
        (("trap;", "trap;"), "call.uni __assertfail, ();"),
        (LOAD, f"isspacep.shared q, p; {ASSERT_Q}"),
        (LOAD, f"setp.eq.u64 q, p, 0; {ASSERT_Q}"),
        (OWN, f"isspacep.global q, p; {ASSERT_Q}"),
        (OWN, f"and.b32 t, s, 7; setp.ne.u32 q, t, 0; {ASSERT_Q}"),
        (REMOTE, f"isspacep.shared q, p; {ASSERT_Q}"),
        (COPY, f"isspacep.global q, p; {ASSERT_Q}"),
    ],
)
def test_a_stop_that_a_legal_call_cannot_avoid_is_refuted(form, code):
    assert [failure.gist for failure in after(form, code).failures] == [STOPS]


@pytest.mark.parametrize(
    ("directive", "body"),
    [
        (FENCE, ""),
        (FENCE, "fence.sc.cta;"),
        (FENCE, f"{FENCE} fence.sc.cta;"),
        (FENCE, "setp.eq.s32 q, tag, 2; @q fence.sc.cta; @!q fence.sc.gpu;"),
        (FENCE, "bar.sync 0;"),
        (OWN[0], "mbarrier.inval.shared.b64 [s+8];"),
        (LOAD[0], "ld.global.nc.b32 r, [g];"),
        ("shr.s32 result, a, a;", "shr.u32 r, a, a;"),
        ("mov.u32 result, %smid;", "mov.u32 r, %nsmid;"),
    ],
)
def test_a_mistake_is_reported_as_in_an_optimised_build_whatever_is_asserted(directive, body):
    asserted = (
        f"activemask.b32 t; setp.ne.u32 q, t, a; {ASSERT_Q} isspacep.local q, p; @q trap; "
        if "(p)" in directive
        else f"activemask.b32 t; setp.ne.u32 q, t, a; {ASSERT_Q} "
    )
    plain, debug = (
        answer_of(directive, body, check_probe).failures[0],
        answer_of(directive, asserted + body).failures[0],
    )
    assert (debug.summary, debug.gist, debug.symptom) == (plain.summary, plain.gist, plain.symptom)
    assert debug.seen.partition(";")[0] == plain.seen.partition(";")[0]


def test_an_instruction_that_some_arguments_skip_is_refuted():
    assert isinstance(answer_of(FENCE, f"setp.eq.u32 q, a, 7; @!q {FENCE}"), Refuted)


@pytest.mark.parametrize(
    "body",
    [
        f"call.uni elsewhere, (); {FENCE}",
        f"ld.global.b32 t, [a_tag]; setp.eq.u32 q, t, 1; @q {FENCE} @!q fence.sc.cta;",
    ],
)
def test_what_cannot_be_followed_is_undecided(body):
    assert isinstance(answer_of(FENCE, body), Undecided)


def test_a_probe_that_varies_a_call_reports_only_new_mistakes():
    [first] = parse_probes(f"// EMITS: {FENCE}\n{SIGNATURE}")
    [varied] = parse_probes(f"// EMITS: {FENCE}\n// VARIES:\n{SIGNATURE}")
    other, missing = answer_of(FENCE, "fence.sc.cta;"), answer_of(FENCE, "")
    assert list(without_repeats([(first, other), (varied, other), (varied, missing)])) == [other, missing]
    assert list(without_repeats([(first, Holds()), (varied, other), (first, other)])) == [Holds(), other, other]
