// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.types] [ptx.unlisted] mbarrier_test_wait_parity(mbarrier_phase_conditional, sem_acquire, scope_cta, uint64_t*, int16_t) is mbarrier.test_wait.parity.phase_type::conditional.acquire.cta.shared.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.test_wait.parity.phase_type::conditional.acquire.cta.shared.b64 result, [shared(bar)], parity;
TEST_PROBE bool probe(uint64_t* bar, int16_t parity)
{
  return ptx::mbarrier_test_wait_parity(ptx::mbarrier_phase_conditional, ptx::sem_acquire, ptx::scope_cta, bar, parity);
}
