// [ptx.st] [ptx.values] At each width and with each L2 hint, st stores its bytes and no others.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: sm_80+
// LAUNCH: block=32 launches=2 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  if (!test::cells_ready())
    return 0;

  const uint64_t policy = test::evict_last_policy();
  CHECK_STORES_WITH_POLICY(cuda::ptx::st_L2_cache_hint, policy);
  CHECK_STORES_WITH_POLICY(cuda::ptx::st_L1_evict_first_L2_cache_hint, policy);
  CHECK_STORES_WITH_POLICY(cuda::ptx::st_L1_evict_last_L2_cache_hint, policy);
  CHECK_STORES_WITH_POLICY(cuda::ptx::st_L1_no_allocate_L2_cache_hint, policy);
  return 0;
}
