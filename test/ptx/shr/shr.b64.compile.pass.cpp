// Generated from the shr catalogue entry; do not edit.
// [ptx.shr] [ptx.instruction] shr(uint64_t, uint32_t) is shr.b64.
// REQUIRES: cccl-3.0, ptx-isa-1.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: shr.b64 result, a, amount;
// OR_EMITS: shr.u64 result, a, amount;
TEST_PROBE uint64_t probe(uint64_t a, uint32_t amount)
{
  ASSERT_SAME_TYPE(decltype(ptx::shr(a, amount)), uint64_t);
  return ptx::shr(a, amount);
}

// VARIES:
// EMITS: shr.b64 result, 0, 0;
// OR_EMITS: shr.u64 result, 0, 0;
TEST_PROBE uint64_t constants()
{
  return ptx::shr(uint64_t{0}, uint32_t{0});
}

// VARIES:
// EMITS: shr.b64 result, 1, 5;
// OR_EMITS: shr.u64 result, 1, 5;
TEST_PROBE uint64_t constants_2()
{
  return ptx::shr(uint64_t{1}, uint32_t{5});
}

// VARIES:
// EMITS: shr.b64 result, 0xfffffffedcba9877, 64;
// OR_EMITS: shr.u64 result, 0xfffffffedcba9877, 64;
TEST_PROBE uint64_t constants_3()
{
  return ptx::shr(uint64_t{0xfffffffedcba9877}, uint32_t{64});
}

// VARIES:
// EMITS: shr.b64 result, a, 0;
// OR_EMITS: shr.u64 result, a, 0;
TEST_PROBE uint64_t constants_4(uint64_t a)
{
  return ptx::shr(a, uint32_t{0});
}

// VARIES:
// EMITS: shr.b64 result, a, 5;
// OR_EMITS: shr.u64 result, a, 5;
TEST_PROBE uint64_t constants_5(uint64_t a)
{
  return ptx::shr(a, uint32_t{5});
}

// VARIES:
// EMITS: shr.b64 result, a, 64;
// OR_EMITS: shr.u64 result, a, 64;
TEST_PROBE uint64_t constants_6(uint64_t a)
{
  return ptx::shr(a, uint32_t{64});
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(uint64_t a, uint32_t amount, bool first, bool second, uint64_t* out)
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
