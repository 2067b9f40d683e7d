// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.instruction] [ptx.effects] [ptx.unlisted] fence_proxy_fabric_fabric_alias(sem_release) is fence.proxy.fabric::fabric.alias.release.sys.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fence.proxy.fabric::fabric.alias.release.sys;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::fence_proxy_fabric_fabric_alias(ptx::sem_release)), void);
  ptx::fence_proxy_fabric_fabric_alias(ptx::sem_release);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fence.proxy.fabric::fabric.alias.release.sys;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fence_proxy_fabric_fabric_alias(ptx::sem_release);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fence_proxy_fabric_fabric_alias(ptx::sem_release);
  }
  *data += 1;
}
#endif
