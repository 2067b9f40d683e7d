// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.instruction] [ptx.effects] fence_proxy_tensormap_generic(sem_release, scope_cta) is fence.proxy.tensormap::generic.release.cta.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fence.proxy.tensormap::generic.release.cta;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::fence_proxy_tensormap_generic(ptx::sem_release, ptx::scope_cta)), void);
  ptx::fence_proxy_tensormap_generic(ptx::sem_release, ptx::scope_cta);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fence.proxy.tensormap::generic.release.cta;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fence_proxy_tensormap_generic(ptx::sem_release, ptx::scope_cta);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fence_proxy_tensormap_generic(ptx::sem_release, ptx::scope_cta);
  }
  *data += 1;
}
#endif
