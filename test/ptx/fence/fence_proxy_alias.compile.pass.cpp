// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.instruction] [ptx.effects] fence_proxy_alias() is fence.proxy.alias.
// REQUIRES: cccl-2.8, ptx-isa-7.5
// TARGETS: sm_70+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fence.proxy.alias;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::fence_proxy_alias()), void);
  ptx::fence_proxy_alias();
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fence.proxy.alias;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fence_proxy_alias();
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fence_proxy_alias();
  }
  *data += 1;
}
#endif
