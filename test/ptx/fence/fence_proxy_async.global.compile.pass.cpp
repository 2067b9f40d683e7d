// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.instruction] [ptx.effects] fence_proxy_async(space_global) is fence.proxy.async.global.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fence.proxy.async.global;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::fence_proxy_async(ptx::space_global)), void);
  ptx::fence_proxy_async(ptx::space_global);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fence.proxy.async.global;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fence_proxy_async(ptx::space_global);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fence_proxy_async(ptx::space_global);
  }
  *data += 1;
}
#endif
