// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.targets] fence_proxy_async does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_async_}} {{rejected call to fence_proxy_async}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_async();
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_async_}} {{rejected call to fence_proxy_async}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_async(ptx::space_global);
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_async_}} {{rejected call to fence_proxy_async}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_async(ptx::space_cluster);
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_async_}} {{rejected call to fence_proxy_async}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_async(ptx::space_shared);
}
