// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.arguments] multimem_red rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint32_t* address, uint32_t value)
{
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_and_op, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_or_op, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_xor_op, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_min, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_max, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address, value);
}

TEST_PROBE void probe_2(const uint64_t* address, uint64_t value)
{
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_and_op, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_or_op, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_xor_op, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_min, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_max, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address, value);
}

TEST_PROBE void probe_3(const int32_t* address, int32_t value)
{
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_min, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_max, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address, value);
}

TEST_PROBE void probe_4(const int64_t* address, int64_t value)
{
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_min, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_max, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_add, address, value);
}
