// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_arrive_multicast_32b(sem_release, scope_cluster, space_cluster, uint64_t*, uint32_t, uint32_t) is mbarrier.arrive.release.cluster.shared::cluster.multicast::cluster::32b.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.arrive.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [shared(bar)], count, cta_mask;
TEST_PROBE void probe(uint64_t* bar, uint32_t count, uint32_t cta_mask)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_arrive_multicast_32b(ptx::sem_release, ptx::scope_cluster, ptx::space_cluster,
                                                               bar, count, cta_mask)),
                   void);
  ptx::mbarrier_arrive_multicast_32b(ptx::sem_release, ptx::scope_cluster, ptx::space_cluster, bar, count, cta_mask);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.arrive.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [shared(bar)], count,
//   cta_mask;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t count, uint32_t cta_mask, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::mbarrier_arrive_multicast_32b(ptx::sem_release, ptx::scope_cluster, ptx::space_cluster, bar, count, cta_mask);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::mbarrier_arrive_multicast_32b(ptx::sem_release, ptx::scope_cluster, ptx::space_cluster, bar, count, cta_mask);
  }
  *data += 1;
}
#endif
