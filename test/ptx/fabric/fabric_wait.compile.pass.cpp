// Generated from the fabric catalogue entry; do not edit.
// [ptx.fabric] [ptx.instruction] [ptx.effects] [ptx.unlisted] fabric_wait() is fabric.wait.sync_restrict::reads.
// REQUIRES: cccl-3.4.3, ptx-isa-9.3
// UNSUPPORTED: ptx-isa-9.5
// TARGETS: sm_100+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fabric.wait.sync_restrict::reads;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::fabric_wait()), void);
  ptx::fabric_wait();
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fabric.wait.sync_restrict::reads;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fabric_wait();
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fabric_wait();
  }
  *data += 1;
}
#endif
