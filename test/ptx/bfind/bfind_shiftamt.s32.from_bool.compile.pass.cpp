// Generated from the bfind catalogue entry; do not edit.
// [ptx.bfind] [ptx.types] bfind_shiftamt(bool) is bfind.shiftamt.s32.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// UNSUPPORTED: cccl-3.4.3
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: bfind.shiftamt.s32 result, a;
TEST_PROBE uint32_t probe(bool a)
{
  return ptx::bfind_shiftamt(a);
}
