// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.targets] fence_proxy_tensormap_generic does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_tensormap_generic_}} {{rejected call to fence_proxy_tensormap_generic}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_tensormap_generic(ptx::sem_release, ptx::scope_cta);
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_tensormap_generic_}} {{rejected call to fence_proxy_tensormap_generic}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_tensormap_generic(ptx::sem_release, ptx::scope_cluster);
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_tensormap_generic_}} {{rejected call to fence_proxy_tensormap_generic}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_tensormap_generic(ptx::sem_release, ptx::scope_gpu);
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_tensormap_generic_}} {{rejected call to fence_proxy_tensormap_generic}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_tensormap_generic(ptx::sem_release, ptx::scope_sys);
}

TEST_PROBE void probe_2(const void* map)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_tensormap_generic_}} {{rejected call to fence_proxy_tensormap_generic}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_tensormap_generic(ptx::sem_acquire, ptx::scope_cta, map, ptx::n32_t<128>{});
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_tensormap_generic_}} {{rejected call to fence_proxy_tensormap_generic}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_tensormap_generic(ptx::sem_acquire, ptx::scope_cluster, map, ptx::n32_t<128>{});
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_tensormap_generic_}} {{rejected call to fence_proxy_tensormap_generic}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_tensormap_generic(ptx::sem_acquire, ptx::scope_gpu, map, ptx::n32_t<128>{});
  // expected-error@+1 {{unresolved function __cuda_ptx_fence_proxy_tensormap_generic_}} {{rejected call to fence_proxy_tensormap_generic}} {{if cccl-3.4: target lacks fence}}
  ptx::fence_proxy_tensormap_generic(ptx::sem_acquire, ptx::scope_sys, map, ptx::n32_t<128>{});
}
