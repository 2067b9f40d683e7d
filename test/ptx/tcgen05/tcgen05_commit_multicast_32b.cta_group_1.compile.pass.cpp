// Generated from the tcgen05 catalogue entry; do not edit.
// [ptx.tcgen05] [ptx.instruction] [ptx.effects] [ptx.unlisted] tcgen05_commit_multicast_32b(cta_group_1, uint64_t*, uint32_t) is tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster::32b.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster::32b.b64 [shared(bar)],
//   cta_mask;
TEST_PROBE void probe(uint64_t* bar, uint32_t cta_mask)
{
  ASSERT_SAME_TYPE(decltype(ptx::tcgen05_commit_multicast_32b(ptx::cta_group_1, bar, cta_mask)), void);
  ptx::tcgen05_commit_multicast_32b(ptx::cta_group_1, bar, cta_mask);
}

// VARIES:
// EMITS: tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster::32b.b64 [shared(bar)],
//   1;
// EMITS: tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster::32b.b64 [shared(bar)],
//   0xffff;
TEST_PROBE void constants(uint64_t* bar)
{
  ptx::tcgen05_commit_multicast_32b(ptx::cta_group_1, bar, uint32_t{1});
  ptx::tcgen05_commit_multicast_32b(ptx::cta_group_1, bar, uint32_t{0xffff});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: tcgen05.commit.cta_group::1.mbarrier::arrive::one.shared::cluster.multicast::cluster::32b.b64
//   [shared(bar)], cta_mask;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t cta_mask, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::tcgen05_commit_multicast_32b(ptx::cta_group_1, bar, cta_mask);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::tcgen05_commit_multicast_32b(ptx::cta_group_1, bar, cta_mask);
  }
  *data += 1;
}
#endif
