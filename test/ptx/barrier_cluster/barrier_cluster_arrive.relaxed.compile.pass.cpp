// Generated from the barrier_cluster catalogue entry; do not edit.
// [ptx.barrier_cluster] [ptx.instruction] [ptx.effects] barrier_cluster_arrive(sem_relaxed) is barrier.cluster.arrive.relaxed.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// CONFIGURATIONS:

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

// EMITS: barrier.cluster.arrive.relaxed;
TEST_PROBE void probe()
{
  ASSERT_SAME_TYPE(decltype(ptx::barrier_cluster_arrive(ptx::sem_relaxed)), void);
  ptx::barrier_cluster_arrive(ptx::sem_relaxed);
}

#ifndef __CUDACC_DEBUG__
// EMITS_IN_LOOP: barrier.cluster.arrive.relaxed;
TEST_PROBE void repeated(uint32_t trips)
{
  ptx::barrier_cluster_arrive(ptx::sem_relaxed);
#  pragma unroll 1
  for (uint32_t i = 1; i != trips; ++i)
  {
    ptx::barrier_cluster_arrive(ptx::sem_relaxed);
  }
}
#endif
