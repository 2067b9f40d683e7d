// [ptx.fence] [ptx.values] fence orders a message within its scope, and sem_sc also a store before a load.
// REQUIRES: cccl-2.8, ptx-isa-6.3
// TARGETS: sm_70+
// LAUNCH: grid=3 block=64 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  CHECK_FENCE(check_acq_rel, other_warp, fence(sem_acq_rel, scope_cta));
  CHECK_FENCE(check_acq_rel, block_after_next, fence(sem_acq_rel, scope_gpu));
  CHECK_FENCE(check_acq_rel, block_after_next, fence(sem_acq_rel, scope_sys));
  CHECK_FENCE(check_sc, other_warp, fence(sem_sc, scope_cta));
  CHECK_FENCE(check_sc, block_after_next, fence(sem_sc, scope_gpu));
  CHECK_FENCE(check_sc, block_after_next, fence(sem_sc, scope_sys));
  return 0;
}
