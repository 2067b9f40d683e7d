// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.types] mbarrier_init(uint64_t*, int16_t) is mbarrier.init.shared.b64.
// REQUIRES: cccl-2.8, ptx-isa-7.0
// TARGETS: sm_80+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.init.shared.b64 [shared(bar)], count;
TEST_PROBE void probe(uint64_t* bar, int16_t count)
{
  ptx::mbarrier_init(bar, count);
}
