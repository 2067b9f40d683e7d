// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] mbarrier_arrive(sem_release, scope_cluster, space_shared, uint64_t*) is mbarrier.arrive.release.cluster.shared::cta.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.arrive.release.cluster.shared::cta.b64 result, [shared(bar)];
TEST_PROBE uint64_t probe(uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_arrive(ptx::sem_release, ptx::scope_cluster, ptx::space_shared, bar)),
                   uint64_t);
  return ptx::mbarrier_arrive(ptx::sem_release, ptx::scope_cluster, ptx::space_shared, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.arrive.release.cluster.shared::cta.b64 _, [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t* data, uint32_t trips)
{
  *data = 1;
  (void)ptx::mbarrier_arrive(ptx::sem_release, ptx::scope_cluster, ptx::space_shared, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::mbarrier_arrive(ptx::sem_release, ptx::scope_cluster, ptx::space_shared, bar);
  }
  *data += 1;
}
#endif
