// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] mbarrier_init(uint64_t*, uint32_t) is mbarrier.init.shared.b64.
// REQUIRES: cccl-2.8, ptx-isa-7.0
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.init.shared.b64 [shared(bar)], count;
TEST_PROBE void probe(uint64_t* bar, uint32_t count)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_init(bar, count)), void);
  ptx::mbarrier_init(bar, count);
}

// EMITS_IN_LOOP: mbarrier.init.shared.b64 [shared(bar)], count;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t count, uint32_t* data, uint32_t trips)
{
  *data = 1;
#pragma unroll 1
  for (uint32_t i = 0; i != trips; ++i)
  {
    ptx::mbarrier_init(bar, count);
  }
  *data += 1;
}
