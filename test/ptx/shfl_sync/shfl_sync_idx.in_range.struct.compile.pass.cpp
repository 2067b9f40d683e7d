// Generated from the shfl_sync catalogue entry; do not edit.
// [ptx.shfl_sync] [ptx.types] shfl_sync_idx(Halves, bool&, uint32_t, uint32_t, uint32_t) is shfl.sync.idx.b32.
// REQUIRES: cccl-3.0, ptx-isa-6.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS: shfl.sync.idx.b32 result|in_range, value, lane, clamp, mask;
TEST_PROBE Halves probe(Halves value, bool& in_range, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  ASSERT_SAME_TYPE(decltype(ptx::shfl_sync_idx(value, in_range, lane, clamp, mask)), Halves);
  return ptx::shfl_sync_idx(value, in_range, lane, clamp, mask);
}
