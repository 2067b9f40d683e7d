// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.types] shr(long long, uint32_t) is shr.s64.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shr.s64 result, a, amount;
TEST_PROBE long long probe(long long a, uint32_t amount)
{
  return ptx::shr(a, amount);
}
