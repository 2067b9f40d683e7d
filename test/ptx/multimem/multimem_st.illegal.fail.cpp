// Generated from the multimem catalogue entry; do not edit.
// [ptx.multimem] [ptx.arguments] multimem_st rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.1
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe(uint32_t* address, uint32_t value)
{
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_acquire, ptx::scope_gpu, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_weak, ptx::scope_gpu, address, value);
}

TEST_PROBE void probe_2(uint64_t* address, uint64_t value)
{
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_acquire, ptx::scope_gpu, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_weak, ptx::scope_gpu, address, value);
}

TEST_PROBE void probe_3(uint16_t* address, uint16_t value)
{
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_weak, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_cta, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_cluster, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_gpu, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_relaxed, ptx::scope_sys, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_release, ptx::scope_cta, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_release, ptx::scope_cluster, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_release, ptx::scope_gpu, address, value);
  // expected-error@+1 {{rejected call to multimem_st}}
  ptx::multimem_st(ptx::sem_release, ptx::scope_sys, address, value);
}
