// [ptx.barrier_cluster] [ptx.values] Arriving does not block, and a wait lasts until the cluster has arrived.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// LAUNCH: grid=8 cluster=4 block=96 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  const test::ClusterBarrier forms[] = {
      CLUSTER_ARRIVE(barrier_cluster_arrive()),
      CLUSTER_ARRIVE(barrier_cluster_arrive(sem_release)),
      CLUSTER_ARRIVE((test::raw::fence(), barrier_cluster_arrive(sem_relaxed))),
      CLUSTER_WAIT(barrier_cluster_wait()),
      CLUSTER_WAIT(barrier_cluster_wait(sem_acquire)),
  };
  test::check_cluster_barriers(forms);
  return 0;
}
