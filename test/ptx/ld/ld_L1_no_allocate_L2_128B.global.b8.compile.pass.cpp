// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.instruction] [ptx.effects] ld_L1_no_allocate_L2_128B(space_global, const uint8_t*) is ld.global.L1::no_allocate.L2::128B.b8.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_75+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.L1::no_allocate.L2::128B.b8 result, [global(address)];
TEST_PROBE uint8_t probe(const uint8_t* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_no_allocate_L2_128B(ptx::space_global, address)), uint8_t);
  return ptx::ld_L1_no_allocate_L2_128B(ptx::space_global, address);
}

#ifndef __CUDACC_DEBUG__
// EMITS: ld.global.L1::no_allocate.L2::128B.b8 result, [global(address)];
// READS: data
TEST_PROBE uint8_t sees_earlier_write(const uint8_t* address, uint32_t* data)
{
  *data = 1;
  const auto result = ptx::ld_L1_no_allocate_L2_128B(ptx::space_global, address);
  *data = 2;
  return result;
}

// This only has to assemble.
TEST_PROBE void twice(const uint8_t* address, bool first, bool second, uint8_t* out)
{
  if (first)
  {
    out[0] = ptx::ld_L1_no_allocate_L2_128B(ptx::space_global, address);
  }
  if (second)
  {
    out[1] = ptx::ld_L1_no_allocate_L2_128B(ptx::space_global, address);
  }
}
#endif
