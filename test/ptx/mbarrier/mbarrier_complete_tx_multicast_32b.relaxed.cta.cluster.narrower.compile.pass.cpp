// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.types] [ptx.unlisted] mbarrier_complete_tx_multicast_32b(sem_relaxed, scope_cta, space_cluster, uint64_t*, int16_t, int16_t) is mbarrier.complete_tx.relaxed.cta.shared::cluster.multicast::cluster::32b.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.complete_tx.relaxed.cta.shared::cluster.multicast::cluster::32b.b64 [shared(bar)], bytes, cta_mask;
TEST_PROBE void probe(uint64_t* bar, int16_t bytes, int16_t cta_mask)
{
  ptx::mbarrier_complete_tx_multicast_32b(ptx::sem_relaxed, ptx::scope_cta, ptx::space_cluster, bar, bytes, cta_mask);
}
