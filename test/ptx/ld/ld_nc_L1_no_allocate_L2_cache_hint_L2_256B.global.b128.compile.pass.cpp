// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.instruction] ld_nc_L1_no_allocate_L2_cache_hint_L2_256B(space_global, const uint4*, uint64_t) is ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.b128.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: ld.global.nc.L1::no_allocate.L2::cache_hint.L2::256B.b128 result, [global(address)], policy;
TEST_PROBE uint4 probe(const uint4* address, uint64_t policy)
{
  ASSERT_SAME_TYPE(decltype(ptx::ld_nc_L1_no_allocate_L2_cache_hint_L2_256B(ptx::space_global, address, policy)),
                   uint4);
  return ptx::ld_nc_L1_no_allocate_L2_cache_hint_L2_256B(ptx::space_global, address, policy);
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(const uint4* address, uint64_t policy, bool first, bool second, uint4* out)
{
  if (first)
  {
    out[0] = ptx::ld_nc_L1_no_allocate_L2_cache_hint_L2_256B(ptx::space_global, address, policy);
  }
  if (second)
  {
    out[1] = ptx::ld_nc_L1_no_allocate_L2_cache_hint_L2_256B(ptx::space_global, address, policy);
  }
}
#endif
