// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.targets] mbarrier_test_wait does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE bool probe(uint64_t* bar, uint64_t state)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_test_wait_}} {{rejected call to mbarrier_test_wait}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_test_wait(ptx::sem_acquire, ptx::scope_cluster, bar, state);
}
