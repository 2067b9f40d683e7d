// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.arguments] fence rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{rejected call to fence}}
  ptx::fence(ptx::sem_relaxed, ptx::scope_cta);
  // expected-error@+1 {{rejected call to fence}}
  ptx::fence(ptx::sem_relaxed, ptx::scope_gpu);
  // expected-error@+1 {{rejected call to fence}}
  ptx::fence(ptx::sem_relaxed, ptx::scope_sys);
  // expected-error@+1 {{rejected call to fence}}
  ptx::fence(ptx::sem_weak, ptx::scope_cta);
  // expected-error@+1 {{rejected call to fence}}
  ptx::fence(ptx::sem_weak, ptx::scope_gpu);
  // expected-error@+1 {{rejected call to fence}}
  ptx::fence(ptx::sem_weak, ptx::scope_sys);
}
