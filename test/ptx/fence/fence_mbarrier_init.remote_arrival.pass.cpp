// [ptx.fence] [ptx.values] fence_mbarrier_init lets another block use a new barrier after a relaxed arrival.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 shared=64
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  uint64_t* const barrier = test::shared_barrier();
  for (uint32_t count = 1; count != 17; ++count)
  {
    test::raw::init(barrier, count);
    fence_mbarrier_init(sem_release, scope_cluster);
    asm volatile("barrier.cluster.arrive.relaxed;" ::: "memory");
    test::raw::cluster_wait();
    test::raw::arrive_remote(test::raw::in_block(barrier, (blockIdx.x + 1) % gridDim.x));
    test::raw::cluster_sync();

    test::model::Mbarrier state(count);
    state.arrive(1);
    if (state.phase != 0)
      CHECK(test::raw::is_complete(barrier, 0), "the only arrival was lost");
    test::check_contents(barrier, state, {"a barrier that another block arrived at", count});
  }
  return 0;
}
