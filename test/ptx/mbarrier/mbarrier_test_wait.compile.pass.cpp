// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] mbarrier_test_wait(uint64_t*, uint64_t) is mbarrier.test_wait.shared.b64.
// REQUIRES: cccl-2.8, ptx-isa-7.0
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.test_wait.shared.b64 result, [shared(bar)], state;
TEST_PROBE bool probe(uint64_t* bar, uint64_t state)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_test_wait(bar, state)), bool);
  return ptx::mbarrier_test_wait(bar, state);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.test_wait.shared.b64 _, [shared(bar)], state;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint64_t state, uint32_t* data, uint32_t trips)
{
  *data = 1;
  (void)ptx::mbarrier_test_wait(bar, state);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::mbarrier_test_wait(bar, state);
  }
  *data += 1;
}
#endif
