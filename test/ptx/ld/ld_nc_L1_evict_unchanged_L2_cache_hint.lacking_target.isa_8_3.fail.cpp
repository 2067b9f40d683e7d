// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.targets] ld_nc_L1_evict_unchanged_L2_cache_hint does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// UNSUPPORTED: cccl-3.0.3
// TARGETS: not sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE uint4 probe(const uint4* address, uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_ld_nc_L1_evict_unchanged_L2_cache_hint_}} {{rejected call to ld_nc_L1_evict_unchanged_L2_cache_hint}} {{if cccl-3.4: target lacks ld}}
  return ptx::ld_nc_L1_evict_unchanged_L2_cache_hint(ptx::space_global, address, policy);
}
