// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.arguments] multimem_st rejects a pointer or reference to const where it writes.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(const uint32_t* address, uint32_t value)
{
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_weak, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_cta, address, value);
}

TEST_PROBE void probe_2(const uint64_t* address, uint64_t value)
{
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_weak, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_cta, address, value);
}
