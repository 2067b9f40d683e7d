// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] [ptx.unlisted] mbarrier_arrive_drop rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-8.6
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint64_t* bar, uint32_t count)
{
  // expected-error@+1 {{rejected call to mbarrier_arrive_drop}}
  (void)ptx::mbarrier_arrive_drop(ptx::sem_acquire, ptx::scope_cta, ptx::space_shared, bar, count);
  // expected-error@+1 {{rejected call to mbarrier_arrive_drop}}
  (void)ptx::mbarrier_arrive_drop(ptx::sem_acquire, ptx::scope_cluster, ptx::space_shared, bar, count);
  // expected-error@+1 {{rejected call to mbarrier_arrive_drop}}
  (void)ptx::mbarrier_arrive_drop(ptx::sem_relaxed, ptx::scope_gpu, ptx::space_shared, bar, count);
  // expected-error@+1 {{rejected call to mbarrier_arrive_drop}}
  ptx::mbarrier_arrive_drop(ptx::sem_acquire, ptx::scope_cluster, ptx::space_cluster, bar, count);
}
