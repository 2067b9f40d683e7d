// Generated from the shfl_sync catalogue entry; do not edit.
// [ptx.shfl_sync] [ptx.signature] shfl_sync_up has a result that must not be discarded.
// REQUIRES: cccl-3.0, ptx-isa-6.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t value, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  // expected-error@+1 {{result discarded}}
  ptx::shfl_sync_up(value, lane, clamp, mask);
}

TEST_PROBE void probe_2(uint32_t value, bool& in_range, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  // expected-error@+1 {{result discarded}}
  ptx::shfl_sync_up(value, in_range, lane, clamp, mask);
}
