// Generated from the barrier_cluster catalogue entry; do not edit.
// [ptx.barrier_cluster] [ptx.arguments] barrier_cluster_arrive rejects tags and types for which the ISA has no instruction.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{rejected call to barrier_cluster_arrive}}
  ptx::barrier_cluster_arrive(ptx::sem_acquire);
  // expected-error@+1 {{rejected call to barrier_cluster_arrive}}
  ptx::barrier_cluster_arrive(ptx::sem_sc);
}
