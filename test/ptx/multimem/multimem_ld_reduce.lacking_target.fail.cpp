// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.targets] multimem_ld_reduce does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE uint32_t probe(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_and_op, address);
}

TEST_PROBE uint32_t probe_2(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_and_op, address);
}

TEST_PROBE uint32_t probe_3(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_and_op, address);
}

TEST_PROBE uint32_t probe_4(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_and_op, address);
}

TEST_PROBE uint32_t probe_5(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, address);
}

TEST_PROBE uint32_t probe_6(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_and_op, address);
}

TEST_PROBE uint32_t probe_7(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_and_op, address);
}

TEST_PROBE uint32_t probe_8(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_and_op, address);
}

TEST_PROBE uint32_t probe_9(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_and_op, address);
}

TEST_PROBE uint64_t probe_10(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_and_op, address);
}

TEST_PROBE uint64_t probe_11(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_and_op, address);
}

TEST_PROBE uint64_t probe_12(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_and_op, address);
}

TEST_PROBE uint64_t probe_13(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_and_op, address);
}

TEST_PROBE uint64_t probe_14(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_and_op, address);
}

TEST_PROBE uint64_t probe_15(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_and_op, address);
}

TEST_PROBE uint64_t probe_16(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_and_op, address);
}

TEST_PROBE uint64_t probe_17(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_and_op, address);
}

TEST_PROBE uint64_t probe_18(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_and_op, address);
}

TEST_PROBE uint32_t probe_19(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_or_op, address);
}

TEST_PROBE uint32_t probe_20(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_or_op, address);
}

TEST_PROBE uint32_t probe_21(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_or_op, address);
}

TEST_PROBE uint32_t probe_22(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_or_op, address);
}

TEST_PROBE uint32_t probe_23(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_or_op, address);
}

TEST_PROBE uint32_t probe_24(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_or_op, address);
}

TEST_PROBE uint32_t probe_25(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_or_op, address);
}

TEST_PROBE uint32_t probe_26(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_or_op, address);
}

TEST_PROBE uint32_t probe_27(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_or_op, address);
}

TEST_PROBE uint64_t probe_28(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_or_op, address);
}

TEST_PROBE uint64_t probe_29(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_or_op, address);
}

TEST_PROBE uint64_t probe_30(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_or_op, address);
}

TEST_PROBE uint64_t probe_31(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_or_op, address);
}

TEST_PROBE uint64_t probe_32(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_or_op, address);
}

TEST_PROBE uint64_t probe_33(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_or_op, address);
}

TEST_PROBE uint64_t probe_34(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_or_op, address);
}

TEST_PROBE uint64_t probe_35(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_or_op, address);
}

TEST_PROBE uint64_t probe_36(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_or_op, address);
}

TEST_PROBE uint32_t probe_37(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_xor_op, address);
}

TEST_PROBE uint32_t probe_38(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_xor_op, address);
}

TEST_PROBE uint32_t probe_39(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_xor_op, address);
}

TEST_PROBE uint32_t probe_40(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_xor_op, address);
}

TEST_PROBE uint32_t probe_41(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_xor_op, address);
}

TEST_PROBE uint32_t probe_42(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_xor_op, address);
}

TEST_PROBE uint32_t probe_43(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_xor_op, address);
}

TEST_PROBE uint32_t probe_44(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_xor_op, address);
}

TEST_PROBE uint32_t probe_45(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_xor_op, address);
}

TEST_PROBE uint64_t probe_46(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_xor_op, address);
}

TEST_PROBE uint64_t probe_47(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_xor_op, address);
}

TEST_PROBE uint64_t probe_48(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_xor_op, address);
}

TEST_PROBE uint64_t probe_49(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_xor_op, address);
}

TEST_PROBE uint64_t probe_50(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_xor_op, address);
}

TEST_PROBE uint64_t probe_51(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_xor_op, address);
}

TEST_PROBE uint64_t probe_52(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_xor_op, address);
}

TEST_PROBE uint64_t probe_53(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_xor_op, address);
}

TEST_PROBE uint64_t probe_54(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_xor_op, address);
}

TEST_PROBE uint32_t probe_55(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_min, address);
}

TEST_PROBE uint32_t probe_56(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_min, address);
}

TEST_PROBE uint32_t probe_57(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_min, address);
}

TEST_PROBE uint32_t probe_58(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_min, address);
}

TEST_PROBE uint32_t probe_59(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, address);
}

TEST_PROBE uint32_t probe_60(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_min, address);
}

TEST_PROBE uint32_t probe_61(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_min, address);
}

TEST_PROBE uint32_t probe_62(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_min, address);
}

TEST_PROBE uint32_t probe_63(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_min, address);
}

TEST_PROBE int32_t probe_64(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_min, address);
}

TEST_PROBE int32_t probe_65(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_min, address);
}

TEST_PROBE int32_t probe_66(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_min, address);
}

TEST_PROBE int32_t probe_67(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_min, address);
}

TEST_PROBE int32_t probe_68(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, address);
}

TEST_PROBE int32_t probe_69(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_min, address);
}

TEST_PROBE int32_t probe_70(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_min, address);
}

TEST_PROBE int32_t probe_71(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_min, address);
}

TEST_PROBE int32_t probe_72(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_min, address);
}

TEST_PROBE uint64_t probe_73(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_min, address);
}

TEST_PROBE uint64_t probe_74(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_min, address);
}

TEST_PROBE uint64_t probe_75(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_min, address);
}

TEST_PROBE uint64_t probe_76(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_min, address);
}

TEST_PROBE uint64_t probe_77(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, address);
}

TEST_PROBE uint64_t probe_78(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_min, address);
}

TEST_PROBE uint64_t probe_79(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_min, address);
}

TEST_PROBE uint64_t probe_80(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_min, address);
}

TEST_PROBE uint64_t probe_81(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_min, address);
}

TEST_PROBE int64_t probe_82(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_min, address);
}

TEST_PROBE int64_t probe_83(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_min, address);
}

TEST_PROBE int64_t probe_84(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_min, address);
}

TEST_PROBE int64_t probe_85(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_min, address);
}

TEST_PROBE int64_t probe_86(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_min, address);
}

TEST_PROBE int64_t probe_87(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_min, address);
}

TEST_PROBE int64_t probe_88(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_min, address);
}

TEST_PROBE int64_t probe_89(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_min, address);
}

TEST_PROBE int64_t probe_90(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_min, address);
}

TEST_PROBE uint32_t probe_91(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_max, address);
}

TEST_PROBE uint32_t probe_92(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_max, address);
}

TEST_PROBE uint32_t probe_93(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_max, address);
}

TEST_PROBE uint32_t probe_94(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_max, address);
}

TEST_PROBE uint32_t probe_95(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, address);
}

TEST_PROBE uint32_t probe_96(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_max, address);
}

TEST_PROBE uint32_t probe_97(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_max, address);
}

TEST_PROBE uint32_t probe_98(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_max, address);
}

TEST_PROBE uint32_t probe_99(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_max, address);
}

TEST_PROBE int32_t probe_100(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_max, address);
}

TEST_PROBE int32_t probe_101(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_max, address);
}

TEST_PROBE int32_t probe_102(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_max, address);
}

TEST_PROBE int32_t probe_103(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_max, address);
}

TEST_PROBE int32_t probe_104(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, address);
}

TEST_PROBE int32_t probe_105(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_max, address);
}

TEST_PROBE int32_t probe_106(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_max, address);
}

TEST_PROBE int32_t probe_107(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_max, address);
}

TEST_PROBE int32_t probe_108(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_max, address);
}

TEST_PROBE uint64_t probe_109(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_max, address);
}

TEST_PROBE uint64_t probe_110(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_max, address);
}

TEST_PROBE uint64_t probe_111(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_max, address);
}

TEST_PROBE uint64_t probe_112(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_max, address);
}

TEST_PROBE uint64_t probe_113(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, address);
}

TEST_PROBE uint64_t probe_114(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_max, address);
}

TEST_PROBE uint64_t probe_115(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_max, address);
}

TEST_PROBE uint64_t probe_116(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_max, address);
}

TEST_PROBE uint64_t probe_117(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_max, address);
}

TEST_PROBE int64_t probe_118(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_max, address);
}

TEST_PROBE int64_t probe_119(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_max, address);
}

TEST_PROBE int64_t probe_120(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_max, address);
}

TEST_PROBE int64_t probe_121(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_max, address);
}

TEST_PROBE int64_t probe_122(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_max, address);
}

TEST_PROBE int64_t probe_123(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_max, address);
}

TEST_PROBE int64_t probe_124(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_max, address);
}

TEST_PROBE int64_t probe_125(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_max, address);
}

TEST_PROBE int64_t probe_126(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_max, address);
}

TEST_PROBE uint32_t probe_127(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_add, address);
}

TEST_PROBE uint32_t probe_128(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address);
}

TEST_PROBE uint32_t probe_129(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_add, address);
}

TEST_PROBE uint32_t probe_130(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_add, address);
}

TEST_PROBE uint32_t probe_131(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, address);
}

TEST_PROBE uint32_t probe_132(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_add, address);
}

TEST_PROBE uint32_t probe_133(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_add, address);
}

TEST_PROBE uint32_t probe_134(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_add, address);
}

TEST_PROBE uint32_t probe_135(const uint32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_add, address);
}

TEST_PROBE int32_t probe_136(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_add, address);
}

TEST_PROBE int32_t probe_137(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address);
}

TEST_PROBE int32_t probe_138(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_add, address);
}

TEST_PROBE int32_t probe_139(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_add, address);
}

TEST_PROBE int32_t probe_140(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, address);
}

TEST_PROBE int32_t probe_141(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_add, address);
}

TEST_PROBE int32_t probe_142(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_add, address);
}

TEST_PROBE int32_t probe_143(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_add, address);
}

TEST_PROBE int32_t probe_144(const int32_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_add, address);
}

TEST_PROBE uint64_t probe_145(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_add, address);
}

TEST_PROBE uint64_t probe_146(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address);
}

TEST_PROBE uint64_t probe_147(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_add, address);
}

TEST_PROBE uint64_t probe_148(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_add, address);
}

TEST_PROBE uint64_t probe_149(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, address);
}

TEST_PROBE uint64_t probe_150(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_add, address);
}

TEST_PROBE uint64_t probe_151(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_add, address);
}

TEST_PROBE uint64_t probe_152(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_add, address);
}

TEST_PROBE uint64_t probe_153(const uint64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_add, address);
}

TEST_PROBE int64_t probe_154(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_add, address);
}

TEST_PROBE int64_t probe_155(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address);
}

TEST_PROBE int64_t probe_156(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cluster, ptx::op_add, address);
}

TEST_PROBE int64_t probe_157(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_gpu, ptx::op_add, address);
}

TEST_PROBE int64_t probe_158(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_sys, ptx::op_add, address);
}

TEST_PROBE int64_t probe_159(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cta, ptx::op_add, address);
}

TEST_PROBE int64_t probe_160(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_cluster, ptx::op_add, address);
}

TEST_PROBE int64_t probe_161(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_gpu, ptx::op_add, address);
}

TEST_PROBE int64_t probe_162(const int64_t* address)
{
  // expected-error@+1 {{unresolved function __cuda_ptx_multimem_ld_reduce_}} {{rejected call to multimem_ld_reduce}} {{if cccl-3.4: target lacks multimem}}
  return ptx::multimem_ld_reduce(ptx::sem_acquire, ptx::scope_sys, ptx::op_add, address);
}
