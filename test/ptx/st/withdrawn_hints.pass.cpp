// [ptx.st] [ptx.values] With the hints that only CCCL 3.0.0 to 3.0.2 offer, st stores its bytes and no others.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// UNSUPPORTED: cccl-3.0.3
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
  CHECK_STORES(cuda::ptx::st_L1_evict_normal);
  CHECK_STORES_WITH_POLICY(cuda::ptx::st_L1_evict_normal_L2_cache_hint, policy);
  CHECK_STORES(cuda::ptx::st_L1_evict_unchanged);
  CHECK_STORES_WITH_POLICY(cuda::ptx::st_L1_evict_unchanged_L2_cache_hint, policy);
  return 0;
}
