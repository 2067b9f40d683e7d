// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_test_wait_parity(mbarrier_phase_conditional, sem_relaxed, scope_cluster, uint64_t*, uint32_t) is mbarrier.test_wait.parity.phase_type::conditional.relaxed.cluster.shared.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.test_wait.parity.phase_type::conditional.relaxed.cluster.shared.b64 result, [shared(bar)], parity;
TEST_PROBE bool probe(uint64_t* bar, uint32_t parity)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_test_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_relaxed,
                                                           ptx::scope_cluster, bar, parity)),
                   bool);
  return ptx::mbarrier_test_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_relaxed, ptx::scope_cluster, bar,
                                        parity);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.test_wait.parity.phase_type::conditional.relaxed.cluster.shared.b64 out[i], [shared(bar)],
//   parity;
TEST_PROBE void repeated(uint64_t* bar, uint32_t parity, bool* out, uint32_t trips)
{
#  pragma unroll 1
  for (uint32_t i = 0; i != trips; ++i)
  {
    out[i] = ptx::mbarrier_test_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_relaxed, ptx::scope_cluster, bar,
                                            parity);
  }
}

// This only has to assemble.
TEST_PROBE void twice(uint64_t* bar, uint32_t parity, bool first, bool second, bool* out)
{
  if (first)
  {
    out[0] = ptx::mbarrier_test_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_relaxed, ptx::scope_cluster, bar,
                                            parity);
  }
  if (second)
  {
    out[1] = ptx::mbarrier_test_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_relaxed, ptx::scope_cluster, bar,
                                            parity);
  }
}
#endif
