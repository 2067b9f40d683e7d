"""Forms that copy and reduce asynchronously.

Most have an element for each thread: the destination holds its first operand, and the source its second.
"""

from __future__ import annotations

from collections.abc import Iterator

from devtools.hardware.barriers import CLUSTER_SYNC, PAIR_OF_BLOCKS, wait
from devtools.hardware.kernels import Form, expand, forms, types_of
from devtools.hardware.memory import POLICY
from devtools.hardware.operands import KINDS, columns

COMPLETES = "mbarrier::complete_tx::bytes"
# Orders ordinary accesses before the copies that come after it, throughout the cluster.
HAND_OVER = f"fence.proxy.async; {CLUSTER_SYNC} fence.proxy.async;"
# %p0 holds in the first thread of a block, and the block's mbarrier is at %r7.
BARRIER = """.shared .align 8 .b64 full; mov.u32 %r7, full; mov.u32 %r0, %tid.x; setp.eq.u32 %p0, %r0, 0;
    @%p0 mbarrier.init.shared.b64 [%r7], 1;"""
COMMIT = "cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;"
TENSOR_MAP = """ld.global.u64 %rd6, [cccl_conform_state+16];
    fence.proxy.tensormap::generic.acquire.sys [%rd6], 128;"""

_IN_CLUSTER = "(and.b32|or.b32|xor.b32|add.s32|add.u32|add.u64|inc.u32|dec.u32|min.s32|min.u32|max.s32|max.u32)"
_IN_GLOBAL = [
    "(and|or|xor).b(32|64)",
    "add.(s32|u32|u64|f32|f64|noftz.f16|noftz.bf16)",
    "(inc|dec).u32",
    "(min|max).(s32|u32|s64|u64|f16|bf16)",
]
_IN_TENSORS = {
    "add": "u32 s32 u64 f32 f16 bf16",
    "(min|max)": "u32 s32 u64 s64 f16 bf16",
    "(inc|dec)": "u32",
    "(and|or|xor)": "u32 u64",
}


def hint(mnemonic: str) -> str:
    return ", %rd7" if "cache_hint" in mnemonic else ""


def _plain_copies() -> Iterator[Form]:
    def copy(mnemonic: str, rest: str, finish: str, note: str) -> Iterator[Form]:
        code = f""".shared .align 16 .b8 cells[1024]; mov.u32 %r0, cells; mad.lo.u32 %r1, %thread, 32, %r0;
            mul.wide.u32 %rd1, %thread, 16; add.s64 %rd1, %rd1, %area; st.global.v2.b64 [%rd1], {{%a0, %a1}};
            st.shared.v2.b64 [%r1], {{-1, -1}}; add.u32 %r7, %r1, 16; mbarrier.init.shared.b64 [%r7], 1; {POLICY}
            rem.u32 %r2, %thread, 17; and.b32 %r3, %thread, 1; setp.eq.u32 %p1, %r3, 0; membar.gl;
            $ [%r1], [%rd1], {rest}{hint(mnemonic)}; {finish} ld.shared.v2.b64 {{%d0, %d1}}, [%r1];"""
        return forms(mnemonic, "b64 b64 pred <- bytes bytes", code, note, 32, area=512)

    for mnemonic in expand(
        "cp.async.(ca|cg).(shared|shared::cta).global(|.L2::cache_hint|.L2::64B|.L2::128B|.L2::256B)"
    ):
        yield from copy(mnemonic, "16", "cp.async.wait_all;", "")
    mnemonic = "cp.async.ca.shared.global"
    for rest, note in (("4", "of 4"), ("8", "of 8"), ("16, %r2", "of a part"), ("16, %p1", "ignoring the source")):
        yield from copy(mnemonic, rest, "cp.async.commit_group; cp.async.wait_group 0;", note)
    yield from copy(mnemonic, "16", "cp.async.commit_group; cp.async.commit_group; cp.async.wait_group 1;", "in groups")
    for arrival in expand("cp.async.mbarrier.arrive(|.noinc)(|.shared|.shared::cta).b64"):
        finish = "cvt.u64.u32 %rd2, %r7;" + ("" if "shared" in arrival else "cvta.shared.u64 %rd2, %rd2;")
        finish += f"{arrival} [%rd2];" + ("" if "noinc" in arrival else "mbarrier.arrive.shared.b64 _, [%r7];")
        yield from copy(mnemonic, "16", finish + wait("%d2", "%r7"), f"and {arrival}")


def _elements(kind: str) -> tuple[int, int]:
    """How many cases there are, and the bytes of each."""
    return len(columns((kind, kind), 64)[0]), KINDS[kind].bits // 8


def _arrays(size: int) -> str:
    """Shared arrays at %r1 and %r2, and a global one at %area. The thread's elements are at %r3, %r4 and %rd1."""
    return f""".shared .align 128 .b8 source[8192]; .shared .align 128 .b8 destination[8192]; {BARRIER} {POLICY}
        mov.u32 %r1, source; mov.u32 %r2, destination; mad.lo.u32 %r3, %r0, {size}, %r1;
        mad.lo.u32 %r4, %r0, {size}, %r2; mul.wide.u32 %rd1, %r0, {size}; add.s64 %rd1, %rd1, %area;"""


def _to_global(mnemonic: str, kind: str, finish: str = COMMIT, note: str = "") -> Iterator[Form]:
    count, size = _elements(kind)
    operands, tensor_map = f"[%area], [%r1], {count * size - 16}", ""
    code = f"{_arrays(size)} st.global.b{8 * size} [%rd1], %a0; st.shared.b{8 * size} [%r3], %a1;"
    if ".tensor" in mnemonic:
        operands, tensor_map = "[%rd6, {0, 0}], [%r1]", f"type={kind} dims=32,{count // 32} box=32,{count // 32}"
        code += TENSOR_MAP
    code += f"{HAND_OVER} @%p0 $ {operands}{hint(mnemonic)}; {finish}"
    signature = f"pred <- {kind} {kind}"
    return forms(mnemonic, signature, code, note, count, block=(count,), area=count * size, tensor_map=tensor_map)


def _to_other_block(mnemonic: str, kind: str, issue: str, spared: int = 0, length: int = 1) -> Iterator[Form]:
    """`issue` finds the other block's array at %r2, the thread's element of it at %r4, and its mbarrier at %r6."""
    count, size = _elements(kind)
    bits, stride = 8 * size, size * length
    block = count // 2
    code = f"""{_arrays(stride)} @%p0 mbarrier.arrive.expect_tx.shared.b64 _, [%r7], {block * stride - spared};
        mov.u32 %r5, %cluster_ctarank; xor.b32 %r5, %r5, 1; mapa.shared::cluster.u32 %r2, %r2, %r5;
        mapa.shared::cluster.u32 %r4, %r4, %r5; mapa.shared::cluster.u32 %r6, %r7, %r5; {CLUSTER_SYNC}
        st.shared::cluster.b{bits} [%r4], %a0; st.shared.b{bits} [%r3], %a1; {HAND_OVER}
        {issue.replace("BYTES", str(block * stride - spared))} {wait("%d0", "%r7")} {CLUSTER_SYNC}"""
    code += "".join(f"ld.shared::cluster.b{bits} %d{index + 1}, [%r4+{index * size}];" for index in range(length))
    signature = f"pred {f'{kind} ' * length}<- {kind} {kind}"
    return forms(mnemonic, signature, code + CLUSTER_SYNC, cases=count, block=(block,), **PAIR_OF_BLOCKS)


def _from_global(mnemonic: str) -> Iterator[Form]:
    """The first block of four copies to itself, or to all but the second."""
    ranks, mask = (0b1101, ", %rs0") if "multicast" in mnemonic else (1, "")
    code = f"""{_arrays(8)} mov.u32 %r5, %cluster_ctarank; setp.eq.u32 %p1, %r5, 0; mov.b16 %rs0, {ranks};
        @%p1 st.global.b64 [%rd1], %a1; st.shared.b64 [%r4], %a0;
        shr.u32 %r5, {ranks}, %r5; and.b32 %r5, %r5, 1; mul.lo.u32 %r5, %r5, 208;
        @%p0 mbarrier.arrive.expect_tx.shared.b64 _, [%r7], %r5; {HAND_OVER} and.pred %p1, %p1, %p0;
        @%p1 $ [%r2+16], [%area+32], 208, [%r7]{mask}{hint(mnemonic)}; {wait("%d0", "%r7")}
        ld.shared.b64 %d1, [%r4]; {CLUSTER_SYNC}"""
    return forms(mnemonic, "pred b64 <- bytes bytes", code, cases=128, grid=(4,), cluster=(4,), area=256)


def _bulk_copies() -> Iterator[Form]:
    for route in ("shared::cta.global.BYTES", "shared::cluster.global.BYTES(|.multicast::cluster)"):
        for mnemonic in expand(f"cp.async.bulk.{route.replace('BYTES', COMPLETES)}(|.L2::cache_hint)"):
            yield from _from_global(mnemonic)
    store = "cp.async.bulk.global.shared::cta.bulk_group"
    for mnemonic in expand(f"{store}(|.L2::cache_hint)"):
        yield from _to_global(mnemonic, "b32")
    finish = f"""cp.async.bulk.commit_group; cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 1;
        barrier.sync 0; st.shared.b32 [%r3], 0; {COMMIT}"""
    yield from _to_global(store, "b32", finish, "whose source is reused")
    between = "@%p0 $ [%r2], [%r1], BYTES, [%r6];"
    yield from _to_other_block(f"cp.async.bulk.shared::cluster.shared::cta.{COMPLETES}", "b32", between, 16)
    for mnemonic in expand(f"cp.reduce.async.bulk.shared::cluster.shared::cta.{COMPLETES}.{_IN_CLUSTER}"):
        yield from _to_other_block(mnemonic, types_of(mnemonic)[0], between, 16)
    for operation in (*_IN_GLOBAL, "L2::cache_hint.add.u32"):
        for mnemonic in expand(f"cp.reduce.async.bulk.global.shared::cta.bulk_group.{operation}"):
            yield from _to_global(mnemonic, types_of(mnemonic)[0])
    for operation, kinds in _IN_TENSORS.items():
        for mnemonic in expand(f"cp.reduce.async.bulk.tensor.2d.global.shared::cta.{operation}.tile.bulk_group"):
            for kind in kinds.split():
                yield from _to_global(mnemonic, kind, note=f"of {kind}")
    for mnemonic in expand("cp.async.bulk.prefetch.L2.global(|.L2::cache_hint)"):
        code = (
            f"{_arrays(8)} st.global.b64 [%rd1], %a0; @%p0 $ [%area], 256{hint(mnemonic)}; ld.global.b64 %d0, [%rd1];"
        )
        yield from forms(mnemonic, "b64 <- bytes", code, cases=32, area=256)


def _remote_writes() -> Iterator[Form]:
    generic = "cvt.u64.u32 %rd2, %r4; cvta.shared::cluster.u64 %rd2, %rd2;"
    generic += "cvt.u64.u32 %rd3, %r6; cvta.shared::cluster.u64 %rd3, %rd3;"
    for pattern in (
        f"st.async(|.weak).shared::cluster.{COMPLETES}.(b32|s32|u32|f32|b64|s64|u64|f64|v2.b32|v4.b32|v2.b64)",
        f"st.async(|.weak).{COMPLETES}.b32",
        f"red.async.relaxed.cluster.shared::cluster.{COMPLETES}.{_IN_CLUSTER}",
        f"red.async.relaxed.cluster.{COMPLETES}.add.u32",
    ):
        for mnemonic in expand(pattern):
            length = 4 if ".v4" in mnemonic else 2 if ".v2" in mnemonic else 1
            value = {1: "%a1", 2: "{%a1, %a0}", 4: "{%a1, %a0, %a0, %r0}"}[length]
            issue = f"$ [%r4], {value}, [%r6];" if "shared" in mnemonic else f"{generic} $ [%rd2], {value}, [%rd3];"
            yield from _to_other_block(mnemonic, types_of(mnemonic)[0], issue, length=length)


def all_forms() -> Iterator[Form]:
    yield from _plain_copies()
    yield from _bulk_copies()
    yield from _remote_writes()
