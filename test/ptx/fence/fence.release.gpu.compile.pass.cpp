// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.instruction] [ptx.effects] fence(sem_release, scope_gpu) is fence.release.gpu.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fence.release.gpu;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::fence(ptx::sem_release, ptx::scope_gpu)), void);
  ptx::fence(ptx::sem_release, ptx::scope_gpu);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fence.release.gpu;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fence(ptx::sem_release, ptx::scope_gpu);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fence(ptx::sem_release, ptx::scope_gpu);
  }
  *data += 1;
}
#endif
