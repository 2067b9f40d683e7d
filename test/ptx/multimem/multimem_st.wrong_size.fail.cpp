// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.arguments] multimem_st rejects a type whose size no form has.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

struct Bytes5
{
  unsigned char bytes[5];
};

struct Bytes49
{
  unsigned char bytes[49];
};

TEST_PROBE void probe(Bytes5* address, Bytes5 value)
{
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_weak, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_cta, address, value);
}

TEST_PROBE void probe_2(Bytes49* address, Bytes49 value)
{
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_weak, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_cta, address, value);
}
