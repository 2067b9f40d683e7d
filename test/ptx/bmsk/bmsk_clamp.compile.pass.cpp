// Generated from the bmsk catalogue entry; do not edit.
// [ptx.bmsk] [ptx.instruction] bmsk_clamp(uint32_t, uint32_t) is bmsk.clamp.b32.
// REQUIRES: cccl-3.0, ptx-isa-7.6
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: bmsk.clamp.b32 result, start, width;
TEST_PROBE uint32_t probe(uint32_t start, uint32_t width)
{
  ASSERT_SAME_TYPE(decltype(ptx::bmsk_clamp(start, width)), uint32_t);
  return ptx::bmsk_clamp(start, width);
}
