// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.targets] [ptx.unlisted] tcgen05_ld_red_spcompress_32x32b does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_107a

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE float probe(uint32_t (&metadata)[1], float (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_spcompress_32x32b_}} {{rejected call to tcgen05_ld_red_spcompress_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_spcompress_32x32b(ptx::op_min, metadata, values, taddr);
}

TEST_PROBE float probe_2(uint32_t (&metadata)[1], float (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_spcompress_32x32b_}} {{rejected call to tcgen05_ld_red_spcompress_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_spcompress_32x32b(ptx::op_min, metadata, values, taddr);
}

TEST_PROBE float probe_3(uint32_t (&metadata)[1], float (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_spcompress_32x32b_}} {{rejected call to tcgen05_ld_red_spcompress_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_spcompress_32x32b(ptx::op_min, metadata, values, taddr);
}

TEST_PROBE float probe_4(uint32_t (&metadata)[1], float (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_spcompress_32x32b_}} {{rejected call to tcgen05_ld_red_spcompress_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_spcompress_32x32b(ptx::op_min, metadata, values, taddr);
}

TEST_PROBE float probe_5(uint32_t (&metadata)[2], float (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_spcompress_32x32b_}} {{rejected call to tcgen05_ld_red_spcompress_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_spcompress_32x32b(ptx::op_min, metadata, values, taddr);
}

TEST_PROBE float probe_6(uint32_t (&metadata)[4], float (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_spcompress_32x32b_}} {{rejected call to tcgen05_ld_red_spcompress_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_spcompress_32x32b(ptx::op_min, metadata, values, taddr);
}

TEST_PROBE float probe_7(uint32_t (&metadata)[1], float (&values)[2], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_spcompress_32x32b_}} {{rejected call to tcgen05_ld_red_spcompress_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_spcompress_32x32b(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE float probe_8(uint32_t (&metadata)[1], float (&values)[4], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_spcompress_32x32b_}} {{rejected call to tcgen05_ld_red_spcompress_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_spcompress_32x32b(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE float probe_9(uint32_t (&metadata)[1], float (&values)[8], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_spcompress_32x32b_}} {{rejected call to tcgen05_ld_red_spcompress_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_spcompress_32x32b(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE float probe_10(uint32_t (&metadata)[1], float (&values)[16], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_spcompress_32x32b_}} {{rejected call to tcgen05_ld_red_spcompress_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_spcompress_32x32b(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE float probe_11(uint32_t (&metadata)[2], float (&values)[32], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_spcompress_32x32b_}} {{rejected call to tcgen05_ld_red_spcompress_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_spcompress_32x32b(ptx::op_max, metadata, values, taddr);
}

TEST_PROBE float probe_12(uint32_t (&metadata)[4], float (&values)[64], uint32_t taddr)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_ld_red_spcompress_32x32b_}} {{rejected call to tcgen05_ld_red_spcompress_32x32b}} {{if cccl-3.4: target lacks tcgen05}}
  return ptx::tcgen05_ld_red_spcompress_32x32b(ptx::op_max, metadata, values, taddr);
}
