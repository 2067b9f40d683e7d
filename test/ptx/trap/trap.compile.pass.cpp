// Generated from the trap catalogue entry; do not edit.
// [ptx.trap] [ptx.instruction] [ptx.effects] trap() is trap.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: trap;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::trap()), void);
  ptx::trap();
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: trap;
TEST_PROBE void repeated(uint32_t trips)
{
  ptx::trap();
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::trap();
  }
}
#endif
