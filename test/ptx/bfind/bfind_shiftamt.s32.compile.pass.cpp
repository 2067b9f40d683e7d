// Generated from the bfind catalogue entry; do not edit.
// [ptx.bfind] [ptx.instruction] bfind_shiftamt(int32_t) is bfind.shiftamt.s32.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: bfind.shiftamt.s32 result, a;
TEST_PROBE uint32_t probe(int32_t a)
{
  ASSERT_SAME_TYPE(decltype(ptx::bfind_shiftamt(a)), uint32_t);
  return ptx::bfind_shiftamt(a);
}

// VARIES:
// EMITS: bfind.shiftamt.s32 result, 0;
TEST_PROBE uint32_t constants()
{
  return ptx::bfind_shiftamt(int32_t{0});
}

// VARIES:
// EMITS: bfind.shiftamt.s32 result, 1;
TEST_PROBE uint32_t constants_2()
{
  return ptx::bfind_shiftamt(int32_t{1});
}

// VARIES:
// EMITS: bfind.shiftamt.s32 result, -591751049;
TEST_PROBE uint32_t constants_3()
{
  return ptx::bfind_shiftamt(int32_t{-591751049});
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(int32_t a, bool first, bool second, uint32_t* out)
{
  if (first)
  {
    out[0] = ptx::bfind_shiftamt(a);
  }
  if (second)
  {
    out[1] = ptx::bfind_shiftamt(a);
  }
}
#endif
