// Generated from the prefetch catalogue entry; do not edit.
// [ptx.prefetch] [ptx.targets] [ptx.unlisted] prefetch_L2_evict_normal does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-7.4
// TARGETS: not sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const void* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_prefetch_L2_evict_normal_}} {{rejected call to prefetch_L2_evict_normal}} {{if cccl-3.4: target lacks prefetch}}
  ptx::prefetch_L2_evict_normal(address);
}
