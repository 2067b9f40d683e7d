// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.arguments] multimem_ld_reduce rejects a type whose size no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes3
{
  unsigned char bytes[3];
};

struct Bytes48
{
  unsigned char bytes[48];
};

TEST_PROBE void probe(const Bytes3* address)
{
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_and_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_and_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_or_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_or_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_xor_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_xor_op, address);
}

TEST_PROBE void probe_2(const Bytes48* address)
{
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_and_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_and_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_or_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_or_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_weak, ptx::op_xor_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_relaxed, ptx::scope_cta, ptx::op_xor_op, address);
}
