// [ptx.fence] [ptx.values] After the release and the acquire, a bulk copy sees the stores to shared memory.
// REQUIRES: cccl-2.8, ptx-isa-8.6
// TARGETS: sm_90+
// LAUNCH: shared=25600 scratch=65664
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  const test::Fence both = []
  {
    fence_proxy_async_generic_sync_restrict(sem_release, space_shared, scope_cluster);
    fence_proxy_async_generic_sync_restrict(sem_acquire, space_cluster, scope_cluster);
  };
  test::check_orders_shared("fence_proxy_async_generic_sync_restrict", both);
  return 0;
}
