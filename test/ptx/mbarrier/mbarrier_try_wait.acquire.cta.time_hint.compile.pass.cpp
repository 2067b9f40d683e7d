// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] mbarrier_try_wait(sem_acquire, scope_cta, uint64_t*, uint64_t, uint32_t) is mbarrier.try_wait.acquire.cta.shared.b64.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.try_wait.acquire.cta.shared.b64 result, [shared(bar)], state, time_hint;
TEST_PROBE bool probe(uint64_t* bar, uint64_t state, uint32_t time_hint)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_try_wait(ptx::sem_acquire, ptx::scope_cta, bar, state, time_hint)), bool);
  return ptx::mbarrier_try_wait(ptx::sem_acquire, ptx::scope_cta, bar, state, time_hint);
}

// VARIES:
// EMITS: mbarrier.try_wait.acquire.cta.shared.b64 result, [shared(bar)], state, 1;
TEST_PROBE bool constants(uint64_t* bar, uint64_t state)
{
  return ptx::mbarrier_try_wait(ptx::sem_acquire, ptx::scope_cta, bar, state, uint32_t{1});
}

// VARIES:
// EMITS: mbarrier.try_wait.acquire.cta.shared.b64 result, [shared(bar)], state, 0xffffffff;
TEST_PROBE bool constants_2(uint64_t* bar, uint64_t state)
{
  return ptx::mbarrier_try_wait(ptx::sem_acquire, ptx::scope_cta, bar, state, uint32_t{0xffffffff});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.try_wait.acquire.cta.shared.b64 _, [shared(bar)], state, time_hint;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint64_t state, uint32_t time_hint, uint32_t* data, uint32_t trips)
{
  *data = 1;
  (void)ptx::mbarrier_try_wait(ptx::sem_acquire, ptx::scope_cta, bar, state, time_hint);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::mbarrier_try_wait(ptx::sem_acquire, ptx::scope_cta, bar, state, time_hint);
  }
  *data += 1;
}
#endif
