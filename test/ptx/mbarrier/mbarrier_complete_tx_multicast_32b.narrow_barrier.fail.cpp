// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.arguments] [ptx.unlisted] mbarrier_complete_tx_multicast_32b rejects an mbarrier that is not 64 bits wide.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* bar, uint32_t bytes, uint32_t cta_mask)
{
  // expected-error@+1 {{rejected call to mbarrier_complete_tx_multicast_32b}}
  ptx::mbarrier_complete_tx_multicast_32b(ptx::sem_relaxed, ptx::scope_cta, ptx::space_cluster, bar, bytes, cta_mask);
}
