// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.instruction] shr(int64_t, uint32_t) is shr.s64.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shr.s64 result, a, amount;
TEST_PROBE int64_t probe(int64_t a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shr(a, amount)), int64_t);
  return ptx::shr(a, amount);
}

// VARIES:
// EMITS: shr.s64 result, 0, 0;
TEST_PROBE int64_t constants()
{
  return ptx::shr(int64_t{0}, uint32_t{0});
}

// VARIES:
// EMITS: shr.s64 result, 1, 5;
TEST_PROBE int64_t constants_2()
{
  return ptx::shr(int64_t{1}, uint32_t{5});
}

// VARIES:
// EMITS: shr.s64 result, -4886718345, 64;
TEST_PROBE int64_t constants_3()
{
  return ptx::shr(int64_t{-4886718345}, uint32_t{64});
}

// VARIES:
// EMITS: shr.s64 result, a, 0;
TEST_PROBE int64_t constants_4(int64_t a)
{
  return ptx::shr(a, uint32_t{0});
}

// VARIES:
// EMITS: shr.s64 result, a, 5;
TEST_PROBE int64_t constants_5(int64_t a)
{
  return ptx::shr(a, uint32_t{5});
}

// VARIES:
// EMITS: shr.s64 result, a, 64;
TEST_PROBE int64_t constants_6(int64_t a)
{
  return ptx::shr(a, uint32_t{64});
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(int64_t a, uint32_t amount, bool first, bool second, int64_t* out)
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
