// Generated from the bfind catalogue entry; do not edit.
// [ptx.bfind] [ptx.types] bfind(int8_t) is bfind.s32.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// UNSUPPORTED: cccl-3.4.3
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: bfind.s32 result, a;
TEST_PROBE uint32_t probe(int8_t a)
{
  return ptx::bfind(a);
}
