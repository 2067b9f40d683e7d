// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.instruction] [ptx.effects] tcgen05_cp_64x128b_warpx2_02_13_b8x16_b6x16_p32(cta_group_1, uint32_t, uint64_t) is tcgen05.cp.cta_group::1.64x128b.warpx2::02_13.b8x16.b6x16_p32.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.cp.cta_group::1.64x128b.warpx2::02_13.b8x16.b6x16_p32 [taddr], descriptor;
TEST_PROBE void probe(uint32_t taddr, uint64_t descriptor)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_cp_64x128b_warpx2_02_13_b8x16_b6x16_p32(ptx::cta_group_1, taddr, descriptor)),
                   void);
  ptx::tcgen05_cp_64x128b_warpx2_02_13_b8x16_b6x16_p32(ptx::cta_group_1, taddr, descriptor);
}

// VARIES:
// EMITS: tcgen05.cp.cta_group::1.64x128b.warpx2::02_13.b8x16.b6x16_p32 [0], descriptor;
// EMITS: tcgen05.cp.cta_group::1.64x128b.warpx2::02_13.b8x16.b6x16_p32 [128], descriptor;
TEST_PROBE void constants(uint64_t descriptor)
{
  ptx::tcgen05_cp_64x128b_warpx2_02_13_b8x16_b6x16_p32(ptx::cta_group_1, uint32_t{0}, descriptor);
  ptx::tcgen05_cp_64x128b_warpx2_02_13_b8x16_b6x16_p32(ptx::cta_group_1, uint32_t{128}, descriptor);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.cp.cta_group::1.64x128b.warpx2::02_13.b8x16.b6x16_p32 [taddr], descriptor;
TEST_PROBE void repeated(uint32_t taddr, uint64_t descriptor, uint32_t trips)
{
  ptx::tcgen05_cp_64x128b_warpx2_02_13_b8x16_b6x16_p32(ptx::cta_group_1, taddr, descriptor);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_cp_64x128b_warpx2_02_13_b8x16_b6x16_p32(ptx::cta_group_1, taddr, descriptor);
  }
}
#endif
