// Generated from the tcgen05_ld catalogue entry; do not edit.
// [ptx.tcgen05_ld] [ptx.instruction] [ptx.effects] tcgen05_ld_red_16x32bx2(op_max, uint32_t[4], uint32_t, n32_t) is tcgen05.ld.red.sync.aligned.16x32bx2.x4.u32.max.
// REQUIRES: cccl-3.3, ptx-isa-8.8
// TARGETS: sm_110f sm_103f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.ld.red.sync.aligned.16x32bx2.x4.u32.max {values[0..3]}, result, [taddr], 48;
TEST_PROBE uint32_t probe(uint32_t (&values)[4], uint32_t taddr)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{})), uint32_t);
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
}

// VARIES:
// EMITS: tcgen05.ld.red.sync.aligned.16x32bx2.x4.u32.max {values[0..3]}, result, [taddr], 463;
TEST_PROBE uint32_t immediates(uint32_t (&values)[4], uint32_t taddr)
{
  return ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<463>{});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.ld.red.sync.aligned.16x32bx2.x4.u32.max _, _, [taddr], 48;
TEST_PROBE void repeated(uint32_t taddr, uint32_t trips)
{
  uint32_t values[4];
  (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::tcgen05_ld_red_16x32bx2(ptx::op_max, values, taddr, ptx::n32_t<48>{});
  }
}
#endif
