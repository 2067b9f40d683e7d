// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.effects] [ptx.unlisted] mbarrier_init(layout_v0, uint64_t*, uint32_t) is mbarrier.init.layout::v0.shared.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.init.layout::v0.shared.b64 [shared(bar)], count;
TEST_PROBE void probe(uint64_t* bar, uint32_t count)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_init(ptx::layout_v0, bar, count)), void);
  ptx::mbarrier_init(ptx::layout_v0, bar, count);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: mbarrier.init.layout::v0.shared.b64 [shared(bar)], count;
// ORDERS: data
TEST_PROBE void repeated(uint64_t* bar, uint32_t count, uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::mbarrier_init(ptx::layout_v0, bar, count);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::mbarrier_init(ptx::layout_v0, bar, count);
  }
  *data += 1;
}
#endif
