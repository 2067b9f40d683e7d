// Generated from the shl catalogue entry; do not edit.
// [ptx.shl] [ptx.instruction] shl(uint32_t, uint32_t) is shl.b32.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shl.b32 result, a, amount;
TEST_PROBE uint32_t probe(uint32_t a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shl(a, amount)), uint32_t);
  return ptx::shl(a, amount);
}
