// Generated from the shfl_sync catalogue entry; do not edit.
// [ptx.shfl_sync] [ptx.instruction] [ptx.effects] shfl_sync_up(uint32_t, bool&, uint32_t, uint32_t, uint32_t) is shfl.sync.up.b32.
// REQUIRES: cccl-3.0, ptx-isa-6.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shfl.sync.up.b32 result|in_range, value, lane, clamp, mask;
TEST_PROBE uint32_t probe(uint32_t value, bool& in_range, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  ASSERT_SAME_TYPE(decltype(ptx::shfl_sync_up(value, in_range, lane, clamp, mask)), uint32_t);
  ASSERT_NOEXCEPT(ptx::shfl_sync_up(value, in_range, lane, clamp, mask));
  return ptx::shfl_sync_up(value, in_range, lane, clamp, mask);
}

// VARIES:
// EMITS: shfl.sync.up.b32 result|in_range, 1, 1, 0, 0xffffffff;
TEST_PROBE uint32_t constants(bool& in_range)
{
  return ptx::shfl_sync_up(uint32_t{1}, in_range, uint32_t{1}, uint32_t{0}, uint32_t{0xffffffff});
}

// VARIES:
// EMITS: shfl.sync.up.b32 result|in_range, 0xdcba9877, 31, 31, 0xffffffff;
TEST_PROBE uint32_t constants_2(bool& in_range)
{
  return ptx::shfl_sync_up(uint32_t{0xdcba9877}, in_range, uint32_t{31}, uint32_t{31}, uint32_t{0xffffffff});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: shfl.sync.up.b32 _|_, value, lane, clamp, mask;
TEST_PROBE void repeated(uint32_t value, uint32_t lane, uint32_t clamp, uint32_t mask, uint32_t trips)
{
  bool in_range;
  (void)ptx::shfl_sync_up(value, in_range, lane, clamp, mask);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::shfl_sync_up(value, in_range, lane, clamp, mask);
  }
}
#endif
