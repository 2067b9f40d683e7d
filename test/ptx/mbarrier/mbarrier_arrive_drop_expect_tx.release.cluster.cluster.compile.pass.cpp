// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_arrive_drop_expect_tx(sem_release, scope_cluster, space_cluster, uint64_t*, uint32_t) is mbarrier.arrive_drop.expect_tx.release.cluster.shared::cluster.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.arrive_drop.expect_tx.release.cluster.shared::cluster.b64 _, [shared(bar)], bytes;
TEST_PROBE void probe(uint64_t* bar, uint32_t bytes)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_arrive_drop_expect_tx(ptx::sem_release, ptx::scope_cluster,
                                                                ptx::space_cluster, bar, bytes)),
                   void);
  ptx::mbarrier_arrive_drop_expect_tx(ptx::sem_release, ptx::scope_cluster, ptx::space_cluster, bar, bytes);
}

// VARIES:
// EMITS: mbarrier.arrive_drop.expect_tx.release.cluster.shared::cluster.b64 _, [shared(bar)], 16;
// EMITS: mbarrier.arrive_drop.expect_tx.release.cluster.shared::cluster.b64 _, [shared(bar)], 0xfffff;
TEST_PROBE void constants(uint64_t* bar)
{
  ptx::mbarrier_arrive_drop_expect_tx(ptx::sem_release, ptx::scope_cluster, ptx::space_cluster, bar, uint32_t{16});
  ptx::mbarrier_arrive_drop_expect_tx(ptx::sem_release, ptx::scope_cluster, ptx::space_cluster, bar, uint32_t{0xfffff});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.arrive_drop.expect_tx.release.cluster.shared::cluster.b64 _, [shared(bar)], bytes;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t bytes, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::mbarrier_arrive_drop_expect_tx(ptx::sem_release, ptx::scope_cluster, ptx::space_cluster, bar, bytes);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::mbarrier_arrive_drop_expect_tx(ptx::sem_release, ptx::scope_cluster, ptx::space_cluster, bar, bytes);
  }
  *data += 1;
}
#endif
