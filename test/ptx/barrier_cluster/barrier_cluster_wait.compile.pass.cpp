// Generated from the barrier_cluster catalogue entry; do not edit.
// [ptx.barrier_cluster] [ptx.instruction] [ptx.effects] barrier_cluster_wait() is barrier.cluster.wait.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: barrier.cluster.wait;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::barrier_cluster_wait()), void);
  ptx::barrier_cluster_wait();
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: barrier.cluster.wait;
// ORDERS: data
TEST_PROBE void repeated(uint32_t* data, uint32_t trips)
{
  *data = 1;
  ptx::barrier_cluster_wait();
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::barrier_cluster_wait();
  }
  *data += 1;
}
#endif
