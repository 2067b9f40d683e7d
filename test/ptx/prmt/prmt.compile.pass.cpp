// Generated from the prmt catalogue entry; do not edit.
// [ptx.prmt] [ptx.instruction] prmt(uint32_t, uint32_t, uint32_t) is prmt.b32.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: prmt.b32 result, a, b, selector;
TEST_PROBE uint32_t probe(uint32_t a, uint32_t b, uint32_t selector)
{
  ASSERT_SAME_TYPE(decltype(ptx::prmt(a, b, selector)), uint32_t);
  return ptx::prmt(a, b, selector);
}
