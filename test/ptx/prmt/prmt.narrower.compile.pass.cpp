// Generated from the prmt catalogue entry; do not edit.
// [ptx.prmt] [ptx.types] prmt(uint32_t, uint32_t, int16_t) is prmt.b32.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: prmt.b32 result, a, b, selector;
TEST_PROBE uint32_t probe(uint32_t a, uint32_t b, int16_t selector)
{
  return ptx::prmt(a, b, selector);
}
