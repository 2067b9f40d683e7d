// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.types] shr(Halves, uint32_t) is shr.b16.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(2) Halves
{
  uint8_t low;
  uint8_t high;
};

// EMITS: shr.b16 result, a, amount;
// OR_EMITS: shr.u16 result, a, amount;
TEST_PROBE Halves probe(Halves a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shr(a, amount)), Halves);
  return ptx::shr(a, amount);
}
