// Generated from the shl catalogue entry; do not edit.
// [ptx.shl] [ptx.instruction] shl(uint32_t, uint32_t) is shl.b32.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shl.b32 result, a, amount;
TEST_PROBE uint32_t probe(uint32_t a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shl(a, amount)), uint32_t);
  return ptx::shl(a, amount);
}

// VARIES:
// EMITS: shl.b32 result, 0, 0;
TEST_PROBE uint32_t constants()
{
  return ptx::shl(uint32_t{0}, uint32_t{0});
}

// VARIES:
// EMITS: shl.b32 result, 1, 5;
TEST_PROBE uint32_t constants_2()
{
  return ptx::shl(uint32_t{1}, uint32_t{5});
}

// VARIES:
// EMITS: shl.b32 result, 0xdcba9877, 64;
TEST_PROBE uint32_t constants_3()
{
  return ptx::shl(uint32_t{0xdcba9877}, uint32_t{64});
}

// VARIES:
// EMITS: shl.b32 result, a, 0;
TEST_PROBE uint32_t constants_4(uint32_t a)
{
  return ptx::shl(a, uint32_t{0});
}

// VARIES:
// EMITS: shl.b32 result, a, 5;
TEST_PROBE uint32_t constants_5(uint32_t a)
{
  return ptx::shl(a, uint32_t{5});
}

// VARIES:
// EMITS: shl.b32 result, a, 64;
TEST_PROBE uint32_t constants_6(uint32_t a)
{
  return ptx::shl(a, uint32_t{64});
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(uint32_t a, uint32_t amount, bool first, bool second, uint32_t* out)
{
  if (first)
  {
    out[0] = ptx::shl(a, amount);
  }
  if (second)
  {
    out[1] = ptx::shl(a, amount);
  }
}
#endif
