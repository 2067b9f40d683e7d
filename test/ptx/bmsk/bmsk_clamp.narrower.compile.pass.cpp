// Generated from the bmsk catalogue entry; do not edit.
// [ptx.bmsk] [ptx.types] bmsk_clamp(int16_t, int16_t) is bmsk.clamp.b32.
// REQUIRES: cccl-3.0, ptx-isa-7.6
// TARGETS: sm_70+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: bmsk.clamp.b32 result, start, width;
TEST_PROBE uint32_t probe(int16_t start, int16_t width)
{
  return ptx::bmsk_clamp(start, width);
}
