// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_L1_evict_last_L2_cache_hint(space_global, const Halves*, uint64_t) is ld.global.L1::evict_last.L2::cache_hint.b16.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(2) Halves
{
  uint8_t low;
  uint8_t high;
};

// EMITS: ld.global.L1::evict_last.L2::cache_hint.b16 result, [global(address)], policy;
TEST_PROBE Halves probe(const Halves* address, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_L1_evict_last_L2_cache_hint(ptx::space_global, address, policy)), Halves);
  return ptx::ld_L1_evict_last_L2_cache_hint(ptx::space_global, address, policy);
}
