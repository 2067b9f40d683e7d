// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.effects] [ptx.unlisted] fabric_submit_op_restrict_fetching() is fabric.submit.op_restrict::fetching.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fabric.submit.op_restrict::fetching;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::fabric_submit_op_restrict_fetching()), void);
  ptx::fabric_submit_op_restrict_fetching();
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fabric.submit.op_restrict::fetching;
TEST_PROBE void repeated(uint32_t trips)
{
  ptx::fabric_submit_op_restrict_fetching();
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fabric_submit_op_restrict_fetching();
  }
}
#endif
