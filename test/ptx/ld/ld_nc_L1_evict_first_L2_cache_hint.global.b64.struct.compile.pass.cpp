// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.types] ld_nc_L1_evict_first_L2_cache_hint(space_global, const Halves*, uint64_t) is ld.global.nc.L1::evict_first.L2::cache_hint.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(8) Halves
{
  uint32_t low;
  uint32_t high;
};

// EMITS: ld.global.nc.L1::evict_first.L2::cache_hint.b64 result, [global(address)], policy;
TEST_PROBE Halves probe(const Halves* address, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_nc_L1_evict_first_L2_cache_hint(ptx::space_global, address, policy)), Halves);
  return ptx::ld_nc_L1_evict_first_L2_cache_hint(ptx::space_global, address, policy);
}
