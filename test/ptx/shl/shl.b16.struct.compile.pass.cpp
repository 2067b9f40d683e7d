// Generated from the shl catalogue entry; do not edit.
// [ptx.shl] [ptx.types] shl(Halves, uint32_t) is shl.b16.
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

// EMITS: shl.b16 result, a, amount;
TEST_PROBE Halves probe(Halves a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shl(a, amount)), Halves);
  return ptx::shl(a, amount);
}
