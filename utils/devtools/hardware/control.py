"""Forms that branch, call functions and read special registers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from devtools.hardware.kernels import Form, expand, forms, types_of

_BRANCHES = [
    ("bra", "u32 <- lane", "again: add.u32 %d0, %d0, 3; setp.le.u32 %p0, %d0, %a0; @%p0 $ again;", "in a loop"),
    (
        "bra",
        "u32 <- pred word",
        "@!%a0 $ other; not.b32 %d0, %a1; $ done; other: neg.s32 %d0, %a1; done: ",
        "either way",
    ),
    ("bra.uni", "u32 <- word", "mov.b32 %d0, %a0; $ done; not.b32 %d0, %a0; done: ", ""),
    ("trap", "u32 <- lane", "setp.gt.u32 %p0, %a0, 31; @%p0 $; mov.b32 %d0, %a0;", "not reached"),
]

_JUMP = """targets: .branchtargets one, two, three, two; sub.u32 %r0, INDEX, 1; $ %r0, targets;
    one: add.u32 %d0, %d0, 1; two: add.u32 %d0, %d0, 10; three: add.u32 %d0, %d0, 100;"""

_UNARY = """.func (.param .b32 result) NAME(.param .b32 x)
{ .reg .b32 %x; ld.param.b32 %x, [x]; NAME.b32 %x, %x; st.param.b32 [result], %x; ret; }"""
_FUNCTIONS = "\n".join(
    [
        *(_UNARY.replace(" NAME(", f" do_{name}(").replace("NAME", name) for name in ("not", "brev")),
        ".global .align 8 .u64 functions[2] = {do_not, do_brev};",
    ]
)
_CALL = ".param .b32 x; .param .b32 y; st.param.b32 [x], %a0; CALL ld.param.b32 %d0, [y];"
_PROTOTYPE = "prototype: .callprototype (.param .b32 _) _ (.param .b32 _);"
_CALLS = [
    ("call(|.uni)", "$ (y), do_brev, (x);", ""),
    (
        "call",
        f"""mov.u64 %rd0, do_not; mov.u64 %rd1, do_brev; selp.b64 %rd0, %rd0, %rd1, %a1;
        {_PROTOTYPE} $ (y), %rd0, (x), prototype;""",
        "through a pointer",
    ),
    (
        "call",
        f"""mov.u64 %rd0, functions; @%a1 add.s64 %rd0, %rd0, 8; ld.global.u64 %rd0, [%rd0];
        {_PROTOTYPE} $ (y), %rd0, (x), prototype;""",
        "through a table",
    ),
]

# Each call keeps its argument in local memory until the deeper ones have returned.
_RECURSIVE = """.func (.param .b32 result) descend(.param .b32 depth)
{
.local .align 4 .b8 kept[4]; .reg .b32 %n, %below; .reg .pred %last;
ld.param.b32 %n, [depth]; st.local.b32 [kept], %n; st.param.b32 [result], 7;
setp.eq.u32 %last, %n, 0; @%last ret;
{ .param .b32 x; .param .b32 y; sub.u32 %n, %n, 1; st.param.b32 [x], %n; call (y), descend, (x);
ld.param.b32 %below, [y]; }
ld.local.b32 %n, [kept]; mad.lo.u32 %n, %below, 10, %n; st.param.b32 [result], %n; ret;
}"""

_MARK = """.func mark(.param .b64 at)
{ .reg .b64 %at; ld.param.b64 %at, [at]; st.global.b32 [%at], 1; ret; }"""

_ECHO = """.func (.param .align 16 .b8 result[32]) echo(.param .align 16 .b8 x[32])
{ .reg .b64 %v<4>; ld.param.v2.b64 {%v0, %v1}, [x]; ld.param.v2.b64 {%v2, %v3}, [x+16];
st.param.v2.b64 [result], {%v2, %v3}; st.param.v2.b64 [result+16], {%v0, %v1}; ret.uni; }"""
_PARAMETER_TYPES = (
    "(b8|s8|u8|b16|s16|u16|b32|s32|u32|b64|s64|u64|f32|f64|v2.b8|v4.b8|v2.b16|v4.b16|v2.b32|v4.b32|v2.f64)"
)

_ADDRESSED = """.func (.param .b32 result) pick(.param .align 4 .b8 x[8], .param .b64 offset)
{ .reg .b64 %at, %by; .reg .b32 %v; mov.b64 %at, x; ld.param.b64 %by, [offset]; add.s64 %at, %at, %by;
ld.local.b32 %v, [%at]; st.param.b32 [result], %v; ret; }"""

_PRINTF = ".extern .func (.param .b32 result) vprintf(.param .b64 format, .param .b64 arguments);"
# Each conversion has an argument of eight bytes, or else a pair of them has two of four.
_PRINTED = [
    ("s32", "%d %i|%u %x|%#X %o|%8d %-8d|%+d %08x|%hd %hu|%.3d % d"),
    ("s64", "%lld|%llu|%llx|%ld|%lu|%#018llx|%20lld"),
    ("f64", "%f|%e|%g|%.17g|%10.2f|%E|%G|%a"),
]

_AXES = "(tid|ntid|ctaid|nctaid|clusterid|nclusterid|cluster_ctaid|cluster_nctaid).(x|y|z)"
_EXACT_REGISTERS = f"{_AXES} laneid lanemask_(eq|le|lt|ge|gt) cluster_ctarank cluster_nctarank dynamic_smem_size"
# Their values differ from one machine or moment to the next, so what the ISA promises about them is recorded.
_RELATED_REGISTERS = [
    ("lt", "u32", "%warpid", "%nwarpid"),
    ("lt", "u32", "%smid", "%nsmid"),
    ("le", "u32", "%dynamic_smem_size", "%total_smem_size"),
    ("le", "u32", "%dynamic_smem_size", "%aggr_smem_size"),
    ("le", "u64", "%clock64", "%clock64"),
    ("le", "u32", "%clock_hi", "%clock_hi"),
    ("le", "u64", "%globaltimer", "%globaltimer"),
    ("le", "u32", "%globaltimer_hi", "%globaltimer_hi"),
    ("eq", "u64", "%gridid", "%gridid"),
    ("eq", "u64", "%current_graph_exec", "0"),
    ("eq", "u32", "WARP_SZ", "32"),
]


def _parameters() -> Iterator[Form]:
    for mnemonic in expand(f"st.param.{_PARAMETER_TYPES}") + expand("st.param::func.b32"):
        length = 4 if ".v4" in mnemonic else 2 if ".v2" in mnemonic else 1
        given, taken = (", ".join(f"%{letter}{index}" for index in range(length)) for letter in "ad")
        if length > 1:
            given, taken = f"{{{given}}}", f"{{{taken}}}"
        code = f""".param .align 16 .b8 x[32]; .param .align 16 .b8 y[32];
            st.param.v2.b64 [x], {{0, 0}}; st.param.v2.b64 [x+16], {{0, 0}}; $ [x+16], {given};
            call.uni (y), echo, (x); {mnemonic.replace("st", "ld", 1)} {taken}, [y];"""
        kinds = " ".join(types_of(mnemonic) * length)
        yield from forms(mnemonic, f"{kinds} <- {kinds}", code, "and back", 32, declarations=_ECHO)
    code = """.param .align 4 .b8 x[8]; .param .b64 offset; .param .b32 y; st.param.b32 [x], %a0;
        st.param.b32 [x+4], %a1; selp.b64 %rd0, 4, 0, %a2; st.param.b64 [offset], %rd0;
        $ (y), pick, (x, offset); ld.param.b32 %d0, [y];"""
    yield from forms("call", "b32 <- word word pred", code, "with a parameter's address", declarations=_ADDRESSED)


def _recursion() -> Iterator[Form]:
    code = _CALL.replace("CALL", "$ (y), descend, (x);")
    yield from forms("call", "b32 <- count", code, "recursive", declarations=_RECURSIVE)


def _guarded_call() -> Iterator[Form]:
    code = """mul.wide.u32 %rd0, %thread, 4; add.s64 %rd0, %rd0, %area;
        .param .b64 x; st.param.b64 [x], %rd0; @%a0 $ mark, (x); ld.global.b32 %d0, [%rd0];"""
    yield from forms("call", "b32 <- pred", code, "guarded", 32, area=128, declarations=_MARK)


def _printing(note: str, kind: str, text: str, arguments: str, cases: int) -> Iterator[Form]:
    characters = ", ".join(map(str, f"{text}\n\0".encode()))
    declarations = f"{_PRINTF}\n.global .b8 text[{len(text) + 2}] = {{{characters}}};"
    declarations += "\n.global .b8 word[5] = {119, 111, 114, 100, 0};"
    code = f""".local .align 8 .b8 list[128]; {arguments} .param .b64 x; .param .b64 y; .param .b32 count;
        cvta.global.u64 %rd0, text; mov.u64 %rd1, list; cvta.local.u64 %rd1, %rd1;
        st.param.b64 [x], %rd0; st.param.b64 [y], %rd1; $ (count), vprintf, (x, y); ld.param.b32 %d0, [count];"""
    return forms("call.uni", f"s32 <- {kind}", code, f"vprintf of {note}", cases, block=(1,), declarations=declarations)


def _library() -> Iterator[Form]:
    for kind, text in _PRINTED:
        size = int(kind[1:]) // 8
        arguments = " ".join(f"st.local.{kind} [list+{size * index}], %a0;" for index in range(text.count("%")))
        yield from _printing(kind, kind, text, arguments, 24)
    arguments = """add.u32 %r0, %a0, 64; st.local.b32 [list], %r0; cvta.global.u64 %rd0, word;
        st.local.b64 [list+8], %rd0; st.local.b64 [list+16], %rd0; st.local.b64 [list+24], %rd0;
        cvt.u64.u32 %rd0, %a0; st.local.b64 [list+32], %rd0;"""
    yield from _printing("text", "count", "%c|%s|%6s|%.2s|%p|100%%", arguments, 4)
    yield from _printing("nothing", "count", "plain", "", 1)


def _heap() -> Iterator[Form]:
    """Addresses vary, so the answer is what a block holds and how it is aligned."""
    declarations = """.extern .func (.param .b64 block) malloc(.param .b64 bytes);
        .extern .func (.param .b64 block) __cuda_syscall_aligned_malloc(.param .b64 bytes, .param .b64 alignment);
        .extern .func free(.param .b64 block);"""
    for call, alignment in (("malloc, (x)", 16), ("__cuda_syscall_aligned_malloc, (x, y)", 256)):
        code = f""".param .b64 x; .param .b64 y; .param .b64 block;
            st.param.b64 [x], 512; st.param.b64 [y], {alignment};
            $ (block), {call}; ld.param.b64 %rd0, [block]; st.b64 [%rd0+504], %a0; ld.volatile.b64 %d0, [%rd0+504];
            and.b64 %d1, %rd0, {alignment - 1}; {{ .param .b64 z; st.param.b64 [z], %rd0; $ free, (z); }}"""
        yield from forms("call.uni", "b64 b64 <- bytes", code, call.partition(",")[0], 32, declarations=declarations)


def _special_registers() -> Iterator[Form]:
    shape: dict[str, Any] = {"grid": (2, 4, 3), "block": (5, 4, 2), "dynamic_shared": 3000}
    for note, cluster in (("in clusters", (1, 2, 3)), ("without clusters", ())):
        for name in (name for pattern in _EXACT_REGISTERS.split() for name in expand(pattern)):
            yield from forms("mov.u32", "T <- pred", f"$ %d0, %{name};", f"%{name} {note}", cluster=cluster, **shape)
        name = "%is_explicit_cluster"
        yield from forms("mov.pred", "T <- pred", f"$ %d0, {name};", f"{name} {note}", cluster=cluster, **shape)
    for relation, kind, first, second in _RELATED_REGISTERS:
        one, other = ("%r0", "%r1") if kind == "u32" else ("%rd0", "%rd1")
        code = f"$ {one}, {first}; $ {other}, {second}; setp.{relation}.{kind} %d0, {one}, {other};"
        yield from forms(f"mov.{kind}", "pred <- pred", code, f"{first} {relation} {second}", 32, dynamic_shared=3000)
    for name in ("%clock", "%globaltimer_lo"):
        code = f"$ %r0, {name}; $ %r1, {name}; sub.s32 %r0, %r1, %r0; setp.ge.s32 %d0, %r0, 0;"
        yield from forms("mov.u32", "pred <- pred", code, f"{name} does not go back", 32)


def all_forms() -> Iterator[Form]:
    for pattern, signature, code, note in _BRANCHES:
        yield from forms(pattern, signature, code, note)
    yield from forms("brx.idx", "u32 <- count", _JUMP.replace("INDEX", "%a0"))
    yield from forms("brx.idx.uni", "u32 <- count", _JUMP.replace("INDEX", "2"))
    yield from forms("(exit|ret)", "u32 <- pred word", "@%a0 $; mov.b32 %d0, %a1;", "by some lanes", 32)
    for pattern, call, note in _CALLS:
        yield from forms(pattern, "b32 <- word pred", _CALL.replace("CALL", call), note, declarations=_FUNCTIONS)
    yield from _parameters()
    yield from _recursion()
    yield from _guarded_call()
    yield from _library()
    yield from _heap()
    yield from _special_registers()
