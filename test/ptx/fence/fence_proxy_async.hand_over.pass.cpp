// [ptx.fence] [ptx.values] After fence_proxy_async, a bulk copy sees the thread's stores to that space.
// REQUIRES: cccl-2.8, ptx-isa-8.0
// TARGETS: sm_90+
// LAUNCH: shared=25600 scratch=65664
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  CHECK_PROXY_FENCE(check_orders_shared, fence_proxy_async());
  CHECK_PROXY_FENCE(check_orders_global, fence_proxy_async());
  CHECK_PROXY_FENCE(check_orders_reads, fence_proxy_async());
  CHECK_PROXY_FENCE(check_orders_global, fence_proxy_async(space_global));
  CHECK_PROXY_FENCE(check_orders_shared, fence_proxy_async(space_shared));
  CHECK_PROXY_FENCE(check_orders_shared, fence_proxy_async(space_cluster));
  return 0;
}
