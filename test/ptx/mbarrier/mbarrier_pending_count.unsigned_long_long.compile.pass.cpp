// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.types] [ptx.unlisted] mbarrier_pending_count(unsigned long long) is mbarrier.pending_count.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-7.0
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.pending_count.b64 result, state;
TEST_PROBE uint32_t probe(unsigned long long state)
{
  return ptx::mbarrier_pending_count(state);
}
