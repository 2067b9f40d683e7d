// Generated from the fence catalogue entry; do not edit.
// [ptx.fence] [ptx.instruction] [ptx.effects] fence(sem_sc, scope_gpu) is fence.sc.gpu.
// REQUIRES: cccl-2.8, ptx-isa-6.0
// TARGETS: sm_70+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: fence.sc.gpu;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::fence(ptx::sem_sc, ptx::scope_gpu)), void);
  ptx::fence(ptx::sem_sc, ptx::scope_gpu);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: fence.sc.gpu;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::fence(ptx::sem_sc, ptx::scope_gpu);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::fence(ptx::sem_sc, ptx::scope_gpu);
  }
  *data += 1;
}
#endif
