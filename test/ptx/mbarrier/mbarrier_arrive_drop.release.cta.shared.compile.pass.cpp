// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_arrive_drop(sem_release, scope_cta, space_shared, uint64_t*, uint32_t) is mbarrier.arrive_drop.release.cta.shared::cta.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.arrive_drop.release.cta.shared::cta.b64 result, [shared(bar)], count;
TEST_PROBE uint64_t probe(uint64_t* bar, uint32_t count)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_arrive_drop(ptx::sem_release, ptx::scope_cta, ptx::space_shared, bar, count)),
                   uint64_t);
  return ptx::mbarrier_arrive_drop(ptx::sem_release, ptx::scope_cta, ptx::space_shared, bar, count);
}

// VARIES:
// EMITS: mbarrier.arrive_drop.release.cta.shared::cta.b64 result, [shared(bar)], 1;
TEST_PROBE uint64_t constants(uint64_t* bar)
{
  return ptx::mbarrier_arrive_drop(ptx::sem_release, ptx::scope_cta, ptx::space_shared, bar, uint32_t{1});
}

// VARIES:
// EMITS: mbarrier.arrive_drop.release.cta.shared::cta.b64 result, [shared(bar)], 0xfffff;
TEST_PROBE uint64_t constants_2(uint64_t* bar)
{
  return ptx::mbarrier_arrive_drop(ptx::sem_release, ptx::scope_cta, ptx::space_shared, bar, uint32_t{0xfffff});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.arrive_drop.release.cta.shared::cta.b64 _, [shared(bar)], count;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t count, uint32_t* data, uint32_t trips)
{
  *data = 1;
  (void)ptx::mbarrier_arrive_drop(ptx::sem_release, ptx::scope_cta, ptx::space_shared, bar, count);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::mbarrier_arrive_drop(ptx::sem_release, ptx::scope_cta, ptx::space_shared, bar, count);
  }
  *data += 1;
}
#endif
