"""The parsers of PTX and of probe directives: what they read, what they refuse, and that no text crashes them."""

import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cccl_conform.base.errors import MalformedTest
from cccl_conform.model.answers import Holds, Refuted
from cccl_conform.ptx import expressions
from cccl_conform.ptx.checking import check_probe
from cccl_conform.ptx.mnemonics import canonical, spellings
from cccl_conform.ptx.probes import parse_probes
from cccl_conform.ptx.signature import ValueType, parse_signature
from cccl_conform.ptx.syntax import Group, UnreadablePtx, join_group, parse_instruction, parse_integer, parse_operands

SOURCE = """\
// EMITS: mbarrier.test_wait{.acquire}.shared.(b64|u64) result|*seen,
//          [shared(bar)], {v[0..1]}, u32(n), 4;
// OR_EMITS: trap;
TEST_PROBE bool probe(uint64_t* bar, const uint32_t (&v)[2],
                      long long n, bool* seen)
{
}
"""
PTX = """\
.func (.param .b32 func_retval0) probe(.param .b64 bar, .param .b64 v, .param .b64 n, .param .b64 seen)
{
  .reg .b16 %rs<3>; .reg .b32 %r<9>; .reg .b64 %rd<9>; .local .align 8 .b8 depot[8];
  ld.param.u64 %rd1, [bar]; ld.param.u64 %rd2, [v]; ld.param.u64 %rd3, [n]; ld.param.u64 %rd4, [seen];
  cvta.to.shared.u64 %rd5, %rd1; cvt.u32.u64 %r1, %rd5; ld.v2.u32 {%r2, %r3}, [%rd2+0];
  mov.u64 %rd6, depot; st.local.u64 [%rd6], %rd3; ld.local.u32 %r4, [%rd6];
  shl.b32 %r7, %r4, 0; prmt.b32 %r4, %r7, 0, 0x3210; bfe.u32 %r4, %r4, 0, 32; bra.uni $L1;
$L1:
  { .reg .pred p, q; mbarrier.test_wait.shared.b64 p|q, [%r1], {%r2, %r3}, %r4, 4;
    selp.b32 %r5, 1, 0, p; selp.u16 %rs1, 1, 0, q; }
  st.u8 [%rd4], %rs1; st.param.b32 [func_retval0+0], %r5;
  ret;
}
"""
[PROBE] = parse_probes(SOURCE)
TOKEN = re.compile(r"[\w%$]+|\s+|.")


@st.composite
def damaged(draw, text):
    """The text with a few of its tokens deleted, or replaced by others."""
    tokens = TOKEN.findall(text)
    spare = st.sampled_from(sorted({*tokens, "", "_", "!", "@", "-1", "9" * 30, "b0", "v4", "pred", "{}", "[]", "\0"}))
    for index in draw(st.lists(st.sampled_from(range(len(tokens))), min_size=1, max_size=3)):
        tokens[index] = draw(spare)
    return "".join(tokens)


names = st.sampled_from(["%r1", "_", "P_OUT"])
atoms = names | st.sampled_from(["%rd2+8", "%tid.x", "-1", "0x1F", "!p", "(1|2)", "4|1"])
vectors = st.builds(Group, st.just("{"), st.lists(atoms, min_size=1, max_size=4).map(tuple))
addresses = st.builds(Group, st.just("["), st.lists(atoms | vectors, min_size=1, max_size=3).map(tuple))
operands = atoms | vectors | addresses | st.builds(Group, st.just("|"), st.tuples(names, names))
gaps = st.sampled_from(["", " ", "\t", "\n  ", "\r\n"])


def spell(operand):
    return operand if isinstance(operand, str) else join_group(operand.kind, [*map(spell, operand.items)])


@given(st.lists(operands, max_size=5), gaps, st.sampled_from(["", "%p1", "!%p1"]))
def test_an_instruction_reads_back_as_it_was_written(items, gap, guard):
    text = re.sub(r"[][{},|]", lambda mark: gap + mark[0] + gap, ",".join(map(spell, items)))
    instruction = parse_instruction(f"{f'@{guard} ' * bool(guard)}ld.shared::cta.L2::64B.b32 {text}")
    assert instruction == (guard, "ld", ("shared::cta", "L2::64B", "b32"), tuple(items))


@pytest.mark.parametrize("text", ["a,", ",a", "{a", "a}", "[a}", "{}", "a|", "a|b|c", "{a}{b}", "{" * 5000])
def test_broken_operands_are_refused(text):
    with pytest.raises(UnreadablePtx):
        parse_operands(text)


@given(st.integers(-(2**64), 2**64), st.sampled_from(["{:d}", "{:#x}", "{:#X}U", "{:#b}", "{:#o}"]))
def test_integers_in_each_base(value, form):
    assert parse_integer(form.format(value).replace("0o", "0")) == value


def test_a_float_literal_is_its_bits():
    assert [*map(parse_integer, ["0f3F800000", "0d3FF0000000000000", "08", "%r1"])] == [
        127 << 23,
        1023 << 52,
        None,
        None,
    ]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("(1-1)", 0),
        ("2+3*4<<1", 28),
        ("10-3-2", 5),
        ("1|2&6^1", 3),
        ("-7/2", -3),
        ("-1%10", 5),
        ("-8>>1", -4),
        ("~0>>60", 15),
        ("(.s64)~0>>60", -1),
        ("-1<0", 1),
        ("-1<0U", 0),
        ("!5||2&&0", 0),
        ("0?1:0?2:3", 3),
        ("WARP_SZ-1", 31),
    ],
)
def test_constant_expressions_follow_the_isa(text, value):
    [operand] = parse_operands(text)
    assert expressions.evaluate(operand) == value


@pytest.mark.parametrize("text", ["1/0", "(1", "1+", "1 2", "1.5", "0f3F800000+1", "1<<64", "(" * 5000])
def test_other_expressions_are_refused(text):
    with pytest.raises(UnreadablePtx):
        expressions.evaluate(text)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("st.global.u32", "st.global.b32"),
        ("st.weak.global.wb.v2.f32", "st.global.b64"),
        ("ld.global.ca.nc.L1::evict_normal.s16", "ld.global.nc.b16"),
        ("multimem.st.global.f32", "multimem.st.weak.global.b32"),
        ("prmt.f4e.b32", "prmt.b32.f4e"),
        ("tensormap.replace.tile.rank.b32.b1024", "tensormap.replace.tile.rank.b1024.b32"),
        ("membar.gl", "fence.sc.gpu"),
        ("membar.proxy.alias", "fence.proxy.alias"),
        ("shr.u32", "shr.b32"),
        ("prefetch.global.L2::evict_normal", "prefetch.L2"),
        ("getctarank.shared::cluster.u64", "getctarank.shared::cluster.u32"),
        ("tcgen05.mma.kind::mxf4.block_scale", "tcgen05.mma.kind::mxf4.block_scale.scale_vec::2X"),
        ("tcgen05.mma.kind::mxf4nvf4.block_scale.block16", "tcgen05.mma.kind::mxf4nvf4.block_scale.scale_vec::4X"),
    ],
)
def test_synonyms_are_one_instruction(one, other):
    assert canonical(one) == canonical(other)


@given(st.permutations(["relaxed", "gpu", "global", "add", "u32"]))
def test_the_order_of_unlike_modifiers_is_free(modifiers):
    assert canonical(".".join(["red", *modifiers])) == canonical("red.relaxed.gpu.global.add.u32")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("cp.async.bulk.global.shared::cta", "cp.async.bulk.shared::cta.global"),
        ("cvt.u32.u16", "cvt.u16.u32"),
        ("st.shared.b32", "st.shared::cluster.b32"),
        ("bfind.u32", "bfind.s32"),
        ("shr.s32", "shr.b32"),
        ("st.global.u32", "st.global.u64"),
        ("st.relaxed.gpu.v2.b32", "st.relaxed.gpu.b64"),
        ("multimem.red.global.min.s32", "multimem.red.global.min.u32"),
        ("ld.global.L1::evict_last.b32", "ld.global.b32"),
        ("barrier.cluster.wait.aligned", "barrier.cluster.wait"),
        ("membar.gl", "fence.gpu"),
        ("tcgen05.mma.kind::mxf4nvf4.block_scale.block32", "tcgen05.mma.kind::mxf4nvf4.block_scale.scale_vec::4X"),
        ("fence.sc.cta", "fence.cta"),
        ("mbarrier.arrive.relaxed.cta.b64", "mbarrier.arrive.b64"),
        ("mbarrier.expect_tx.release.b64", "mbarrier.expect_tx.b64"),
        ("tcgen05.alloc.cta_group::1", "tcgen05.alloc"),
        ("tcgen05.mma.ws.collector::b1::discard", "tcgen05.mma.ws"),
        ("fence.proxy.async.async", "fence.proxy.async"),
    ],
)
def test_different_instructions_stay_different(one, other):
    assert canonical(one) != canonical(other)


def test_a_pattern_stands_for_each_choice():
    assert sorted(spellings("a{.b.c}.(d|e)")) == ["a.b.c.d", "a.b.c.e", "a.d", "a.e"]


@pytest.mark.parametrize(
    ("declaration", "kind", "indirection"),
    [
        ("unsigned long long x", ValueType(64), ""),
        ("const ::cuda::std::int16_t& x", ValueType(16, signed=True), "&"),
        ("signed char x", ValueType(8, signed=True), ""),
        ("unsigned __int128 x", ValueType(128), ""),
        ("const float (&x)[4]", ValueType(32), "&"),
        ("bool* __restrict__ x", ValueType(8, boolean=True), "*"),
        ("test::Bytes<4, test::Tag<1>> x", ValueType(0), ""),
        ("int** x", ValueType(64), "*"),
    ],
)
def test_parameters(declaration, kind, indirection):
    assert parse_signature(f"void probe({declaration})") == ("probe", None, (("x", kind, indirection),))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("4;", "4", "line 3: the instruction above does not end in a semicolon"),
        ("u32(n)", "u32(m)", "probe has no parameter m"),
        ("shared(bar)", "shared(n)", "no pointer or reference parameter n"),
        ("u32(n)", "*n", "n is not a pointer"),
        ("0..1", "1..0", "empty range"),
        ("0..1", "i", "only EMITS_IN_LOOP has the index i"),
        ("{v[0..1]}", "{v[0..1]", "not a list of operands"),
        ("(b64|u64)", "(b64|u64", "not a mnemonic"),
        ("{.acquire}", "{.acquire}" * 40, "too many spellings"),
        ("trap;", ";", "not a mnemonic"),
        ("bool probe", "void probe", "returns nothing"),
        ("long long n", "long long", "as a type and a name"),
        ("// EMITS:", "// OR_EMITS:", "must follow EMITS"),
        ("// EMITS:", "// EMITS_IN_LOOP:", "no integer parameter trips"),
        ("OR_EMITS:", "EMITS_IN_LOOP:", "cannot follow EMITS"),
        ("OR_EMITS: trap;", "ORDERS: n", "no pointer or reference parameter n"),
        ("OR_EMITS: trap;", "UNALIGNED: n", "UNALIGNED: probe has no pointer or reference parameter n"),
        ("TEST_PROBE", "", "line 1: no TEST_PROBE follows"),
        ("{\n}\n", "{\n}\n" + SOURCE, "two probes are named probe"),
    ],
)
def test_a_malformed_directive_is_named(old, new, message):
    with pytest.raises(MalformedTest, match=re.escape(message)):
        parse_probes(SOURCE.replace(old, new))


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + SOURCE,
        SOURCE.replace("\n", "\r\n"),
        SOURCE.replace("\n", " \t\n"),
        SOURCE.replace(" ", "\t"),
        SOURCE.replace("// ", "  ///"),
        SOURCE.rstrip(),
    ],
)
def test_a_file_as_editors_save_it(saved):
    assert parse_probes(saved) == (PROBE,)


@given(st.permutations(range(1, 9)), gaps, st.sampled_from(["", "// ret;\n", "/* } */", "\n.loc 1 2 3\n"]))
def test_register_numbers_spacing_and_comments_do_not_matter(numbers, gap, comment):
    renamed = re.sub(r"(%rd?)(\d)", lambda register: f"{register[1]}{numbers[int(register[2]) - 1]}", PTX)
    assert check_probe(PROBE, renamed.replace(";", f"{gap};{comment}").replace("param.u64", "param.b64")) == Holds()


def test_brackets_are_part_of_the_match():
    assert "operand 2" in check_probe(PROBE, PTX.replace("[%r1]", "%r1")).failures[0].summary
    assert "operand 4" in check_probe(PROBE, PTX.replace("%r4, 4;", "[%r4], 4;")).failures[0].summary


def test_an_endless_loop_fails():
    assert "does not end" in check_probe(PROBE, PTX.replace("$L1:", "$L1: bra $L1;")).failures[0].seen


@settings(max_examples=300)
@given(damaged(PTX))
def test_any_ptx_gets_a_verdict(text):
    answer = check_probe(PROBE, text)
    assert answer != Holds() or "mbarrier.test_wait" in text
    assert not isinstance(answer, Refuted) or {failure.kind for failure in answer.failures} == {"instruction"}


@settings(max_examples=300)
@given(damaged(SOURCE))
def test_any_directive_is_refused_or_can_be_checked(text):
    with contextlib.suppress(MalformedTest):
        for probe in parse_probes(text):
            answer = check_probe(probe, PTX)
            assert not isinstance(answer, Refuted) or all(failure.expected for failure in answer.failures)
