// Generated from the shfl_sync catalogue entry; do not edit.
// [ptx.shfl_sync] [ptx.types] shfl_sync_idx(Bytes, uint32_t, uint32_t, uint32_t) is shfl.sync.idx.b32.
// REQUIRES: cccl-3.0, ptx-isa-6.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes
{
  unsigned char bytes[4];
};

// EMITS: shfl.sync.idx.b32 result, value, lane, clamp, mask;
// OR_EMITS: shfl.sync.idx.b32 result|_, value, lane, clamp, mask;
// UNALIGNED: value
TEST_PROBE Bytes probe(const Bytes& value, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  ASSERT_SAME_TYPE(decltype(ptx::shfl_sync_idx(value, lane, clamp, mask)), Bytes);
  return ptx::shfl_sync_idx(value, lane, clamp, mask);
}
