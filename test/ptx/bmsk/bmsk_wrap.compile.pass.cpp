// Generated from the bmsk catalogue entry; do not edit.
// [ptx.bmsk] [ptx.instruction] bmsk_wrap(uint32_t, uint32_t) is bmsk.wrap.b32.
// REQUIRES: cccl-3.0, ptx-isa-7.6
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: bmsk.wrap.b32 result, start, width;
TEST_PROBE uint32_t probe(uint32_t start, uint32_t width)
{
  ASSERT_SAME_TYPE(decltype(ptx::bmsk_wrap(start, width)), uint32_t);
  return ptx::bmsk_wrap(start, width);
}
