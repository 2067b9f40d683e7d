// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.targets] ld_L1_evict_last_L2_cache_hint_L2_256B does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: not sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE uint4 probe(const uint4* address, uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_ld_L1_evict_last_L2_cache_hint_L2_256B_}} {{rejected call to ld_L1_evict_last_L2_cache_hint_L2_256B}} {{if cccl-3.4: target lacks ld}}
  return ptx::ld_L1_evict_last_L2_cache_hint_L2_256B(ptx::space_global, address, policy);
}
