// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.instruction] [ptx.effects] [ptx.unlisted] fence_proxy_fabric_fabric_alias(sem_acquire) is fence.proxy.fabric::fabric.alias.acquire.sys.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fence.proxy.fabric::fabric.alias.acquire.sys;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::fence_proxy_fabric_fabric_alias(ptx::sem_acquire)), void);
  ptx::fence_proxy_fabric_fabric_alias(ptx::sem_acquire);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fence.proxy.fabric::fabric.alias.acquire.sys;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fence_proxy_fabric_fabric_alias(ptx::sem_acquire);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fence_proxy_fabric_fabric_alias(ptx::sem_acquire);
  }
  *data += 1;
}
#endif
