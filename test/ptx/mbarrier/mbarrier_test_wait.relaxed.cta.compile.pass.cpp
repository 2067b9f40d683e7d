// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] mbarrier_test_wait(sem_relaxed, scope_cta, uint64_t*, uint64_t) is mbarrier.test_wait.relaxed.cta.shared.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.test_wait.relaxed.cta.shared.b64 result, [shared(bar)], state;
TEST_PROBE bool probe(uint64_t* bar, uint64_t state)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_test_wait(ptx::sem_relaxed, ptx::scope_cta, bar, state)), bool);
  return ptx::mbarrier_test_wait(ptx::sem_relaxed, ptx::scope_cta, bar, state);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.test_wait.relaxed.cta.shared.b64 out[i], [shared(bar)], state;
TEST_PROBE void repeated(uint64_t* bar, uint64_t state, bool* out, uint32_t trips)
{
#  pragma unroll 1
  for (uint32_t i = 0; i != trips; ++i)
  {
    out[i] = ptx::mbarrier_test_wait(ptx::sem_relaxed, ptx::scope_cta, bar, state);
  }
}

// This only has to assemble.
TEST_PROBE void twice(uint64_t* bar, uint64_t state, bool first, bool second, bool* out)
{
  if (first)
  {
    out[0] = ptx::mbarrier_test_wait(ptx::sem_relaxed, ptx::scope_cta, bar, state);
  }
  if (second)
  {
    out[1] = ptx::mbarrier_test_wait(ptx::sem_relaxed, ptx::scope_cta, bar, state);
  }
}
#endif
