// Generated from the shfl_sync catalogue entry; do not edit.
// [ptx.shfl_sync] [ptx.arguments] shfl_sync_bfly rejects a type whose size no form has.
// REQUIRES: cccl-3.0, ptx-isa-6.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes3
{
  unsigned char bytes[3];
};

struct Bytes48
{
  unsigned char bytes[48];
};

struct Bytes5
{
  unsigned char bytes[5];
};

struct Bytes49
{
  unsigned char bytes[49];
};

TEST_PROBE void probe(Bytes3 value, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  // expected-error@+1 {{rejected call to shfl_sync_bfly}}
  (void)ptx::shfl_sync_bfly(value, lane, clamp, mask);
}

TEST_PROBE void probe_2(Bytes48 value, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  // expected-error@+1 {{rejected call to shfl_sync_bfly}}
  (void)ptx::shfl_sync_bfly(value, lane, clamp, mask);
}

TEST_PROBE void probe_3(Bytes5 value, bool& in_range, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  // expected-error@+1 {{rejected call to shfl_sync_bfly}}
  (void)ptx::shfl_sync_bfly(value, in_range, lane, clamp, mask);
}

TEST_PROBE void probe_4(Bytes49 value, bool& in_range, uint32_t lane, uint32_t clamp, uint32_t mask)
{
  // expected-error@+1 {{rejected call to shfl_sync_bfly}}
  (void)ptx::shfl_sync_bfly(value, in_range, lane, clamp, mask);
}
