// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] mbarrier_init(uint64_t*, uint32_t) is mbarrier.init.shared.b64.
// REQUIRES: cccl-2.8, ptx-isa-7.0
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.init.shared.b64 [shared(bar)], count;
TEST_PROBE void probe(uint64_t* bar, uint32_t count)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_init(bar, count)), void);
  ptx::mbarrier_init(bar, count);
}

// VARIES:
// EMITS: mbarrier.init.shared.b64 [shared(bar)], 1;
// EMITS: mbarrier.init.shared.b64 [shared(bar)], 0xfffff;
TEST_PROBE void constants(uint64_t* bar)
{
  ptx::mbarrier_init(bar, uint32_t{1});
  ptx::mbarrier_init(bar, uint32_t{0xfffff});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.init.shared.b64 [shared(bar)], count;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t count, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::mbarrier_init(bar, count);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::mbarrier_init(bar, count);
  }
  *data += 1;
}
#endif
