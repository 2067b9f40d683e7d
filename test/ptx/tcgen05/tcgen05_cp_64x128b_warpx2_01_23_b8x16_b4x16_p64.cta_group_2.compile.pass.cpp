// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.instruction] [ptx.effects] tcgen05_cp_64x128b_warpx2_01_23_b8x16_b4x16_p64(cta_group_2, uint32_t, uint64_t) is tcgen05.cp.cta_group::2.64x128b.warpx2::01_23.b8x16.b4x16_p64.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.cp.cta_group::2.64x128b.warpx2::01_23.b8x16.b4x16_p64 [taddr], descriptor;
TEST_PROBE void probe(uint32_t taddr, uint64_t descriptor)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_cp_64x128b_warpx2_01_23_b8x16_b4x16_p64(ptx::cta_group_2, taddr, descriptor)),
                   void);
  ptx::tcgen05_cp_64x128b_warpx2_01_23_b8x16_b4x16_p64(ptx::cta_group_2, taddr, descriptor);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.cp.cta_group::2.64x128b.warpx2::01_23.b8x16.b4x16_p64 [taddr], descriptor;
TEST_PROBE void repeated(uint32_t taddr, uint64_t descriptor, uint32_t trips)
{
  ptx::tcgen05_cp_64x128b_warpx2_01_23_b8x16_b4x16_p64(ptx::cta_group_2, taddr, descriptor);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_cp_64x128b_warpx2_01_23_b8x16_b4x16_p64(ptx::cta_group_2, taddr, descriptor);
  }
}
#endif
