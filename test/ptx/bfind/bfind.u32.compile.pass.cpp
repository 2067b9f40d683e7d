// Generated from the bfind catalogue entry; do not edit.
// [ptx.bfind] [ptx.instruction] bfind(uint32_t) is bfind.u32.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: bfind.u32 result, a;
TEST_PROBE uint32_t probe(uint32_t a)
{
  ASSERT_SAME_TYPE(decltype(ptx::bfind(a)), uint32_t);
  return ptx::bfind(a);
}

// VARIES:
// EMITS: bfind.u32 result, 0;
TEST_PROBE uint32_t constants()
{
  return ptx::bfind(uint32_t{0});
}

// VARIES:
// EMITS: bfind.u32 result, 1;
TEST_PROBE uint32_t constants_2()
{
  return ptx::bfind(uint32_t{1});
}

// VARIES:
// EMITS: bfind.u32 result, 0xdcba9877;
TEST_PROBE uint32_t constants_3()
{
  return ptx::bfind(uint32_t{0xdcba9877});
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(uint32_t a, bool first, bool second, uint32_t* out)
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
