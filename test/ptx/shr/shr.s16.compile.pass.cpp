// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.instruction] shr(int16_t, uint32_t) is shr.s16.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shr.s16 result, a, amount;
TEST_PROBE int16_t probe(int16_t a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shr(a, amount)), int16_t);
  return ptx::shr(a, amount);
}

// VARIES:
// EMITS: shr.s16 result, 0, 0;
TEST_PROBE int16_t constants()
{
  return ptx::shr(int16_t{0}, uint32_t{0});
}

// VARIES:
// EMITS: shr.s16 result, 1, 5;
TEST_PROBE int16_t constants_2()
{
  return ptx::shr(int16_t{1}, uint32_t{5});
}

// VARIES:
// EMITS: shr.s16 result, -26505, 64;
TEST_PROBE int16_t constants_3()
{
  return ptx::shr(int16_t{-26505}, uint32_t{64});
}

// VARIES:
// EMITS: shr.s16 result, a, 0;
TEST_PROBE int16_t constants_4(int16_t a)
{
  return ptx::shr(a, uint32_t{0});
}

// VARIES:
// EMITS: shr.s16 result, a, 5;
TEST_PROBE int16_t constants_5(int16_t a)
{
  return ptx::shr(a, uint32_t{5});
}

// VARIES:
// EMITS: shr.s16 result, a, 64;
TEST_PROBE int16_t constants_6(int16_t a)
{
  return ptx::shr(a, uint32_t{64});
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(int16_t a, uint32_t amount, bool first, bool second, int16_t* out)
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
