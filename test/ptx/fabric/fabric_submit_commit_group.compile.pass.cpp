// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.effects] [ptx.unlisted] fabric_submit_commit_group() is fabric.submit.commit_group.
// REQUIRES: cccl-3.5, ptx-isa-9.5
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fabric.submit.commit_group;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::fabric_submit_commit_group()), void);
  ptx::fabric_submit_commit_group();
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fabric.submit.commit_group;
TEST_PROBE void repeated(uint32_t trips)
{
  ptx::fabric_submit_commit_group();
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fabric_submit_commit_group();
  }
}
#endif
