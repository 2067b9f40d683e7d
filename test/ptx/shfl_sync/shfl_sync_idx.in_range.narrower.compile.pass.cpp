// Generated from the shfl_sync catalogue entry; do not edit.
// [ptx.shfl_sync] [ptx.types] shfl_sync_idx(uint32_t, bool&, int16_t, int16_t, int16_t) is shfl.sync.idx.b32.
// REQUIRES: cccl-3.0, ptx-isa-6.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shfl.sync.idx.b32 result|in_range, value, lane, clamp, mask;
TEST_PROBE uint32_t probe(uint32_t value, bool& in_range, int16_t lane, int16_t clamp, int16_t mask)
{
  ASSERT_SAME_TYPE(decltype(ptx::shfl_sync_idx(value, in_range, lane, clamp, mask)), uint32_t);
  return ptx::shfl_sync_idx(value, in_range, lane, clamp, mask);
}
