// Generated from the shl catalogue entry; do not edit.
// [ptx.shl] [ptx.instruction] shl(uint64_t, uint32_t) is shl.b64.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shl.b64 result, a, amount;
TEST_PROBE uint64_t probe(uint64_t a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shl(a, amount)), uint64_t);
  return ptx::shl(a, amount);
}

// VARIES:
// EMITS: shl.b64 result, 0, 0;
TEST_PROBE uint64_t constants()
{
  return ptx::shl(uint64_t{0}, uint32_t{0});
}

// VARIES:
// EMITS: shl.b64 result, 1, 5;
TEST_PROBE uint64_t constants_2()
{
  return ptx::shl(uint64_t{1}, uint32_t{5});
}

// VARIES:
// EMITS: shl.b64 result, 0xfffffffedcba9877, 64;
TEST_PROBE uint64_t constants_3()
{
  return ptx::shl(uint64_t{0xfffffffedcba9877}, uint32_t{64});
}

// VARIES:
// EMITS: shl.b64 result, a, 0;
TEST_PROBE uint64_t constants_4(uint64_t a)
{
  return ptx::shl(a, uint32_t{0});
}

// VARIES:
// EMITS: shl.b64 result, a, 5;
TEST_PROBE uint64_t constants_5(uint64_t a)
{
  return ptx::shl(a, uint32_t{5});
}

// VARIES:
// EMITS: shl.b64 result, a, 64;
TEST_PROBE uint64_t constants_6(uint64_t a)
{
  return ptx::shl(a, uint32_t{64});
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(uint64_t a, uint32_t amount, bool first, bool second, uint64_t* out)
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
