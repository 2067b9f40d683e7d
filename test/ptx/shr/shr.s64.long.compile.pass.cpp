// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.types] shr(long, uint32_t) is shr.s64.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shr.s64 result, a, amount;
TEST_PROBE long probe(long a, uint32_t amount)
{
  return ptx::shr(a, amount);
}
