// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.targets] [ptx.unlisted] fence_proxy_alias does not build for a target that lacks its instruction.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_alias_}} {{rejected call to fence_proxy_alias}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_alias(ptx::sem_acquire);
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_alias_}} {{rejected call to fence_proxy_alias}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_alias(ptx::sem_release);
}
