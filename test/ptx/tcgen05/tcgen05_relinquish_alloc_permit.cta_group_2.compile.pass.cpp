// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.instruction] [ptx.effects] tcgen05_relinquish_alloc_permit(cta_group_2) is tcgen05.relinquish_alloc_permit.cta_group::2.sync.aligned.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_100f sm_110f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.relinquish_alloc_permit.cta_group::2.sync.aligned;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_relinquish_alloc_permit(ptx::cta_group_2)), void);
  ptx::tcgen05_relinquish_alloc_permit(ptx::cta_group_2);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.relinquish_alloc_permit.cta_group::2.sync.aligned;
TEST_PROBE void repeated(uint32_t trips)
{
  ptx::tcgen05_relinquish_alloc_permit(ptx::cta_group_2);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_relinquish_alloc_permit(ptx::cta_group_2);
  }
}
#endif
