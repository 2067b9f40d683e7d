// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.targets] [ptx.unlisted] fence_proxy_async_generic_sync_restrict does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_async_generic_sync_restrict_}} {{rejected call to fence_proxy_async_generic_sync_restrict}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_async_generic_sync_restrict(ptx::sem_release, ptx::space_cluster, ptx::scope_cta);
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_async_generic_sync_restrict_}} {{rejected call to fence_proxy_async_generic_sync_restrict}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_async_generic_sync_restrict(ptx::sem_release, ptx::space_cluster, ptx::scope_cluster);
}
