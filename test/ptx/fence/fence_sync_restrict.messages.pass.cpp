// [ptx.fence] [ptx.values] fence_sync_restrict passes a message in the sender's shared memory to another block.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_90+
// LAUNCH: grid=2 cluster=2 block=64 shared=256 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  uint32_t* const own = &test::shared_memory<uint32_t>();
  uint32_t* const payload = blockIdx.x == 1 ? own : test::raw::in_block(own, 1);
  const test::Fence release = [] { fence_sync_restrict(sem_release, space_shared, scope_cluster); };
  const test::Fence acquire = [] { fence_sync_restrict(sem_acquire, space_cluster, scope_cluster); };

  test::raw::cluster_sync();
  test::check_fences("fence_sync_restrict", test::Distance::next_block, release, acquire, payload);
  test::raw::cluster_sync();
  return 0;
}
