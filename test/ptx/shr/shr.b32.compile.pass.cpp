// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.instruction] shr(uint32_t, uint32_t) is shr.b32.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shr.b32 result, a, amount;
// OR_EMITS: shr.u32 result, a, amount;
TEST_PROBE uint32_t probe(uint32_t a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shr(a, amount)), uint32_t);
  return ptx::shr(a, amount);
}

// VARIES:
// EMITS: shr.b32 result, 0, 0;
// OR_EMITS: shr.u32 result, 0, 0;
TEST_PROBE uint32_t constants()
{
  return ptx::shr(uint32_t{0}, uint32_t{0});
}

// VARIES:
// EMITS: shr.b32 result, 1, 5;
// OR_EMITS: shr.u32 result, 1, 5;
TEST_PROBE uint32_t constants_2()
{
  return ptx::shr(uint32_t{1}, uint32_t{5});
}

// VARIES:
// EMITS: shr.b32 result, 0xdcba9877, 64;
// OR_EMITS: shr.u32 result, 0xdcba9877, 64;
TEST_PROBE uint32_t constants_3()
{
  return ptx::shr(uint32_t{0xdcba9877}, uint32_t{64});
}

// VARIES:
// EMITS: shr.b32 result, a, 0;
// OR_EMITS: shr.u32 result, a, 0;
TEST_PROBE uint32_t constants_4(uint32_t a)
{
  return ptx::shr(a, uint32_t{0});
}

// VARIES:
// EMITS: shr.b32 result, a, 5;
// OR_EMITS: shr.u32 result, a, 5;
TEST_PROBE uint32_t constants_5(uint32_t a)
{
  return ptx::shr(a, uint32_t{5});
}

// VARIES:
// EMITS: shr.b32 result, a, 64;
// OR_EMITS: shr.u32 result, a, 64;
TEST_PROBE uint32_t constants_6(uint32_t a)
{
  return ptx::shr(a, uint32_t{64});
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(uint32_t a, uint32_t amount, bool first, bool second, uint32_t* out)
{
  if (first)
  {
    out[0] = ptx::shr(a, amount);
  }
  if (second)
  {
    out[1] = ptx::shr(a, amount);
  }
}
#endif
