// [ptx.fence] [ptx.values] [ptx.unlisted] The release for space_cluster keeps a bulk copy behind loads from shared memory.
// REQUIRES: cccl-3.5, ptx-isa-9.4
// TARGETS: sm_90+
// LAUNCH: shared=25600 scratch=65664
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

TEST_DEVICE void acquire()
{
  asm volatile("fence.proxy.async::generic.acquire.sync_restrict::shared::cluster.cluster;" ::: "memory");
}

int main(int, char**)
{
  CHECK_PROXY_FENCE(check_orders_reads,
                    (fence_proxy_async_generic_sync_restrict(sem_release, space_cluster, scope_cta), acquire()));
  CHECK_PROXY_FENCE(check_orders_reads,
                    (fence_proxy_async_generic_sync_restrict(sem_release, space_cluster, scope_cluster), acquire()));
  return 0;
}
