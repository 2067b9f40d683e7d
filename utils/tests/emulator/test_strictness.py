"""What a GPU cannot be asked: faults, missing waits, races, kernels that never end, and unknown instructions."""

import pytest

from emulating import run

ILLEGAL, MISALIGNED = "CUDA_ERROR_ILLEGAL_ADDRESS", "CUDA_ERROR_MISALIGNED_ADDRESS"
WRONG_SPACE = "CUDA_ERROR_INVALID_ADDRESS_SPACE"
CONSTANT = ".const .align 4 .b32 fixed[2] = {1, 2};"
INIT = "mbarrier.init.shared.b64 [barrier], 1;"
POLL = "again: mbarrier.try_wait.parity.shared.b64 %p0, [barrier], 0; @!%p0 bra again;"
BULK_LOAD = "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [cells], [%out], 16, [barrier];"


@pytest.mark.parametrize(
    ("body", "error", "says"),
    [
        ("st.global.u32 [%out+64], 1;", ILLEGAL, "offset 64 of the scratch memory, which has 64 bytes"),
        ("ld.global.u32 %r0, [%out+-4];", ILLEGAL, "offset -4 of the scratch memory"),
        ("ld.shared.u32 %r0, [cells+64];", ILLEGAL, "offset 64 of cells"),
        ("ld.const.u32 %r0, [fixed+8];", ILLEGAL, "offset 8 of fixed"),
        (".local .align 4 .b8 frame[8]; st.local.u32 [frame+8], 1;", ILLEGAL, "offset 8 of a frame"),
        ("mov.u64 %rd0, 0; ld.u32 %r0, [%rd0];", ILLEGAL, "in no variable"),
        ("mov.u64 %rd0, cells; ld.u32 %r0, [%rd0];", ILLEGAL, "the generic address"),
        ("cvta.shared.u64 %rd0, cells; ld.global.u32 %r0, [%rd0];", ILLEGAL, "the global address"),
        ("ld.shared.u32 %r0, [%out];", ILLEGAL, "the shared address"),
        ("cvta.const.u64 %rd0, fixed; st.u32 [%rd0], 1;", ILLEGAL, "writes to constant memory"),
        (".local .b32 own; cvta.local.u64 %rd0, own; atom.add.u32 %r0, [%rd0], 1;", WRONG_SPACE, "an atomic is local"),
        ("st.global.u32 [%out+2], 1;", MISALIGNED, "not aligned to 4 bytes"),
        ("ld.shared.v4.u32 {%r0, %r1, %r2, %r3}, [cells+8];", MISALIGNED, "not aligned to 16 bytes"),
        ("atom.global.add.u64 %rd0, [%out+4], 1;", MISALIGNED, "not aligned to 8 bytes"),
        (INIT + BULK_LOAD.replace("[%out]", "[%out+8]"), MISALIGNED, "not aligned to 16 bytes"),
        (INIT + BULK_LOAD.replace("16", "80"), ILLEGAL, "80 bytes"),
    ],
)
def test_a_bad_access_is_a_fault_that_names_its_line(emulator, body, error, says):
    ended = run(emulator, body, declarations=CONSTANT)
    assert (ended.ending, ended.error, ended.place) == ("fault", error, "kernel.cu:42")
    assert says in ended.explanation


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("trap;", "the kernel trapped"),
        ("mbarrier.arrive.shared.b64 _, [barrier];", "not initialised"),
        (f"{INIT} mbarrier.arrive.shared.b64 _, [barrier], 2;", "more arrivals than it expects"),
        ("shfl.sync.idx.b32 %r0, %r1, 0, 31, 2;", "leaves out the thread itself"),
        ("call.uni descend;", "the stack overflows"),
    ],
)
def test_what_the_isa_leaves_undefined_is_a_fault(emulator, body, says):
    ended = run(emulator, body, declarations=".func descend() { call.uni descend; ret; }")
    assert ended.ending == "fault"
    assert says in ended.explanation


@pytest.mark.parametrize(
    ("start", "wait"),
    [
        ("cp.async.ca.shared.global [cells], [%out], 16; cp.async.commit_group;", "cp.async.wait_group 0;"),
        (f"{INIT} mbarrier.arrive.expect_tx.shared.b64 _, [barrier], 16; {BULK_LOAD}", POLL),
    ],
)
def test_a_copy_lands_only_when_it_is_waited_for(emulator, start, wait):
    body = f"""st.global.u32 [%out], 7; st.shared.u32 [cells], 1; {start} ld.shared.u32 %r0, [cells];
        {wait} ld.shared.u32 %r1, [cells]; st.global.v2.u32 [%out+16], {{%r0, %r1}};"""
    ended = run(emulator, body)
    assert (ended.ending, ended.words[4:6]) == ("finished", (1, 7))


def test_a_wait_for_reading_frees_the_source_and_does_not_land_the_copy(emulator):
    body = """st.shared.u32 [cells], 7; cp.async.bulk.global.shared::cta.bulk_group [%out], [cells], 16;
        cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0; st.shared.u32 [cells], 9;
        ld.global.u32 %r0, [%out]; cp.async.bulk.wait_group 0; st.global.u32 [%out+16], %r0;"""
    assert run(emulator, body).words[:5:4] == (7, 0)


def test_the_schedule_follows_the_seed(emulator):
    def last_writers():
        return [run(emulator, "st.global.u32 [%out], %thread;", "block=256", seed=seed).words[0] for seed in range(12)]

    assert last_writers() == last_writers()
    assert len(set(last_writers())) > 2


def test_a_lane_that_spins_lets_the_one_that_it_waits_for_run(emulator):
    body = """setp.eq.u32 %p0, %thread, 1; @%p0 bra signal;
        spin: ld.volatile.global.u32 %r0, [%out]; setp.eq.u32 %p1, %r0, 0; @%p1 bra spin; ret;
        signal: st.volatile.global.u32 [%out], 5;"""
    assert run(emulator, body, "block=2").ending == "finished"


@pytest.mark.parametrize(
    ("body", "launch", "ending"),
    [
        ("shr.u32 %r0, %thread, 5; barrier.sync %r0, 64;", "block=64", "deadlock"),
        (INIT + POLL, "", "deadlock"),
        ("spin: ld.volatile.global.u32 %r0, [%out]; setp.eq.u32 %p0, %r0, 0; @%p0 bra spin;", "", "deadlock"),
        ("setp.eq.u32 %p0, %thread, 0; @%p0 bar.warp.sync 3; barrier.sync 0;", "block=2", "deadlock"),
        ("forever: bra forever;", "", "budget"),
        ("count: red.global.add.u32 [%out], 1; bra count;", "block=64", "budget"),
    ],
)
def test_a_kernel_that_cannot_end_is_stopped(emulator, body, launch, ending):
    ended = run(emulator, body, launch)
    assert (ended.ending, ended.place) == (ending, "kernel.cu:42")


@pytest.mark.parametrize(
    ("instruction", "named"),
    [
        ("pmevent 1;", "pmevent"),
        ("add.wobbly.s32 %r0, %r0, 1;", "add.wobbly.s32"),
        ("add.s32 %r0, %r0, 1, 2;", "add.s32"),
        ("min.relu.s32 %r0, %r0, 1;", "min.relu.s32"),
        ("mov.u32 %r0, %pm0;", "%pm0"),
        ("call.uni elsewhere;", "elsewhere"),
    ],
)
def test_an_unknown_instruction_is_named_if_it_is_reached(emulator, instruction, named):
    external = ".extern .func elsewhere();"
    ended = run(emulator, f"{instruction} st.global.u32 [%out], 1;", declarations=external)
    assert (ended.ending, ended.words[0]) == ("unknown", 0)
    assert named in ended.explanation
    assert run(emulator, f"ret; {instruction}", declarations=external).ending == "finished"
