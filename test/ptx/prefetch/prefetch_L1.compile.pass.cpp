// Generated from the prefetch catalogue entry; do not edit.
// [ptx.prefetch] [ptx.instruction] [ptx.effects] [ptx.unlisted] prefetch_L1(const void*) is prefetch.global.L1.
// REQUIRES: cccl-3.4.3, ptx-isa-2.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: prefetch.global.L1 [global(address)];
TEST_PROBE void probe(const void* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::prefetch_L1(address)), void);
  ptx::prefetch_L1(address);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: prefetch.global.L1 [global(address)];
TEST_PROBE void repeated(const void* address, uint32_t trips)
{
  ptx::prefetch_L1(address);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::prefetch_L1(address);
  }
}
#endif
