// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_L1_evict_last_L2_cache_hint(space_global, const float4*, uint64_t) is ld.global.L1::evict_last.L2::cache_hint.b128.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.L1::evict_last.L2::cache_hint.b128 result, [global(address)], policy;
TEST_PROBE float4 probe(const float4* address, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_evict_last_L2_cache_hint(ptx::space_global, address, policy)), float4);
  return ptx::ld_L1_evict_last_L2_cache_hint(ptx::space_global, address, policy);
}
