// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.instruction] [ptx.effects] ld_L1_evict_unchanged_L2_128B(space_global, const uint4*) is ld.global.L1::evict_unchanged.L2::128B.b128.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_75+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.L1::evict_unchanged.L2::128B.b128 result, [global(address)];
TEST_PROBE uint4 probe(const uint4* address)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_evict_unchanged_L2_128B(ptx::space_global, address)), uint4);
  return ptx::ld_L1_evict_unchanged_L2_128B(ptx::space_global, address);
}

#ifndef __CUDACC_DEBUG__
// EMITS: ld.global.L1::evict_unchanged.L2::128B.b128 result, [global(address)];
// READS: data
TEST_PROBE uint4 sees_earlier_write(const uint4* address, uint32_t* data)
{
  *data = 1;
  const auto result = ptx::ld_L1_evict_unchanged_L2_128B(ptx::space_global, address);
  *data = 2;
  return result;
}

// This only has to assemble.
TEST_PROBE void twice(const uint4* address, bool first, bool second, uint4* out)
{
  if (first)
  {
    out[0] = ptx::ld_L1_evict_unchanged_L2_128B(ptx::space_global, address);
  }
  if (second)
  {
    out[1] = ptx::ld_L1_evict_unchanged_L2_128B(ptx::space_global, address);
  }
}
#endif
