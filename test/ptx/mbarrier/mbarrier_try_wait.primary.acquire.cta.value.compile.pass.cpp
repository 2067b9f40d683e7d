// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_try_wait(mbarrier_phase_primary, sem_acquire, scope_cta, bool&, uint8_t&, uint64_t*, uint64_t) is mbarrier.try_wait.phase_type::primary.acquire.cta.shared.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.try_wait.phase_type::primary.acquire.cta.shared.b64 result|reported, value, [shared(bar)], state;
TEST_PROBE bool probe(bool& reported, uint8_t& value, uint64_t* bar, uint64_t state)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta,
                                                   reported, value, bar, state)),
                   bool);
  return ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, value, bar,
                                state);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.try_wait.phase_type::primary.acquire.cta.shared.b64 _|_, _, [shared(bar)], state;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint64_t state, uint32_t* data, uint32_t trips)
{
  *data = 1;
  bool reported;
  uint8_t value;
  (void)ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, value, bar,
                               state);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::mbarrier_try_wait(ptx::mbarrier_phase_primary, ptx::sem_acquire, ptx::scope_cta, reported, value, bar,
                                 state);
  }
  *data += 1;
}
#endif
