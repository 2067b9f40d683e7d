// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.instruction] [ptx.effects] tcgen05_shift_down(cta_group_2, uint32_t) is tcgen05.shift.cta_group::2.down.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100a sm_101a sm_103a sm_107a sm_110a
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.shift.cta_group::2.down [taddr];
TEST_PROBE void probe(uint32_t taddr)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_shift_down(ptx::cta_group_2, taddr)), void);
  ptx::tcgen05_shift_down(ptx::cta_group_2, taddr);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.shift.cta_group::2.down [taddr];
TEST_PROBE void repeated(uint32_t taddr, uint32_t trips)
{
  ptx::tcgen05_shift_down(ptx::cta_group_2, taddr);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_shift_down(ptx::cta_group_2, taddr);
  }
}
#endif
