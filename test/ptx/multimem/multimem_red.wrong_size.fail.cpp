// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.arguments] multimem_red rejects a type whose size no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes7
{
  unsigned char bytes[7];
};

struct Bytes50
{
  unsigned char bytes[50];
};

TEST_PROBE void probe(Bytes7* address, Bytes7 value)
{
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_and_op, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_or_op, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_xor_op, address, value);
}

TEST_PROBE void probe_2(Bytes50* address, Bytes50 value)
{
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_and_op, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_or_op, address, value);
  // expected-error@+1 {{rejected call to multimem_red}}
  ptx::multimem_red(ptx::sem_relaxed, ptx::scope_cta, ptx::op_xor_op, address, value);
}
