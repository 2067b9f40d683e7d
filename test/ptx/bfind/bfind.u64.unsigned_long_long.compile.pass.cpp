// Generated from the bfind catalogue entry; do not edit.
// [ptx.bfind] [ptx.types] bfind(unsigned long long) is bfind.u64.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: bfind.u64 result, a;
TEST_PROBE uint32_t probe(unsigned long long a)
{
  return ptx::bfind(a);
}
