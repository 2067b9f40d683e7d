"""Forms in which the lanes of a warp work together."""

from __future__ import annotations

from collections.abc import Iterator

from devtools.hardware.kernels import Form, expand, forms

# Each leaves a member mask in %r7, and in %p7 whether the lane is a member. A lane's mask always has that lane.
_WHOLE = "mov.b32 %r7, -1; setp.ne.u32 %p7, %r7, 0;"
_HALVES = "setp.lt.u32 %p7, %thread, 16; selp.b32 %r7, 0xFFFF, 0xFFFF0000, %p7; setp.ne.u32 %p7, %r7, 0;"
_SOME = "mov.b32 %r7, 0x5A5A00F4; shr.u32 %r6, %r7, %thread; and.b32 %r6, %r6, 1; setp.ne.u32 %p7, %r6, 0;"
_MEMBERS = {"": _WHOLE, "in halves": _HALVES, "among some": _SOME}

_COLLECTIVES = [
    ("vote.sync.(all|any|uni).pred", "pred pred <- vote", "$ %d0, %a0, %r7; $ %d1, !%a0, %r7;"),
    ("vote.sync.ballot.b32", "T T <- vote", "$ %d0, %a0, %r7; $ %d1, !%a0, %r7;"),
    ("match.any.sync.b32", "b32 <- match32", "$ %d0, %a0, %r7;"),
    ("match.any.sync.b64", "b32 <- match64", "$ %d0, %a0, %r7;"),
    ("match.all.sync.b32", "b32 pred b32 <- match32", "$ %d0|%d1, %a0, %r7; $ %d2, %a0, %r7;"),
    ("match.all.sync.b64", "b32 pred b32 <- match64", "$ %d0|%d1, %a0, %r7; $ %d2, %a0, %r7;"),
    ("redux.sync.(add|min|max).(s|u)32", "T <- T", "$ %d0, %a0, %r7;"),
    ("redux.sync.(and|or|xor).b32", "T <- T", "$ %d0, %a0, %r7;"),
    ("elect.sync", "u32 pred pred <- pred", "$ %d0|%d1, %r7; $ _|%d2, %r7;"),
    ("shfl.sync.bfly.b32", "T pred <- word", "$ %d0|%d1, %a0, 0, 31, %r7;"),
]

_ROWS = ".shared .align 16 .b8 rows[512]; mov.u64 %rd0, rows; mul.wide.u32 %rd1, %thread, 16; add.s64 %rd1, %rd1, %rd0;"
# The rows of the matrices are not in the order of the lanes that name them.
_SHUFFLED_ROW = (
    "mul.lo.u32 %r0, %thread, 5; and.b32 %r0, %r0, 31; mul.wide.u32 %rd2, %r0, 16; add.s64 %rd2, %rd2, %rd0;"
)


def _shuffles() -> Iterator[Form]:
    pattern = "shfl.sync.(up|down|bfly|idx).b32"
    code = "add.u32 %r0, %a2, %thread; $ %d0|%d1, %r0, %a0, %a1, -1; $ %d2, %r0, 3, 0x181F, -1;"
    yield from forms(pattern, "T pred T <- position segments count", code)
    for mnemonic in expand(pattern):
        clamp = f"and.b32 %r0, %a0, 15; mov.b32 %r1, {0x1000 if '.up' in mnemonic else 0x101F};"
        code = f"{_HALVES} {clamp} $ %d0|%d1, %a1, %r0, %r1, %r7;"
        yield from forms(mnemonic, "T pred <- lane word", code, "in halves")
    code = """@%a0 bra other; $ %d0, %a1, 1, 31, -1; bra done;
        other: not.b32 %r0, %a1; $ %d1, %r0, 2, 31, -1; done: """
    yield from forms("shfl.sync.bfly.b32", "T T <- pred word", code, "from two places")


def _matrices() -> Iterator[Form]:
    for mnemonic in expand("(ld|st)matrix.sync.aligned.m8n8.(x1|x2|x4)(|.trans)(|.shared|.shared::cta).b16"):
        count = int(mnemonic.split(".x")[1][0])
        address = _SHUFFLED_ROW + ("" if "shared" in mnemonic else "cvta.shared.u64 %rd2, %rd2;")
        code = f"{_ROWS} {address} st.shared.v2.b64 [%rd1], {{%a0, %a1}}; bar.warp.sync -1;"
        if mnemonic.startswith("ld"):
            code += f"$ {{{', '.join(f'%d{index}' for index in range(count))}}}, [%rd2];"
            signature = f"{'b32 ' * count}<- bytes bytes"
        else:
            code += f"$ [%rd2], {{{', '.join(f'%a{index + 2}' for index in range(count))}}}; bar.warp.sync -1;"
            code += "ld.shared.v2.b64 {%d0, %d1}, [%rd1];"
            signature = f"b64 b64 <- bytes bytes{' word' * count}"
        yield from forms(mnemonic, signature, f"{code} bar.warp.sync -1;", cases=96)


def all_forms() -> Iterator[Form]:
    for pattern, signature, code in _COLLECTIVES:
        for note, members in _MEMBERS.items():
            guarded = f"{members} @!%p7 bra done; {code} done: bar.warp.sync -1;"
            yield from forms(pattern, signature, guarded, f"{note} with itself" if "shfl" in pattern else note)
    yield from _shuffles()
    yield from _matrices()
    yield from forms("activemask.b32", "T <- pred", "$ %d0;", "of a partial warp", 20, block=(20,))
    yield from forms("activemask.b32", "T <- pred", "@%a0 exit; $ %d0;", "after exits", 32)
    code = f"""{_ROWS} {_HALVES} st.shared.b32 [%rd1], %a0; $ %r7; xor.b32 %r0, %thread, 5;
        mul.wide.u32 %rd2, %r0, 16; add.s64 %rd2, %rd2, %rd0; ld.shared.b32 %d0, [%rd2]; $ -1;"""
    yield from forms("bar.warp.sync", "b32 <- word", code)
