// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.types] mbarrier_arrive_no_complete(uint64_t*, int16_t) is mbarrier.arrive.noComplete.shared.b64.
// REQUIRES: cccl-2.8, ptx-isa-7.0
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.arrive.noComplete.shared.b64 result, [shared(bar)], count;
TEST_PROBE uint64_t probe(uint64_t* bar, int16_t count)
{
  return ptx::mbarrier_arrive_no_complete(bar, count);
}
