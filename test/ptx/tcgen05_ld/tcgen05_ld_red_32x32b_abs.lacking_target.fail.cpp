// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.targets] tcgen05_ld_red_32x32b_abs does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.3, ptx-isa-8.8
// TARGETS: not sm_110f sm_103f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE float probe(float (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_min, values, taddr);
}

TEST_PROBE float probe_2(float (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_min, values, taddr);
}

TEST_PROBE float probe_3(float (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_min, values, taddr);
}

TEST_PROBE float probe_4(float (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_min, values, taddr);
}

TEST_PROBE float probe_5(float (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_min, values, taddr);
}

TEST_PROBE float probe_6(float (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_min, values, taddr);
}

TEST_PROBE float probe_7(float (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_min, values, taddr);
}

TEST_PROBE float probe_8(float (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_max, values, taddr);
}

TEST_PROBE float probe_9(float (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_max, values, taddr);
}

TEST_PROBE float probe_10(float (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_max, values, taddr);
}

TEST_PROBE float probe_11(float (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_max, values, taddr);
}

TEST_PROBE float probe_12(float (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_max, values, taddr);
}

TEST_PROBE float probe_13(float (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_max, values, taddr);
}

TEST_PROBE float probe_14(float (&values)[128], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_32x32b_abs_}} {{rejected call to tcgen05_ld_red_32x32b_abs}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_32x32b_abs(ptx::op_max, values, taddr);
}
