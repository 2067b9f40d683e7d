// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.targets] multimem_st does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* address, uint32_t value)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_weak, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_cta, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_cluster, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_gpu, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_sys, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_release, ptx::scope_cta, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_release, ptx::scope_cluster, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_release, ptx::scope_gpu, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_release, ptx::scope_sys, address, value);
}

TEST_PROBE void probe_2(uint64_t* address, uint64_t value)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_weak, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_cta, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_cluster, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_gpu, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_sys, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_release, ptx::scope_cta, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_release, ptx::scope_cluster, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_release, ptx::scope_gpu, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_st_}} {{rejected call to multimem_st}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_st(ptx::sem_release, ptx::scope_sys, address, value);
}
