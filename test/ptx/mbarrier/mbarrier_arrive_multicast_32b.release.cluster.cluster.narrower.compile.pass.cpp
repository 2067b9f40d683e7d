// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.types] [ptx.unlisted] mbarrier_arrive_multicast_32b(sem_release, scope_cluster, space_cluster, uint64_t*, int16_t, int16_t) is mbarrier.arrive.release.cluster.shared::cluster.multicast::cluster::32b.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_107f

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.arrive.release.cluster.shared::cluster.multicast::cluster::32b.b64 _, [shared(bar)], count, cta_mask;
TEST_PROBE void probe(uint64_t* bar, int16_t count, int16_t cta_mask)
{
  ptx::mbarrier_arrive_multicast_32b(ptx::sem_release, ptx::scope_cluster, ptx::space_cluster, bar, count, cta_mask);
}
