// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_test_wait(mbarrier_phase_primary, sem_acquire, scope_cluster, bool&, uint64_t*, uint64_t) is mbarrier.test_wait.phase_type::primary.acquire.cluster.shared.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.test_wait.phase_type::primary.acquire.cluster.shared.b64 result|reported, [shared(bar)], state;
TEST_PROBE bool probe(bool& reported, uint64_t* bar, uint64_t state)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_test_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cluster,
                                                    reported, bar, state)),
                   bool);
  return ptx::mbarrier_test_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cluster, reported, bar,
                                 state);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.test_wait.phase_type::primary.acquire.cluster.shared.b64 _|_, [shared(bar)], state;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint64_t state, uint32_t* data, uint32_t trips)
{
  *data = 1;
  bool reported;
  (void)ptx::mbarrier_test_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cluster, reported, bar,
                                state);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::mbarrier_test_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cluster, reported, bar,
                                  state);
  }
  *data += 1;
}
#endif
