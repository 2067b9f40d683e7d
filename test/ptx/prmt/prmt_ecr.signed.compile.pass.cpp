// Generated from the prmt catalogue entry; do not edit.
// [ptx.prmt] [ptx.types] prmt_ecr(int32_t, int32_t, uint32_t) is prmt.b32.ecr.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: prmt.b32.ecr result, a, b, selector;
TEST_PROBE uint32_t probe(int32_t a, int32_t b, uint32_t selector)
{
  return ptx::prmt_ecr(a, b, selector);
}
