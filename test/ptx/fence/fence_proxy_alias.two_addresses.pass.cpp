// [ptx.fence] [ptx.values] fence_proxy_alias orders accesses to one word through two virtual addresses.
// REQUIRES: cccl-2.8, ptx-isa-7.5
// TARGETS: sm_70+
// LAUNCH: aliased=4
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

using namespace cuda::ptx;

int main(int, char**)
{
  const test::Fence both_ways = [] { fence_proxy_alias(); };
  test::check_aliases("fence_proxy_alias()", both_ways, both_ways);
  return 0;
}
