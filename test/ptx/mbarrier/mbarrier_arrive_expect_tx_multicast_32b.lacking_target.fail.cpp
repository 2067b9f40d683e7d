// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.targets] [ptx.unlisted] mbarrier_arrive_expect_tx_multicast_32b does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint64_t* bar, uint32_t count, uint32_t cta_mask)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_arrive_expect_tx_multicast_32b_}} {{rejected call to mbarrier_arrive_expect_tx_multicast_32b}} {{if cccl-3.4: target lacks mbarrier}}
  ptx::mbarrier_arrive_expect_tx_multicast_32b(ptx::sem_release, ptx::scope_cluster, ptx::space_cluster, bar, count,
                                               cta_mask);
  // expected-error@+1 {{unresolved function __cuda_ptx_mbarrier_arrive_expect_tx_multicast_32b_}} {{rejected call to mbarrier_arrive_expect_tx_multicast_32b}} {{if cccl-3.4: target lacks mbarrier}}
  ptx::mbarrier_arrive_expect_tx_multicast_32b(ptx::sem_relaxed, ptx::scope_cluster, ptx::space_cluster, bar, count,
                                               cta_mask);
}
