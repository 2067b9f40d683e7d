// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.types] shr(Code, uint32_t) is shr.b32.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

enum class Code : uint32_t
{
};

// EMITS: shr.b32 result, a, amount;
// OR_EMITS: shr.u32 result, a, amount;
TEST_PROBE Code probe(Code a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shr(a, amount)), Code);
  return ptx::shr(a, amount);
}
