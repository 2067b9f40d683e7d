// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.types] shr(uint16_t, int16_t) is shr.b16.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shr.b16 result, a, amount;
// OR_EMITS: shr.u16 result, a, amount;
TEST_PROBE uint16_t probe(uint16_t a, int16_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shr(a, amount)), uint16_t);
  return ptx::shr(a, amount);
}
