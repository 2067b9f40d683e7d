// Generated from the bfind catalogue entry; do not edit.
// [ptx.bfind] [ptx.instruction] bfind_shiftamt(int32_t) is bfind.shiftamt.s32.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: bfind.shiftamt.s32 result, a;
TEST_PROBE uint32_t probe(int32_t a)
{
  ASSERT_SAME_TYPE(decltype(ptx::bfind_shiftamt(a)), uint32_t);
  return ptx::bfind_shiftamt(a);
}
