// Generated from the prmt catalogue entry; do not edit.
// [ptx.prmt] [ptx.instruction] prmt_b4e(uint32_t, uint32_t, uint32_t) is prmt.b32.b4e.
// REQUIRES: cccl-3.0, ptx-isa-2.0
// MODES: device, nvrtc
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: prmt.b32.b4e result, a, b, selector;
TEST_PROBE uint32_t probe(uint32_t a, uint32_t b, uint32_t selector)
{
  ASSERT_SAME_TYPE(decltype(ptx::prmt_b4e(a, b, selector)), uint32_t);
  return ptx::prmt_b4e(a, b, selector);
}

// VARIES:
// EMITS: prmt.b32.b4e result, 0, 0xdcba9877, 0x3210;
TEST_PROBE uint32_t constants()
{
  return ptx::prmt_b4e(uint32_t{0}, uint32_t{0xdcba9877}, uint32_t{0x3210});
}

// VARIES:
// EMITS: prmt.b32.b4e result, 1, 0, 0x9c51;
TEST_PROBE uint32_t constants_2()
{
  return ptx::prmt_b4e(uint32_t{1}, uint32_t{0}, uint32_t{0x9c51});
}

// VARIES:
// EMITS: prmt.b32.b4e result, 0xdcba9877, 0x7f80ff01, 0xe7a6;
TEST_PROBE uint32_t constants_3()
{
  return ptx::prmt_b4e(uint32_t{0xdcba9877}, uint32_t{0x7f80ff01}, uint32_t{0xe7a6});
}

// VARIES:
// EMITS: prmt.b32.b4e result, a, b, 0x3210;
TEST_PROBE uint32_t constants_4(uint32_t a, uint32_t b)
{
  return ptx::prmt_b4e(a, b, uint32_t{0x3210});
}

// VARIES:
// EMITS: prmt.b32.b4e result, a, b, 0x9c51;
TEST_PROBE uint32_t constants_5(uint32_t a, uint32_t b)
{
  return ptx::prmt_b4e(a, b, uint32_t{0x9c51});
}

// VARIES:
// EMITS: prmt.b32.b4e result, a, b, 0xe7a6;
TEST_PROBE uint32_t constants_6(uint32_t a, uint32_t b)
{
  return ptx::prmt_b4e(a, b, uint32_t{0xe7a6});
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(uint32_t a, uint32_t b, uint32_t selector, bool first, bool second, uint32_t* out)
{
  if (first)
  {
    out[0] = ptx::prmt_b4e(a, b, selector);
  }
  if (second)
  {
    out[1] = ptx::prmt_b4e(a, b, selector);
  }
}
#endif
