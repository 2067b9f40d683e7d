// Generated from the shfl_sync catalogue entry; do not edit.
// [ptx.shfl_sync] [ptx.instruction] [ptx.effects] shfl_sync_up(uint32_t, uint32_t, uint32_t, uint32_t) is shfl.sync.up.b32.
// REQUIRES: cccl-3.0, ptx-isa-6.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shfl.sync.up.b32 result, value, lane, clamp, mask;
// OR_EMITS: shfl.sync.up.b32 result|_, value, lane, clamp, mask;
TEST_PROBE uint32_t probe(uint32_t value, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  ASSERT_SAME_TYPE(decltype(ptx::shfl_sync_up(value, lane, clamp, mask)), uint32_t);
  ASSERT_NOEXCEPT(ptx::shfl_sync_up(value, lane, clamp, mask));
  return ptx::shfl_sync_up(value, lane, clamp, mask);
}

// VARIES:
// EMITS: shfl.sync.up.b32 result, 1, 1, 0, 0xffffffff;
// OR_EMITS: shfl.sync.up.b32 result|_, 1, 1, 0, 0xffffffff;
TEST_PROBE uint32_t constants()
{
  return ptx::shfl_sync_up(uint32_t{1}, uint32_t{1}, uint32_t{0}, uint32_t{0xffffffff});
}

// VARIES:
// EMITS: shfl.sync.up.b32 result, 0xdcba9877, 31, 31, 0xffffffff;
// OR_EMITS: shfl.sync.up.b32 result|_, 0xdcba9877, 31, 31, 0xffffffff;
TEST_PROBE uint32_t constants_2()
{
  return ptx::shfl_sync_up(uint32_t{0xdcba9877}, uint32_t{31}, uint32_t{31}, uint32_t{0xffffffff});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: shfl.sync.up.b32 _, value, lane, clamp, mask;
// OR_EMITS: shfl.sync.up.b32 _|_, value, lane, clamp, mask;
TEST_PROBE void repeated(uint32_t value, uint32_t lane, uint32_t clamp, uint32_t mask, uint32_t trips)
{
  (void)ptx::shfl_sync_up(value, lane, clamp, mask);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::shfl_sync_up(value, lane, clamp, mask);
  }
}
#endif
