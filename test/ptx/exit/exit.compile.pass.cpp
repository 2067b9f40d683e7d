// Generated from the exit catalogue entry; do not edit.
// [ptx.exit] [ptx.instruction] [ptx.effects] exit() is exit.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: exit;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::exit()), void);
  ptx::exit();
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: exit;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::exit();
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::exit();
  }
  *data += 1;
}
#endif
