// [ptx.fence] [ptx.values] [ptx.unlisted] The release keeps a store through one address behind a load through another.
// REQUIRES: cccl-3.5, ptx-isa-9.5
// TARGETS: sm_90+
// LAUNCH: aliased=4
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  const test::Fence pair = []
  {
    fence_alias_sync_restrict_read_release_sys();
    asm volatile("fence.proxy.alias.acquire.sys;" ::: "memory");
  };
  test::check_aliases("fence_alias_sync_restrict_read_release_sys()", pair, test::raw::fence_alias_proxy);
  return 0;
}
