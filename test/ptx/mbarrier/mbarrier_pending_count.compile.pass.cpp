// Generated from the mbarrier catalogue entry; do not edit.
// [ptx.mbarrier] [ptx.instruction] [ptx.unlisted] mbarrier_pending_count(uint64_t) is mbarrier.pending_count.b64.
// REQUIRES: cccl-3.4.3, ptx-isa-7.0
// TARGETS: sm_80+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: mbarrier.pending_count.b64 result, state;
TEST_PROBE uint32_t probe(uint64_t state)
{
  ASSERT_SAME_TYPE(decltype(ptx::mbarrier_pending_count(state)), uint32_t);
  return ptx::mbarrier_pending_count(state);
}

#ifndef __CUDACC_DEBUG__
// This only has to assemble.
TEST_PROBE void twice(uint64_t state, bool first, bool second, uint32_t* out)
{
  if (first)
  {
    out[0] = ptx::mbarrier_pending_count(state);
  }
  if (second)
  {
    out[1] = ptx::mbarrier_pending_count(state);
  }
}
#endif
