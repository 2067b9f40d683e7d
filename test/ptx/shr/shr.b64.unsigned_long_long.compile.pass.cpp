// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.types] shr(unsigned long long, uint32_t) is shr.b64.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shr.b64 result, a, amount;
// OR_EMITS: shr.u64 result, a, amount;
TEST_PROBE unsigned long long probe(unsigned long long a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shr(a, amount)), unsigned long long);
  return ptx::shr(a, amount);
}
