// Generated from the st catalogue entry; do not edit.
// [ptx.st] [ptx.targets] st_L1_evict_unchanged_L2_cache_hint does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// UNSUPPORTED: cccl-3.0.3
// TARGETS: not sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint4* address, uint4 value, uint64_t policy)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_st_L1_evict_unchanged_L2_cache_hint_}} {{rejected call to st_L1_evict_unchanged_L2_cache_hint}} {{if cccl-3.4: target lacks st}}
  ptx::st_L1_evict_unchanged_L2_cache_hint(ptx::space_global, address, value, policy);
}
