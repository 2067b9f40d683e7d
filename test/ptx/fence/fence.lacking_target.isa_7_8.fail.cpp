// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.targets] fence does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_}} {{rejected call to fence}} {{if cccl-3.4: target lacks fence}}
  ptx::fence(ptx::sem_sc, ptx::scope_cluster);
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_}} {{rejected call to fence}} {{if cccl-3.4: target lacks fence}}
  ptx::fence(ptx::sem_acq_rel, ptx::scope_cluster);
}
