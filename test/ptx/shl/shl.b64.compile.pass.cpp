// Generated from the shl catalogue entry; do not edit.
// [ptx.shl] [ptx.instruction] shl(uint64_t, uint32_t) is shl.b64.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shl.b64 result, a, amount;
TEST_PROBE uint64_t probe(uint64_t a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shl(a, amount)), uint64_t);
  return ptx::shl(a, amount);
}
