// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.instruction] [ptx.effects] [ptx.unlisted] tcgen05_commit_sync_restrict_shared_read_mma_a(cta_group_2, uint64_t*) is tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.b64
//   [shared(bar)];
TEST_PROBE void probe(uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_commit_sync_restrict_shared_read_mma_a(ptx::cta_group_2, bar)), void);
  ptx::tcgen05_commit_sync_restrict_shared_read_mma_a(ptx::cta_group_2, bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP:
//   tcgen05.commit.cta_group::2.mbarrier::arrive::one.sync_restrict::shared::read::mma::a.shared::cluster.b64
//   [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::tcgen05_commit_sync_restrict_shared_read_mma_a(ptx::cta_group_2, bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_commit_sync_restrict_shared_read_mma_a(ptx::cta_group_2, bar);
  }
  *data += 1;
}
#endif
