// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] mbarrier_arrive(sem_relaxed, scope_cluster, space_cluster, uint64_t*, uint32_t) is mbarrier.arrive.relaxed.cluster.shared::cluster.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.arrive.relaxed.cluster.shared::cluster.b64 _, [shared(bar)], count;
TEST_PROBE void probe(uint64_t* bar, uint32_t count)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_arrive(ptx::sem_relaxed, ptx::scope_cluster, ptx::space_cluster, bar, count)),
                   void);
  ptx::mbarrier_arrive(ptx::sem_relaxed, ptx::scope_cluster, ptx::space_cluster, bar, count);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.arrive.relaxed.cluster.shared::cluster.b64 _, [shared(bar)], count;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t count, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::mbarrier_arrive(ptx::sem_relaxed, ptx::scope_cluster, ptx::space_cluster, bar, count);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::mbarrier_arrive(ptx::sem_relaxed, ptx::scope_cluster, ptx::space_cluster, bar, count);
  }
  *data += 1;
}
#endif
