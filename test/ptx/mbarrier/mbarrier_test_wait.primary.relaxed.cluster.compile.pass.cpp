// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_test_wait(mbarrier_phase_primary, sem_relaxed, scope_cluster, bool&, uint64_t*, uint64_t) is mbarrier.test_wait.phase_type::primary.relaxed.cluster.shared.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.test_wait.phase_type::primary.relaxed.cluster.shared.b64 result|reported, [shared(bar)], state;
TEST_PROBE bool probe(bool& reported, uint64_t* bar, uint64_t state)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_test_wait(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cluster,
                                                    reported, bar, state)),
                   bool);
  return ptx::mbarrier_test_wait(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cluster, reported, bar,
                                 state);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.test_wait.phase_type::primary.relaxed.cluster.shared.b64 out[i]|_, [shared(bar)], state;
TEST_PROBE void repeated(uint64_t* bar, uint64_t state, bool* out, uint32_t trips)
{
  bool reported;
#  pragma unroll 1
  for (uint32_t i = 0; i != trips; ++i)
  {
    out[i] = ptx::mbarrier_test_wait(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cluster, reported, bar,
                                     state);
  }
}

// This only has to assemble.
TEST_PROBE void twice(bool& reported, uint64_t* bar, uint64_t state, bool first, bool second, bool* out)
{
  if (first)
  {
    out[0] = ptx::mbarrier_test_wait(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cluster, reported, bar,
                                     state);
  }
  if (second)
  {
    out[1] = ptx::mbarrier_test_wait(ptx::mbarrier_phase_primary, ptx::sem_relaxed, ptx::scope_cluster, reported, bar,
                                     state);
  }
}
#endif
