// Generated from the shl catalogue entry; do not edit.
// [ptx.shl] [ptx.types] shl(long long, uint32_t) is shl.b64.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shl.b64 result, a, amount;
TEST_PROBE long long probe(long long a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shl(a, amount)), long long);
  return ptx::shl(a, amount);
}
