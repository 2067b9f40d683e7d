// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.instruction] [ptx.effects] tcgen05_ld_red_32x32b(op_max, int32_t[16], uint32_t) is tcgen05.ld.red.sync.aligned.32x32b.x16.s32.max.
// REQUIRES: cccl-3.3, ptx-isa-8.8
// TARGETS: sm_110f sm_103f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.ld.red.sync.aligned.32x32b.x16.s32.max {values[0..15]}, result, [taddr];
TEST_PROBE int32_t probe(int32_t (&values)[16], uint32_t taddr)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr)), int32_t);
  return ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.ld.red.sync.aligned.32x32b.x16.s32.max _, _, [taddr];
TEST_PROBE void repeated(uint32_t taddr, uint32_t trips)
{
  int32_t values[16];
  (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::tcgen05_ld_red_32x32b(ptx::op_max, values, taddr);
  }
}
#endif
