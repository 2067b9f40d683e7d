// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.targets] tcgen05_cp_128x256b_b8x16_b4x16_p64 does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: not sm_100f sm_110f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t taddr, uint64_t descriptor)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_cp_128x256b_b8x16_b4x16_p64_}} {{rejected call to tcgen05_cp_128x256b_b8x16_b4x16_p64}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_cp_128x256b_b8x16_b4x16_p64(ptx::cta_group_1, taddr, descriptor);
  // expected-error@+1 {{unresolved function __cuda_ptx_tcgen05_cp_128x256b_b8x16_b4x16_p64_}} {{rejected call to tcgen05_cp_128x256b_b8x16_b4x16_p64}} {{if cccl-3.4: target lacks tcgen05}}
  ptx::tcgen05_cp_128x256b_b8x16_b4x16_p64(ptx::cta_group_2, taddr, descriptor);
}
