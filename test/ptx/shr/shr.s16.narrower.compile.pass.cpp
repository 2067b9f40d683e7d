// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.types] shr(int16_t, int16_t) is shr.s16.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shr.s16 result, a, amount;
TEST_PROBE int16_t probe(int16_t a, int16_t amount)
{
  return ptx::shr(a, amount);
}
