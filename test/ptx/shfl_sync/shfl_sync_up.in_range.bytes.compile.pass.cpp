// Generated from the shfl_sync catalogue entry; do not edit.
// [ptx.shfl_sync] [ptx.types] shfl_sync_up(Bytes, bool&, uint32_t, uint32_t, uint32_t) is shfl.sync.up.b32.
// REQUIRES: cccl-3.0, ptx-isa-6.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: shfl.sync.up.b32 result|in_range, value, lane, clamp, mask;
// UNALIGNED: value
TEST_PROBE Bytes probe(const Bytes& value, bool& in_range, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  ASSERT_SAME_TYPE(decltype(ptx::shfl_sync_up(value, in_range, lane, clamp, mask)), Bytes);
  return ptx::shfl_sync_up(value, in_range, lane, clamp, mask);
}
