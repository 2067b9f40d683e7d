// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] [ptx.unlisted] mbarrier_arrive_drop_expect_tx_multicast rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint64_t* bar, uint32_t count, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to mbarrier_arrive_drop_expect_tx_multicast}}
  ptx::mbarrier_arrive_drop_expect_tx_multicast(ptx::sem_release, ptx::scope_cluster, ptx::space_cluster, bar, count,
                                                cta_mask);
}
