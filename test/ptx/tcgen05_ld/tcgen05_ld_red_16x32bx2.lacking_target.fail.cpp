// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.targets] tcgen05_ld_red_16x32bx2 does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.3, ptx-isa-8.8
// TARGETS: not sm_110f sm_103f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE uint32_t probe(uint32_t (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE uint32_t probe_2(uint32_t (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE uint32_t probe_3(uint32_t (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE uint32_t probe_4(uint32_t (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE uint32_t probe_5(uint32_t (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE uint32_t probe_6(uint32_t (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE uint32_t probe_7(uint32_t (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE uint32_t probe_8(uint32_t (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE uint32_t probe_9(uint32_t (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE uint32_t probe_10(uint32_t (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE uint32_t probe_11(uint32_t (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE uint32_t probe_12(uint32_t (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE uint32_t probe_13(uint32_t (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE uint32_t probe_14(uint32_t (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_15(int32_t (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_16(int32_t (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_17(int32_t (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_18(int32_t (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_19(int32_t (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_20(int32_t (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_21(int32_t (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_22(int32_t (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_23(int32_t (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_24(int32_t (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_25(int32_t (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_26(int32_t (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_27(int32_t (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE int32_t probe_28(int32_t (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_29(float (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_30(float (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_31(float (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_32(float (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_33(float (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_34(float (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_35(float (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_min, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_36(float (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_37(float (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_38(float (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_39(float (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_40(float (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_41(float (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

TEST_PROBE float probe_42(float (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_16x32bx2_}} {{rejected call to tcgen05_ld_red_16x32bx2}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}
