// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.arguments] fence_mbarrier_init rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{rejected call to fence_mbarrier_init}}
  ptx::fence_mbarrier_init(ptx::sem_acquire, ptx::scope_cluster);
  // expected-error@+1 {{rejected call to fence_mbarrier_init}}
  ptx::fence_mbarrier_init(ptx::sem_release, ptx::scope_gpu);
}
