// [ptx.cp_async_bulk] [ptx.values] [ptx.unlisted] After the restricted wait, a later copy sees what the groups wrote.
// REQUIRES: cccl-3.5, ptx-isa-9.5
// TARGETS: sm_90+
// LAUNCH: shared=25600 scratch=65664
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  CHECK_GROUP_WAIT(destination_to_copy, 0, cp_async_bulk_wait_group_sync_restrict_proxy_async(n32_t<0>{}));
  CHECK_GROUP_WAIT(destination_to_copy, 1, cp_async_bulk_wait_group_sync_restrict_proxy_async(n32_t<1>{}));
  CHECK_GROUP_WAIT(destination_to_copy, 5, cp_async_bulk_wait_group_sync_restrict_proxy_async(n32_t<5>{}));
  return 0;
}
