// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_test_wait_parity(mbarrier_phase_conditional, sem_acquire, scope_cta, uint64_t*, uint32_t) is mbarrier.test_wait.parity.phase_type::conditional.acquire.cta.shared.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.test_wait.parity.phase_type::conditional.acquire.cta.shared.b64 result, [shared(bar)], parity;
TEST_PROBE bool probe(uint64_t* bar, uint32_t parity)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_test_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire,
                                                           ptx::scope_cta, bar, parity)),
                   bool);
  return ptx::mbarrier_test_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cta, bar, parity);
}

// VARIES:
// EMITS: mbarrier.test_wait.parity.phase_type::conditional.acquire.cta.shared.b64 result, [shared(bar)], 0;
TEST_PROBE bool constants(uint64_t* bar)
{
  return ptx::mbarrier_test_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cta, bar,
                                        uint32_t{0});
}

// VARIES:
// EMITS: mbarrier.test_wait.parity.phase_type::conditional.acquire.cta.shared.b64 result, [shared(bar)], 1;
TEST_PROBE bool constants_2(uint64_t* bar)
{
  return ptx::mbarrier_test_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cta, bar,
                                        uint32_t{1});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.test_wait.parity.phase_type::conditional.acquire.cta.shared.b64 _, [shared(bar)], parity;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t parity, uint32_t* data, uint32_t trips)
{
  *data = 1;
  (void)ptx::mbarrier_test_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cta, bar, parity);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::mbarrier_test_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cta, bar,
                                         parity);
  }
  *data += 1;
}
#endif
