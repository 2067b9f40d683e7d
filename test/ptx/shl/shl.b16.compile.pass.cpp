// Generated from the shl catalogue entry; do not edit.
// [ptx.shl] [ptx.instruction] shl(uint16_t, uint32_t) is shl.b16.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shl.b16 result, a, amount;
TEST_PROBE uint16_t probe(uint16_t a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shl(a, amount)), uint16_t);
  return ptx::shl(a, amount);
}

// VARIES:
// EMITS: shl.b16 result, 0, 0;
TEST_PROBE uint16_t constants()
{
  return ptx::shl(uint16_t{0}, uint32_t{0});
}

// VARIES:
// EMITS: shl.b16 result, 1, 5;
TEST_PROBE uint16_t constants_2()
{
  return ptx::shl(uint16_t{1}, uint32_t{5});
}

// VARIES:
// EMITS: shl.b16 result, 0x9877, 64;
TEST_PROBE uint16_t constants_3()
{
  return ptx::shl(uint16_t{0x9877}, uint32_t{64});
}

// VARIES:
// EMITS: shl.b16 result, a, 0;
TEST_PROBE uint16_t constants_4(uint16_t a)
{
  return ptx::shl(a, uint32_t{0});
}

// VARIES:
// EMITS: shl.b16 result, a, 5;
TEST_PROBE uint16_t constants_5(uint16_t a)
{
  return ptx::shl(a, uint32_t{5});
}

// VARIES:
// EMITS: shl.b16 result, a, 64;
TEST_PROBE uint16_t constants_6(uint16_t a)
{
  return ptx::shl(a, uint32_t{64});
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(uint16_t a, uint32_t amount, bool first, bool second, uint16_t* out)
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
