// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] mbarrier_inval(uint64_t*) is mbarrier.inval.shared.b64.
// REQUIRES: cccl-3.2, ptx-isa-7.0
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.inval.shared.b64 [shared(bar)];
TEST_PROBE void probe(uint64_t* bar)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_inval(bar)), void);
  ptx::mbarrier_inval(bar);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.inval.shared.b64 [shared(bar)];
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::mbarrier_inval(bar);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::mbarrier_inval(bar);
  }
  *data += 1;
}
#endif
