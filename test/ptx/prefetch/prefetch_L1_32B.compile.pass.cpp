// Generated from the prefetch catalogue entry; do not edit.
// [ptx.prefetch] [ptx.instruction] [ptx.effects] [ptx.unlisted] prefetch_L1_32B(const void*) is prefetch.global.L1::32B.valid_addr.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: prefetch.global.L1::32B.valid_addr [global(address)];
TEST_PROBE void probe(const void* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::prefetch_L1_32B(address)), void);
  ptx::prefetch_L1_32B(address);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: prefetch.global.L1::32B.valid_addr [global(address)];
TEST_PROBE void repeated(const void* address, uint32_t trips)
{
  ptx::prefetch_L1_32B(address);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::prefetch_L1_32B(address);
  }
}
#endif
