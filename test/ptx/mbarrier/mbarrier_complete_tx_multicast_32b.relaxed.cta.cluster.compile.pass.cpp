// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_complete_tx_multicast_32b(sem_relaxed, scope_cta, space_cluster, uint64_t*, uint32_t, uint32_t) is mbarrier.complete_tx.relaxed.cta.shared::cluster.multicast::cluster::32b.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.complete_tx.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 [shared(bar)], bytes, cta_mask;
TEST_PROBE void probe(uint64_t* bar, uint32_t bytes, uint32_t cta_mask)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_complete_tx_multicast_32b(ptx::sem_relaxed, ptx::scope_cta,
                                                                    ptx::space_cluster, bar, bytes, cta_mask)),
                   void);
  ptx::mbarrier_complete_tx_multicast_32b(ptx::sem_relaxed, ptx::scope_cta, ptx::space_cluster, bar, bytes, cta_mask);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.complete_tx.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 [shared(bar)], bytes,
//   cta_mask;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t bytes, uint32_t cta_mask, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::mbarrier_complete_tx_multicast_32b(ptx::sem_relaxed, ptx::scope_cta, ptx::space_cluster, bar, bytes, cta_mask);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::mbarrier_complete_tx_multicast_32b(ptx::sem_relaxed, ptx::scope_cta, ptx::space_cluster, bar, bytes, cta_mask);
  }
  *data += 1;
}
#endif
