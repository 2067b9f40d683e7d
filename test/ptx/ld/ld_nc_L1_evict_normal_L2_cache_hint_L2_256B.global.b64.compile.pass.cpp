// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.instruction] ld_nc_L1_evict_normal_L2_cache_hint_L2_256B(space_global, const uint64_t*, uint64_t) is ld.global.nc.L1::evict_normal.L2::cache_hint.L2::256B.b64.
// REQUIRES: cccl-3.0, ptx-isa-7.4
// UNSUPPORTED: cccl-3.0.3
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.nc.L1::evict_normal.L2::cache_hint.L2::256B.b64 result, [global(address)], policy;
TEST_PROBE uint64_t probe(const uint64_t* address, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_nc_L1_evict_normal_L2_cache_hint_L2_256B(ptx::space_global, address, policy)),
                   uint64_t);
  return ptx::ld_nc_L1_evict_normal_L2_cache_hint_L2_256B(ptx::space_global, address, policy);
}

// VARIES:
// EMITS: ld.global.nc.L1::evict_normal.L2::cache_hint.L2::256B.b64 result, [global(address)], 0x12f0000000000000;
TEST_PROBE uint64_t constants(const uint64_t* address)
{
  return ptx::ld_nc_L1_evict_normal_L2_cache_hint_L2_256B(ptx::space_global, address, uint64_t{0x12f0000000000000});
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(const uint64_t* address, uint64_t policy, bool first, bool second, uint64_t* out)
{
  if (first)
  {
    out[0] = ptx::ld_nc_L1_evict_normal_L2_cache_hint_L2_256B(ptx::space_global, address, policy);
  }
  if (second)
  {
    out[1] = ptx::ld_nc_L1_evict_normal_L2_cache_hint_L2_256B(ptx::space_global, address, policy);
  }
}
#endif
