// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.types] [ptx.unlisted] mbarrier_init(layout_v0, uint64_t*, int16_t) is mbarrier.init.layout::v0.shared.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.init.layout::v0.shared.b64 [shared(bar)], count;
TEST_PROBE void probe(uint64_t* bar, int16_t count)
{
  ptx::mbarrier_init(ptx::layout_v0, bar, count);
}
