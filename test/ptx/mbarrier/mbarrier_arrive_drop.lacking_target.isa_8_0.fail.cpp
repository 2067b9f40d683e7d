// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.targets] [ptx.unlisted] mbarrier_arrive_drop does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-8.0
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE uint64_t probe(uint64_t* bar, uint32_t count)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_arrive_drop_}} {{rejected call to mbarrier_arrive_drop}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_arrive_drop(ptx::sem_release, ptx::scope_cta, ptx::space_shared, bar, count);
}

TEST_PROBE uint64_t probe_2(uint64_t* bar, uint32_t count)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_arrive_drop_}} {{rejected call to mbarrier_arrive_drop}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_arrive_drop(ptx::sem_release, ptx::scope_cluster, ptx::space_shared, bar, count);
}

TEST_PROBE void probe_3(uint64_t* bar, uint32_t count)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_arrive_drop_}} {{rejected call to mbarrier_arrive_drop}} {{if cccl-3.4: target lacks mbarrier}}
  return ptx::mbarrier_arrive_drop(ptx::sem_release, ptx::scope_cluster, ptx::space_cluster, bar, count);
}
