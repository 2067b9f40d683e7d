// Generated from the ld catalogue entry; do not edit.
// [ptx.ld] [ptx.targets] ld_L1_evict_last_L2_cache_hint does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.0.3, ptx-isa-8.8
// TARGETS: not sm_100+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct alignas(32) Bits256
{
  uint64_t words[4];
};

TEST_PROBE Bits256 probe(const Bits256* address, uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_ld_L1_evict_last_L2_cache_hint_}} {{rejected call to ld_L1_evict_last_L2_cache_hint}} {{if cccl-3.4: target lacks ld}}
  return ptx::ld_L1_evict_last_L2_cache_hint(ptx::space_global, address, policy);
}
