// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.targets] fence_mbarrier_init does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_mbarrier_init_}} {{rejected call to fence_mbarrier_init}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_mbarrier_init(ptx::sem_release, ptx::scope_cluster);
}
