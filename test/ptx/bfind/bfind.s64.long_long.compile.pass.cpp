// Generated from the bfind catalogue entry; do not edit.
// [ptx.bfind] [ptx.types] bfind(long long) is bfind.s64.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: bfind.s64 result, a;
TEST_PROBE uint32_t probe(long long a)
{
  return ptx::bfind(a);
}
