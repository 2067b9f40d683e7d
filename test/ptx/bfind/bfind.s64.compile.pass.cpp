// Generated from the bfind catalogue entry; do not edit.
// [ptx.bfind] [ptx.instruction] bfind(int64_t) is bfind.s64.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: bfind.s64 result, a;
TEST_PROBE uint32_t probe(int64_t a)
{
  ASSERT_SAME_TYPE(decltype(ptx::bfind(a)), uint32_t);
  return ptx::bfind(a);
}

// VARIES:
// EMITS: bfind.s64 result, 0;
TEST_PROBE uint32_t constants()
{
  return ptx::bfind(int64_t{0});
}

// VARIES:
// EMITS: bfind.s64 result, 1;
TEST_PROBE uint32_t constants_2()
{
  return ptx::bfind(int64_t{1});
}

// VARIES:
// EMITS: bfind.s64 result, -4886718345;
TEST_PROBE uint32_t constants_3()
{
  return ptx::bfind(int64_t{-4886718345});
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(int64_t a, bool first, bool second, uint32_t* out)
{
  if (first)
  {
    out[0] = ptx::bfind(a);
  }
  if (second)
  {
    out[1] = ptx::bfind(a);
  }
}
#endif
