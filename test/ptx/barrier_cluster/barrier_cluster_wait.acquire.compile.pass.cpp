// Generated from the barrier_cluster catalogue entry; do not edit.
// [ptx.barrier_cluster] [ptx.instruction] [ptx.effects] barrier_cluster_wait(sem_acquire) is barrier.cluster.wait.acquire.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: barrier.cluster.wait.acquire;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::barrier_cluster_wait(ptx::sem_acquire)), void);
  ptx::barrier_cluster_wait(ptx::sem_acquire);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: barrier.cluster.wait.acquire;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::barrier_cluster_wait(ptx::sem_acquire);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::barrier_cluster_wait(ptx::sem_acquire);
  }
  *data += 1;
}
#endif
