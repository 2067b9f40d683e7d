// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.instruction] [ptx.effects] fence_sync_restrict(sem_release, space_shared, scope_cluster) is fence.release.sync_restrict::shared::cta.cluster.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fence.release.sync_restrict::shared::cta.cluster;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::fence_sync_restrict(ptx::sem_release, ptx::space_shared, ptx::scope_cluster)), void);
  ptx::fence_sync_restrict(ptx::sem_release, ptx::space_shared, ptx::scope_cluster);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fence.release.sync_restrict::shared::cta.cluster;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fence_sync_restrict(ptx::sem_release, ptx::space_shared, ptx::scope_cluster);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fence_sync_restrict(ptx::sem_release, ptx::space_shared, ptx::scope_cluster);
  }
  *data += 1;
}
#endif
