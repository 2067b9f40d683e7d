// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_L1_evict_last_L2_cache_hint(space_global, const long long*, uint64_t) is ld.global.L1::evict_last.L2::cache_hint.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.L1::evict_last.L2::cache_hint.b64 result, [global(address)], policy;
TEST_PROBE long long probe(const long long* address, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_evict_last_L2_cache_hint(ptx::space_global, address, policy)), long long);
  return ptx::ld_L1_evict_last_L2_cache_hint(ptx::space_global, address, policy);
}
