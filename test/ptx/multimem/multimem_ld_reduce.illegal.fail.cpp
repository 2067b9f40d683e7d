// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.arguments] multimem_ld_reduce rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint32_t* address)
{
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_and_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_or_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_xor_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_min, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_max, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_add, address);
}

TEST_PROBE void probe_2(const uint64_t* address)
{
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_and_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_or_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_xor_op, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_min, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_max, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_add, address);
}

TEST_PROBE void probe_3(const int32_t* address)
{
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_min, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_max, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_add, address);
}

TEST_PROBE void probe_4(const int64_t* address)
{
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_min, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_max, address);
  // expected-error@+1 {{rejected call to multimem_ld_reduce}}
  (void)ptx::multimem_ld_reduce(ptx::sem_release, ptx::scope_gpu, ptx::op_add, address);
}
