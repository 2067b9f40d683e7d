// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.instruction] [ptx.effects] fence_proxy_tensormap_generic(sem_acquire, scope_sys, const void*, n32_t) is fence.proxy.tensormap::generic.acquire.sys.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fence.proxy.tensormap::generic.acquire.sys [generic(map)], 128;
TEST_PROBE void probe(const void* map)
{
  ASSERT_SAME_TYPE(
      decltype(ptx::fence_proxy_tensormap_generic(ptx::sem_acquire, ptx::scope_sys, map, ptx::n32_t<128>{})), void);
  ptx::fence_proxy_tensormap_generic(ptx::sem_acquire, ptx::scope_sys, map, ptx::n32_t<128>{});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fence.proxy.tensormap::generic.acquire.sys [generic(map)], 128;
// ORDERS: data
TEST_PROBE void repeated(const void* map, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fence_proxy_tensormap_generic(ptx::sem_acquire, ptx::scope_sys, map, ptx::n32_t<128>{});
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fence_proxy_tensormap_generic(ptx::sem_acquire, ptx::scope_sys, map, ptx::n32_t<128>{});
  }
  *data += 1;
}
#endif
