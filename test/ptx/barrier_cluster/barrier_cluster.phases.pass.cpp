// [ptx.barrier_cluster] [ptx.values] Arriving does not block, and a wait lasts until the cluster has arrived.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=96 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/async.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  test::check_cluster_barrier(0, CLUSTER_ARRIVE(barrier_cluster_arrive()));
  test::check_cluster_barrier(1, CLUSTER_ARRIVE(barrier_cluster_arrive(sem_release)));
  test::check_cluster_barrier(2, CLUSTER_ARRIVE((test::raw::fence(), barrier_cluster_arrive(sem_relaxed))));
  test::check_cluster_barrier(3, CLUSTER_WAIT(barrier_cluster_wait()));
  test::check_cluster_barrier(4, CLUSTER_WAIT(barrier_cluster_wait(sem_acquire)));
  return 0;
}
