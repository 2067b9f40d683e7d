// [ptx.fence] [ptx.values] fence releases, acquires or does both, between the threads that its scope takes in.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=2 block=64 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  CHECK_FENCE(check_acq_rel, next_block, fence(sem_acq_rel, scope_cluster));
  CHECK_FENCE(check_sc, next_block, fence(sem_sc, scope_cluster));

  CHECK_FENCE(check_releases, other_warp, fence(sem_release, scope_cta));
  CHECK_FENCE(check_releases, next_block, fence(sem_release, scope_cluster));
  CHECK_FENCE(check_releases, block_after_next, fence(sem_release, scope_gpu));
  CHECK_FENCE(check_releases, block_after_next, fence(sem_release, scope_sys));

  CHECK_FENCE(check_acquires, other_warp, fence(sem_acquire, scope_cta));
  CHECK_FENCE(check_acquires, next_block, fence(sem_acquire, scope_cluster));
  CHECK_FENCE(check_acquires, block_after_next, fence(sem_acquire, scope_gpu));
  CHECK_FENCE(check_acquires, block_after_next, fence(sem_acquire, scope_sys));
  return 0;
}
