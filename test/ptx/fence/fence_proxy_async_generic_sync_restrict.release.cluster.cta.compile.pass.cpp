// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.instruction] [ptx.effects] [ptx.unlisted] fence_proxy_async_generic_sync_restrict(sem_release, space_cluster, scope_cta) is fence.proxy.async::generic.release.sync_restrict::shared::cluster::read.cta.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fence.proxy.async::generic.release.sync_restrict::shared::cluster::read.cta;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(
      decltype(ptx::fence_proxy_async_generic_sync_restrict(ptx::sem_release, ptx::space_cluster, ptx::scope_cta)),
      void);
  ptx::fence_proxy_async_generic_sync_restrict(ptx::sem_release, ptx::space_cluster, ptx::scope_cta);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fence.proxy.async::generic.release.sync_restrict::shared::cluster::read.cta;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fence_proxy_async_generic_sync_restrict(ptx::sem_release, ptx::space_cluster, ptx::scope_cta);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fence_proxy_async_generic_sync_restrict(ptx::sem_release, ptx::space_cluster, ptx::scope_cta);
  }
  *data += 1;
}
#endif
