// Generated from the prmt catalogue entry; do not edit.
// [ptx.prmt] [ptx.types] prmt(Halves, Halves, uint32_t) is prmt.b32.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(4) Halves
{
  uint16_t low;
  uint16_t high;
};

// EMITS: prmt.b32 result, a, b, selector;
TEST_PROBE uint32_t probe(Halves a, Halves b, uint32_t selector)
{
  return ptx::prmt(a, b, selector);
}
