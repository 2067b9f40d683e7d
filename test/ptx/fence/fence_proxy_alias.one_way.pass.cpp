// [ptx.fence] [ptx.values] [ptx.unlisted] A release and then an acquire order accesses through two virtual addresses.
// REQUIRES: cccl-3.5, ptx-isa-9.4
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
    fence_proxy_alias(sem_release);
    fence_proxy_alias(sem_acquire);
  };
  test::check_aliases("fence_proxy_alias(sem)", pair, pair);
  return 0;
}
