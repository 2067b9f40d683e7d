// Generated from the shfl_sync catalogue entry; do not edit.
// [ptx.shfl_sync] [ptx.arguments] shfl_sync_bfly rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-3.0, ptx-isa-6.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint16_t value, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  // expected-error@+1 {{rejected call to shfl_sync_bfly}}
  (void)ptx::shfl_sync_bfly(value, lane, clamp, mask);
}

TEST_PROBE void probe_2(uint64_t value, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  // expected-error@+1 {{rejected call to shfl_sync_bfly}}
  (void)ptx::shfl_sync_bfly(value, lane, clamp, mask);
}
