"""Each family's run-time tests fail on a wrapper that is wrong on purpose."""

import pytest

from cccl_conform.implementations.layouts import Implementation
from planting import WAYS, Fault, Planted

OPTIMISED = ("optimised", "assertions")

FAULTS = {
    "bfind ignores the sign": Fault(
        "bfind/values.pass.cpp", "generated/bfind.h", '"bfind.s64', '"bfind.u64', "with bits 0xffffffffffffffff)"
    ),
    "bfind is wrong for one input": Fault(
        "bfind/values.pass.cpp",
        "generated/bfind.h",
        '"bfind.u32 %0, %1;"',
        '"{ .reg .pred p; setp.eq.u32 p, %1, 0x9abcdef1; bfind.u32 %0, %1; @p mov.u32 %0, 7; }"',
        "with bits 0x9abcdef1)\nexpected: 31\nseen: 7",
        ("optimised",),
        beyond_the_emulator="only a GPU has time for all 2^32 inputs",
    ),
    "bmsk clamps for wrap": Fault(
        "bmsk/values.pass.cpp", "generated/bmsk.h", '"bmsk.wrap', '"bmsk.clamp', "failed: bmsk_wrap("
    ),
    "prmt has another mode": Fault(
        "prmt/values.pass.cpp", "generated/prmt.h", '"prmt.b32.ecl', '"prmt.b32.ecr', "failed: prmt_ecl("
    ),
    "prmt does not copy signs": Fault(
        "prmt/types.pass.cpp",
        "generated/prmt.h",
        '"prmt.b32 %0, %1, %2, %3;"',
        '"{ .reg .b32 c; and.b32 c, %3, 0x7777; prmt.b32 %0, %1, %2, c; }"',
        "failed: prmt(",
    ),
    "shl wraps its count": Fault(
        "shl/values.pass.cpp",
        "generated/shl.h",
        '"shl.b32 %0, %1, %2;"',
        '"shf.l.wrap.b32 %0, 0, %1, %2;"',
        "with bits 0x1, 32)\nexpected: 0\nseen: 1",
    ),
    "shr drops the sign": Fault("shr/values.pass.cpp", "generated/shr.h", '"shr.s16', '"shr.u16', "\nexpected: -"),
    "shr gives a double a sign": Fault("shr/types.pass.cpp", "generated/shr.h", '"shr.b64', '"shr.s64', "failed: shr("),
    "shfl_sync goes the other way": Fault(
        "shfl_sync/full_mask.pass.cpp", "shfl_sync.h", '"shfl.sync.down.b32 %0,', '"shfl.sync.up.b32 %0,', "_down("
    ),
    "shfl_sync moves a float the other way": Fault(
        "shfl_sync/float.pass.cpp", "shfl_sync.h", '"shfl.sync.down.b32 %0,', '"shfl.sync.up.b32 %0,', " (0x"
    ),
    "shfl_sync is always in range": Fault(
        "shfl_sync/partial_masks.pass.cpp", "shfl_sync.h", "%1, 1, 0, p;", "%1, 1, 1, p;", "pred (shown)"
    ),
    "shfl_sync lets a bad offset through": Fault(
        "shfl_sync/up_offset_too_large.runfail.cpp",
        "shfl_sync.h",
        "offset < 32",
        "offset <= 32",
        "the call returned",
        ("assertions",),
    ),
    "elect_sync elects the others": Fault(
        "elect_sync/one_leader.pass.cpp", "generated/elect_sync.h", "%0, 1, 0, P", "%0, 0, 1, P", "leaders among"
    ),
    "get_sreg has another axis": Fault(
        "get_sreg/grid.pass.cpp", "generated/get_sreg.h", "%%nctaid.y", "%%nctaid.z", "get_sreg_nctaid_y"
    ),
    "get_sreg has another lane mask": Fault(
        "get_sreg/lanes.pass.cpp", "generated/get_sreg.h", "%%lanemask_le", "%%lanemask_lt", "get_sreg_lanemask_le"
    ),
    "get_sreg ignores the cluster": Fault(
        "get_sreg/cluster_yz.pass.cpp", "generated/get_sreg.h", "%%cluster_ctaid.z", "%%ctaid.z", "cluster_ctaid_z"
    ),
    "get_sreg has another clock": Fault(
        "get_sreg/clocks.pass.cpp", "generated/get_sreg.h", "%%clock64", "%%globaltimer", "get_sreg_clock64() gave"
    ),
    "ld is too narrow": Fault(
        "ld/l2_hints.pass.cpp",
        "generated/ld.h",
        '"ld.global.nc.L1::evict_first.L2::256B.b32',
        '"ld.global.nc.L1::evict_first.L2::256B.u16',
        "from cuda::ptx::ld_nc_L1_evict_first_L2_256B",
    ),
    "st spills over": Fault(
        "st/widths.pass.cpp",
        "generated/st.h",
        '"st.global.L1::evict_last.b16 [%0], %1;"',
        '"st.global.L1::evict_last.b16 [%0], %1; st.global.b8 [%0+2], 0;"',
        "the guard byte 2 after cuda::ptx::st_L1_evict_last",
    ),
    "ldmatrix does not transpose": Fault(
        "ldmatrix/fragments.pass.cpp", "generated/ldmatrix.h", "m8n8.x2.trans", "m8n8.x2", "CHECK_EQ(transposed["
    ),
    "stmatrix swaps two matrices": Fault(
        "stmatrix/fragments.pass.cpp", "generated/stmatrix.h", "%3, %4}", "%4, %3}", "stmatrix_m8n8 of 4 matrices"
    ),
    "prefetch writes": Fault(
        "prefetch/global.pass.cpp",
        "generated/prefetch.h",
        '"prefetch.global.L2 [%0];"',
        '"st.global.b8 [%0], 0;"',
        "after prefetch_L2 of",
    ),
    "exit returns": Fault("exit/ends_thread.pass.cpp", "generated/exit.h", '"exit;"', '""', "steps taken"),
    "trap only exits": Fault(
        "trap/stops_kernel.runfail.cpp", "generated/trap.h", '"trap;"', '"exit;"', "it ran to the end", ("assertions",)
    ),
    "setmaxnreg_inc asks for nothing": Fault(
        "setmaxnreg/hands_over_registers.pass.cpp",
        "generated/setmaxnreg.h",
        '"setmaxnreg.inc.sync.aligned.u32 %0;"',
        '"setmaxnreg.inc.sync.aligned.u32 128; // %0"',
        "seen: 1",
        OPTIMISED,
    ),
    "setmaxnreg_dec gives too little": Fault(
        "setmaxnreg/hands_over_registers.pass.cpp",
        "generated/setmaxnreg.h",
        '"setmaxnreg.dec.sync.aligned.u32 %0;"',
        '"setmaxnreg.dec.sync.aligned.u32 72; // %0"',
        "seen: 2",
        OPTIMISED,
    ),
}


@pytest.fixture(scope="module")
def headers(release):
    return Implementation.open(release("3.5.0")).include_dirs[0]


@pytest.fixture(scope="module", params=WAYS)
def planted(request, driver, headers):
    return Planted(driver, headers, FAULTS, request.param)


@pytest.mark.parametrize("name", FAULTS)
def test_fault_is_caught(planted, name):
    planted.assert_caught(name)
