// Generated from the shfl_sync catalogue entry; do not edit.
// [ptx.shfl_sync] [ptx.arguments] shfl_sync_down rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.0, ptx-isa-6.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t value, const bool& in_range, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  // expected-error@+1 {{rejected call to shfl_sync_down}}
  (void)ptx::shfl_sync_down(value, in_range, lane, clamp, mask);
}
