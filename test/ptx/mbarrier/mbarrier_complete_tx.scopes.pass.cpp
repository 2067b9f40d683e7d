// [ptx.mbarrier] [ptx.values] [ptx.unlisted] mbarrier_complete_tx takes its bytes off the phase, which the last byte completes.
// REQUIRES: cccl-3.5, ptx-isa-8.0
// TARGETS: sm_90+
// LAUNCH: grid=4 cluster=4 block=64 shared=64 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;
using namespace test::effect;

int main(int, char**)
{
  CHECK_VOID_FORM(completes_bytes, mbarrier_complete_tx(sem_relaxed, scope_cta, space_shared, barrier, count));
  CHECK_VOID_FORM(completes_bytes, mbarrier_complete_tx(sem_relaxed, scope_cluster, space_shared, barrier, count));
  CHECK_VOID_FORM(completes_bytes | in_cluster,
                  mbarrier_complete_tx(sem_relaxed, scope_cluster, space_cluster, barrier, count));
  // With a block's scope, only the block's own barrier is within reach.
  CHECK_VOID_FORM(completes_bytes, mbarrier_complete_tx(sem_relaxed, scope_cta, space_cluster, barrier, count));
  return 0;
}
