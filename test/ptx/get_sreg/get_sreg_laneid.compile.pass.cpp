// Generated from the get_sreg catalogue entry; do not edit.
// [ptx.get_sreg] [ptx.instruction] get_sreg_laneid() is mov.u32.
// REQUIRES: cccl-2.8, ptx-isa-1.3
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mov.u32 result, %laneid;
TEST_PROBE uint32_t probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::get_sreg_laneid()), uint32_t);
  return ptx::get_sreg_laneid();
}
