// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_try_wait_parity(mbarrier_phase_conditional, sem_acquire, scope_cta, uint64_t*, uint32_t) is mbarrier.try_wait.parity.phase_type::conditional.acquire.cta.shared.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.try_wait.parity.phase_type::conditional.acquire.cta.shared.b64 result, [shared(bar)], parity;
TEST_PROBE bool probe(uint64_t* bar, uint32_t parity)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire,
                                                          ptx::scope_cta, bar, parity)),
                   bool);
  return ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cta, bar, parity);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.try_wait.parity.phase_type::conditional.acquire.cta.shared.b64 _, [shared(bar)], parity;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t parity, uint32_t* data, uint32_t trips)
{
  *data = 1;
  (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cta, bar, parity);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::mbarrier_try_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cta, bar, parity);
  }
  *data += 1;
}
#endif
