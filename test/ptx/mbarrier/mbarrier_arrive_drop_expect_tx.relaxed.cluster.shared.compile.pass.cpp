// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_arrive_drop_expect_tx(sem_relaxed, scope_cluster, space_shared, uint64_t*, uint32_t) is mbarrier.arrive_drop.expect_tx.relaxed.cluster.shared::cta.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-8.6
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.arrive_drop.expect_tx.relaxed.cluster.shared::cta.b64 result, [shared(bar)], bytes;
TEST_PROBE uint64_t probe(uint64_t* bar, uint32_t bytes)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_arrive_drop_expect_tx(ptx::sem_relaxed, ptx::scope_cluster, ptx::space_shared,
                                                                bar, bytes)),
                   uint64_t);
  return ptx::mbarrier_arrive_drop_expect_tx(ptx::sem_relaxed, ptx::scope_cluster, ptx::space_shared, bar, bytes);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.arrive_drop.expect_tx.relaxed.cluster.shared::cta.b64 _, [shared(bar)], bytes;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t bytes, uint32_t* data, uint32_t trips)
{
  *data = 1;
  (void)ptx::mbarrier_arrive_drop_expect_tx(ptx::sem_relaxed, ptx::scope_cluster, ptx::space_shared, bar, bytes);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::mbarrier_arrive_drop_expect_tx(ptx::sem_relaxed, ptx::scope_cluster, ptx::space_shared, bar, bytes);
  }
  *data += 1;
}
#endif
