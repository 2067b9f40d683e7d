// Generated from the tensormap catalogue entry; do not edit.
// [ptx.tensormap] [ptx.targets] tensormap_cp_fenceproxy does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.3
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(void* dst, const void* src)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_tensormap_cp_fenceproxy_}} {{rejected call to tensormap_cp_fenceproxy}} {{if cccl-3.4: target lacks tensormap}}
  ptx::tensormap_cp_fenceproxy(ptx::sem_release, ptx::scope_cta, dst, src, ptx::n32_t<128>{});
  // expected-error@+1 {{unresolved function __cuda_ptx_tensormap_cp_fenceproxy_}} {{rejected call to tensormap_cp_fenceproxy}} {{if cccl-3.4: target lacks tensormap}}
  ptx::tensormap_cp_fenceproxy(ptx::sem_release, ptx::scope_cluster, dst, src, ptx::n32_t<128>{});
  // expected-error@+1 {{unresolved function __cuda_ptx_tensormap_cp_fenceproxy_}} {{rejected call to tensormap_cp_fenceproxy}} {{if cccl-3.4: target lacks tensormap}}
  ptx::tensormap_cp_fenceproxy(ptx::sem_release, ptx::scope_gpu, dst, src, ptx::n32_t<128>{});
  // expected-error@+1 {{unresolved function __cuda_ptx_tensormap_cp_fenceproxy_}} {{rejected call to tensormap_cp_fenceproxy}} {{if cccl-3.4: target lacks tensormap}}
  ptx::tensormap_cp_fenceproxy(ptx::sem_release, ptx::scope_sys, dst, src, ptx::n32_t<128>{});
}
