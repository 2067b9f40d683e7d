// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_L1_evict_first_L2_cache_hint_L2_64B(space_global, const int32_t*, uint64_t) is ld.global.L1::evict_first.L2::cache_hint.L2::64B.b32.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.L1::evict_first.L2::cache_hint.L2::64B.b32 result, [global(address)], policy;
TEST_PROBE int32_t probe(const int32_t* address, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_evict_first_L2_cache_hint_L2_64B(ptx::space_global, address, policy)), int32_t);
  return ptx::ld_L1_evict_first_L2_cache_hint_L2_64B(ptx::space_global, address, policy);
}
