// Generated from the prefetch catalogue entry; do not edit.
// [ptx.prefetch] [ptx.instruction] [ptx.effects] [ptx.unlisted] prefetch_L2_evict_last(const void*) is prefetch.global.L2::evict_last.
// REQUIRES: cccl-3.4.3, ptx-isa-7.4
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: prefetch.global.L2::evict_last [global(address)];
TEST_PROBE void probe(const void* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::prefetch_L2_evict_last(address)), void);
  ptx::prefetch_L2_evict_last(address);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: prefetch.global.L2::evict_last [global(address)];
TEST_PROBE void repeated(const void* address, uint32_t trips)
{
  ptx::prefetch_L2_evict_last(address);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::prefetch_L2_evict_last(address);
  }
}
#endif
