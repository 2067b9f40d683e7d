// Generated from the elect_sync catalogue entry; do not edit.
// [ptx.elect_sync] [ptx.instruction] [ptx.effects] elect_sync(uint32_t) is elect.sync.
// REQUIRES: cccl-3.1, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: elect.sync _|result, mask;
TEST_PROBE bool probe(uint32_t mask)
{
  ASSERT_SAME_TYPE(decltype(ptx::elect_sync(mask)), bool);
  return ptx::elect_sync(mask);
}

// VARIES:
// EMITS: elect.sync _|result, 0xffffffff;
TEST_PROBE bool constants()
{
  return ptx::elect_sync(uint32_t{0xffffffff});
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: elect.sync _|_, mask;
TEST_PROBE void repeated(uint32_t mask, uint32_t trips)
{
  (void)ptx::elect_sync(mask);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    (void)ptx::elect_sync(mask);
  }
}
#endif
