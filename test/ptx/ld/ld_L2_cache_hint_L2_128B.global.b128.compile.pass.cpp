// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.instruction] [ptx.effects] ld_L2_cache_hint_L2_128B(space_global, const uint4*, uint64_t) is ld.global.L2::cache_hint.L2::128B.b128.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.L2::cache_hint.L2::128B.b128 result, [global(address)], policy;
TEST_PROBE uint4 probe(const uint4* address, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L2_cache_hint_L2_128B(ptx::space_global, address, policy)), uint4);
  return ptx::ld_L2_cache_hint_L2_128B(ptx::space_global, address, policy);
}

#ifndef __CUDACC_DEBUG__
// EMITS: ld.global.L2::cache_hint.L2::128B.b128 result, [global(address)], policy;
// READS: data
TEST_PROBE uint4 sees_earlier_write(const uint4* address, uint64_t policy, uint32_t* data)
{
  *data = 1;
  const auto result = ptx::ld_L2_cache_hint_L2_128B(ptx::space_global, address, policy);
  *data = 2;
  return result;
}

// This only has to assemble.
TEST_PROBE void twice(const uint4* address, uint64_t policy, bool first, bool second, uint4* out)
{
  if (first)
  {
    out[0] = ptx::ld_L2_cache_hint_L2_128B(ptx::space_global, address, policy);
  }
  if (second)
  {
    out[1] = ptx::ld_L2_cache_hint_L2_128B(ptx::space_global, address, policy);
  }
}
#endif
