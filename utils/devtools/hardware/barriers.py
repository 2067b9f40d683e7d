"""Forms that make threads wait for each other: in a block, in a cluster, and at an mbarrier.

None can hang a GPU. Every thread reaches each barrier that it is counted at, and each wait for an mbarrier gives up.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from devtools.hardware.kernels import Form, expand, forms

CLUSTER_SYNC = "barrier.cluster.arrive; barrier.cluster.wait;"
PAIR_OF_BLOCKS: dict[str, Any] = {"grid": (2,), "cluster": (2,)}
_POLLS = 1 << 18
_BARRIER = "(bar|bar.cta|barrier|barrier.cta)"

# The thread's slot is at %r1, and that of its partner in the neighbouring warp at %r2.
_SLOTS = """.shared .align 8 .b8 slots[1024]; mov.u32 %r0, slots; mov.u32 %r3, %tid.x; mad.lo.u32 %r1, %r3, 8, %r0;
    xor.b32 %r2, %r3, 32; mad.lo.u32 %r2, %r2, 8, %r0;"""
# Each pair of warps has a barrier of its own, whose number is in %r4.
_PAIRS = "shr.u32 %r4, %r3, 6; add.u32 %r4, %r4, 14; and.b32 %r5, %r3, 32; setp.eq.u32 %p0, %r5, 0;"
_NEXT_RANK = (
    "mov.u32 %r4, %cluster_ctarank; add.u32 %r4, %r4, 1; mov.u32 %r5, %cluster_nctarank; rem.u32 %r4, %r4, %r5;"
)


def wait(done: str, barrier: str, parity: int = 0) -> str:
    """Sets the predicate `done` if the phase completes before the thread gives up."""
    return f"""{{ .reg .b32 %polls; .reg .pred %again; mov.u32 %polls, 0;
        poll: mbarrier.test_wait.parity.acquire.cluster.shared.b64 {done}, [{barrier}], {parity};
        add.u32 %polls, %polls, 1; setp.lt.and.u32 %again, %polls, {_POLLS}, !{done}; @%again bra poll; }}"""


def _spellings(operation: str, types: str = "") -> list[str]:
    return expand(f"{_BARRIER}.{operation}{types}") + expand(f"barrier(|.cta).{operation}.aligned{types}")


def _block_barriers() -> Iterator[Form]:
    def exchange(mnemonic: str, meet: str, note: str = "") -> Iterator[Form]:
        code = f"{_SLOTS} {_PAIRS} st.shared.b32 [%r1], %a0; {meet} barrier.sync 0;"
        return forms(mnemonic, "b32 <- word", code, note, block=(128,))

    read = "ld.shared.b32 %d0, [%r2];"
    for mnemonic in _spellings("sync"):
        yield from exchange(mnemonic, f"$ 1; {read}")
        yield from exchange(mnemonic, f"$ %r4, 64; {read}", "in pairs of warps")
    for mnemonic in _spellings("arrive"):
        yield from exchange(
            mnemonic, f"@%p0 $ %r4, 64; @!%p0 {mnemonic.replace('arrive', 'sync')} %r4, 64; @!%p0 {read}"
        )
    for mnemonic in _spellings("red.popc", ".u32") + _spellings("red.(and|or)", ".pred"):
        yield from forms(mnemonic, "T T <- vote", "$ %d0, 1, %a0; $ %d1, 2, !%a0;", block=(64,))
        code = f"mov.u32 %r3, %tid.x; {_PAIRS} $ %d0, %r4, 64, %a0;"
        yield from forms(mnemonic, "T <- vote", code, "in pairs of warps", block=(128,))
    code = f"{_SLOTS} setp.ge.u32 %p0, %r3, 64; @%p0 exit; st.shared.b32 [%r1], %a0; $ 0; {read}"
    yield from forms("barrier.sync", "b32 <- word", code, "after a warp has exited", 96, block=(96,))
    code = "$ 40; barrier.sync 0; setmaxnreg.inc.sync.aligned.u32 64; mov.b32 %d0, %a0;"
    yield from forms(
        "setmaxnreg.dec.sync.aligned.u32", "T <- word", code, "and inc", 128, block=(128,), directives=".maxnreg 64"
    )


def _clusters() -> Iterator[Form]:
    def remote(pattern: str, signature: str, code: str, note: str = "") -> Iterator[Form]:
        """The slot in the next block is at %r6, or %rd6 as a generic address, and holds that block's first operand."""
        code = f"""{_SLOTS} {_NEXT_RANK} mapa.shared::cluster.u32 %r6, %r1, %r4; cvt.u64.u32 %rd0, %r1;
            cvta.shared.u64 %rd1, %rd0; mapa.u64 %rd6, %rd1, %r4; st.shared.b32 [%r1], %a0; {code} {CLUSTER_SYNC}"""
        return forms(pattern, signature, code, note, 192, grid=(6,), cluster=(3,))

    read = "ld.shared::cluster.b32 %d0, [%r6];"
    for mnemonic in expand("barrier.cluster.arrive(|.release|.relaxed)(|.aligned)"):
        fence = "fence.acq_rel.cluster;" if "relaxed" in mnemonic else ""
        waits = mnemonic.replace("arrive", "wait").replace(".relaxed", "").replace("release", "acquire")
        yield from remote(mnemonic, "b32 <- word", f"{fence} $; {waits}; {read}")
    for pattern, signature, code in (
        ("mapa.shared::cluster.u32", "b32 b32", f"{read} $ %r7, slots+8, 1; ld.shared::cluster.b32 %d1, [%r7];"),
        ("mapa.shared::cluster.u64", "b32", "$ %rd2, %rd0, %r4; ld.shared::cluster.b32 %d0, [%rd2];"),
        ("mapa.u64", "b32 b32", "ld.b32 %d0, [%rd6]; $ %rd2, %rd6, 0; ld.b32 %d1, [%rd2];"),
        ("getctarank.shared::cluster.u32", "b32 b32", "$ %d0, %r6; $ %d1, %r1;"),
        ("getctarank.shared::cluster.u64", "b32", "cvt.u64.u32 %rd2, %r6; $ %d0, %rd2;"),
        ("getctarank.u64", "b32 b32", "$ %d0, %rd6; $ %d1, %rd1;"),
        ("isspacep.(shared|shared::cta|shared::cluster|global)", "pred", "$ %d0, %rd6;"),
        ("cvta.shared::cluster.u64", "b32", "cvt.u64.u32 %rd2, %r6; $ %rd2, %rd2; ld.b32 %d0, [%rd2];"),
        ("cvta.to.shared::cluster.u64", "b32", "$ %rd2, %rd6; ld.shared::cluster.b32 %d0, [%rd2];"),
    ):
        yield from remote(pattern, f"{signature} <- word", CLUSTER_SYNC + code, "of another block")
    for pattern, operands in (
        ("(st|red.add).shared::cluster.u32", "[%r6], %a0"),
        ("(st|red.max).u32", "[%rd6], %a0"),
        ("atom.shared::cluster.(add.u32|exch.b32)", "%d1, [%r6], %a0"),
    ):
        code = f"{CLUSTER_SYNC} $ {operands}; {CLUSTER_SYNC} ld.shared.b32 %d0, [%r1];"
        yield from remote(pattern, "b32 b32 <- word", code, "in another block")


def _finish_phase(arrivals: str, parity: int, early: str) -> str:
    """Makes that many arrivals. `early` says whether the phase was complete before the last."""
    return f"""sub.u32 %r7, {arrivals}, 1; setp.ne.u32 %p0, %r7, 0; @%p0 mbarrier.arrive.shared.b64 _, [%r1], %r7;
        mbarrier.test_wait.parity.shared.b64 {early}, [%r1], {parity}; mbarrier.arrive.shared.b64 _, [%r1];"""


def _update(mnemonic: str, counted: bool) -> Iterator[Form]:
    """An mbarrier is opaque, so the answer is when its next two phases complete, as its owner supplies what is owed."""
    is_remote, arrives = "shared::cluster" in mnemonic, ".arrive" in mnemonic
    expects = "expect_tx" in mnemonic
    own_arrivals = "0" if not arrives else "%a0" if counted and not expects else "1"
    sync = CLUSTER_SYNC if is_remote else ""
    code = f"{_SLOTS} add.u32 %r2, %a1, {own_arrivals}; mbarrier.init.shared.b64 [%r1], %r2; mov.b32 %r5, %a0;"
    if "complete_tx" in mnemonic:
        code += "mbarrier.expect_tx.shared.b64 [%r1], %a0;"
    address = "%r1"
    if is_remote:
        address = "%r6"
        code += f"""st.shared.b32 [%r1+512], %a0; {sync} {_NEXT_RANK} mapa.shared::cluster.u32 %r6, %r1, %r4;
            ld.shared::cluster.b32 %r5, [%r6+512];"""
    elif "shared" not in mnemonic:
        address = "%rd0"
        code += "cvt.u64.u32 %rd0, %r1; cvta.shared.u64 %rd0, %rd0;"
    has_state = arrives and not is_remote
    state = "%rd1, " if has_state else "_, " if arrives else ""
    code += f"$ {state}[{address}]{', %r5' if counted else ''}; {sync}"
    if "noComplete" in mnemonic:
        code += "mbarrier.pending_count.b64 %d7, %rd1;"
    if has_state:
        code += "mbarrier.test_wait.shared.b64 %d5, [%r1], %rd1;"
    code += _finish_phase("%a1", 0, "%d0")
    if expects:
        code += "mbarrier.test_wait.parity.shared.b64 %d1, [%r1], 0; mbarrier.complete_tx.shared.b64 [%r1], %a0;"
    code += f"{wait('%d2', '%r1')} @!%d2 bra done;"
    if has_state:
        code += "mbarrier.test_wait.shared.b64 %d6, [%r1], %rd1;"
    code += f"{_finish_phase('%a1' if 'drop' in mnemonic else '%r2', 1, '%d3')} {wait('%d4', '%r1', 1)} done: {sync}"
    shape = PAIR_OF_BLOCKS if is_remote else {}
    note = "with a count" if counted else ""
    return forms(mnemonic, f"{'pred ' * 7}u32 <- tally count", code, note, 64 if is_remote else 32, **shape)


def _mbarriers() -> Iterator[Form]:
    local, ordered = "(|.shared|.shared::cta)", "(|.release.cta|.release.cluster|.relaxed.cta|.relaxed.cluster)"
    anywhere = "(|.shared|.shared::cta|.shared::cluster)"
    for mnemonic in expand(f"mbarrier.(arrive|arrive_drop){ordered}{anywhere}.b64"):
        yield from _update(mnemonic, False)
        yield from _update(mnemonic, True)
    for pattern in (
        f"mbarrier.(arrive|arrive_drop).expect_tx{ordered}{anywhere}.b64",
        f"mbarrier.(arrive|arrive_drop).noComplete(|.release.cta){local}.b64",
        f"mbarrier.(expect_tx|complete_tx)(|.relaxed.cta|.relaxed.cluster){anywhere}.b64",
    ):
        for mnemonic in expand(pattern):
            yield from _update(mnemonic, True)

    start = f"{_SLOTS} cvt.u64.u32 %rd0, %r1; cvta.shared.u64 %rd1, %rd0;"
    for mnemonic in expand(f"mbarrier.init{local}.b64"):
        address = "%rd0" if "shared" in mnemonic else "%rd1"
        code = f"""{start} $ [{address}], 1; mbarrier.arrive.shared.b64 _, [%r1];
            {mnemonic.replace("init", "inval")} [{address}]; $ [{address}], %a0;
            {_finish_phase("%a0", 0, "%d0")} {wait("%d1", "%r1")}"""
        yield from forms(mnemonic, "pred pred <- tally", code, "after inval", 32)
    acquired = "(|.acquire.cta|.acquire.cluster|.relaxed.cta|.relaxed.cluster)"
    for mnemonic in expand(f"mbarrier.(test_wait|try_wait)(|.parity){acquired}{local}.b64"):
        operands = f"[{'%rd0' if 'shared' in mnemonic else '%rd1'}], {'0' if 'parity' in mnemonic else '%rd2'}"
        limit = ", 100" if "try_wait" in mnemonic else ""
        code = f"""{start} mbarrier.init.shared.b64 [%r1], 2; mbarrier.arrive.shared.b64 %rd2, [%r1];
            @%a0 mbarrier.arrive.shared.b64 _, [%r1]; $ %d0, {operands}{limit};
            @!%a0 mbarrier.arrive.shared.b64 _, [%r1]; $ %d1, {operands};"""
        yield from forms(mnemonic, "pred pred <- pred", code, cases=32)
    code = f"{start} mbarrier.init.shared.b64 [%r1], 1; selp.u32 %r0, 1, 0, %a0; $ %d0, [%r1], %r0;"
    yield from forms("mbarrier.test_wait.parity.shared.b64", "pred <- pred", code, "of a new barrier", 32)


def all_forms() -> Iterator[Form]:
    yield from _block_barriers()
    yield from _clusters()
    yield from _mbarriers()
