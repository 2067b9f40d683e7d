// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.targets] multimem_red does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* address, uint32_t value)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_add, address, value);
}

TEST_PROBE void probe_2(uint64_t* address, uint64_t value)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_and_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_or_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_xor_op, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_add, address, value);
}

TEST_PROBE void probe_3(int32_t* address, int32_t value)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_add, address, value);
}

TEST_PROBE void probe_4(int64_t* address, int64_t value)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cta, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_cluster, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_gpu, ptx::op_add, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_min, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_max, address, value);
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_red_}} {{rejected call to multimem_red}} {{if cccl-3.4: target lacks multimem}}
  ptx::multimem_red(ptx::sem_release, ptx::scope_sys, ptx::op_add, address, value);
}
