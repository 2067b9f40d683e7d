// Generated from the bmsk catalogue entry; do not edit.
// [ptx.bmsk] [ptx.instruction] bmsk_clamp(uint32_t, uint32_t) is bmsk.clamp.b32.
// REQUIRES: cccl-3.0, ptx-isa-7.6
// TARGETS: sm_70+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: bmsk.clamp.b32 result, start, width;
TEST_PROBE uint32_t probe(uint32_t start, uint32_t width)
{
  ASSERT_SAME_TYPE(decltype(ptx::bmsk_clamp(start, width)), uint32_t);
  return ptx::bmsk_clamp(start, width);
}

// VARIES:
// EMITS: bmsk.clamp.b32 result, 0, 32;
TEST_PROBE uint32_t constants()
{
  return ptx::bmsk_clamp(uint32_t{0}, uint32_t{32});
}

// VARIES:
// EMITS: bmsk.clamp.b32 result, 5, 7;
TEST_PROBE uint32_t constants_2()
{
  return ptx::bmsk_clamp(uint32_t{5}, uint32_t{7});
}

// VARIES:
// EMITS: bmsk.clamp.b32 result, 37, 33;
TEST_PROBE uint32_t constants_3()
{
  return ptx::bmsk_clamp(uint32_t{37}, uint32_t{33});
}

// VARIES:
// EMITS: bmsk.clamp.b32 result, start, 32;
TEST_PROBE uint32_t constants_4(uint32_t start)
{
  return ptx::bmsk_clamp(start, uint32_t{32});
}

// VARIES:
// EMITS: bmsk.clamp.b32 result, start, 7;
TEST_PROBE uint32_t constants_5(uint32_t start)
{
  return ptx::bmsk_clamp(start, uint32_t{7});
}

// VARIES:
// EMITS: bmsk.clamp.b32 result, start, 33;
TEST_PROBE uint32_t constants_6(uint32_t start)
{
  return ptx::bmsk_clamp(start, uint32_t{33});
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(uint32_t start, uint32_t width, bool first, bool second, uint32_t* out)
{
  if (first)
  {
    out[0] = ptx::bmsk_clamp(start, width);
  }
  if (second)
  {
    out[1] = ptx::bmsk_clamp(start, width);
  }
}
#endif
