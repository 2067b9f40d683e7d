// Generated from the barrier_cluster catalogue entry; do not edit.
// [ptx.barrier_cluster] [ptx.targets] barrier_cluster_arrive does not build for a target that lacks its instruction.
// REQUIRES: cccl-2.8, ptx-isa-7.8
// TARGETS: not sm_90+

#include <cuda/ptx>

#include "test_macros.h"

namespace ptx = cuda::ptx;

TEST_PROBE void probe()
{
  // expected-error@+1 {{unresolved function __cuda_ptx_barrier_cluster_arrive_}} {{rejected call to barrier_cluster_arrive}} {{if cccl-3.4: target lacks barrier}}
  ptx::barrier_cluster_arrive();
}
