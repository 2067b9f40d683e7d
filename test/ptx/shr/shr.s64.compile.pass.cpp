// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.instruction] shr(int64_t, uint32_t) is shr.s64.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shr.s64 result, a, amount;
TEST_PROBE int64_t probe(int64_t a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shr(a, amount)), int64_t);
  return ptx::shr(a, amount);
}
