// [ptx.ld] [ptx.values] At each width and with each L2 hint, ld loads exactly its bytes.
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
  CHECK_LOADS(cuda::ptx::ld_L2_256B);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_L2_cache_hint, policy);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_L2_cache_hint_L2_256B, policy);
  CHECK_LOADS(cuda::ptx::ld_L1_evict_first_L2_256B);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_L1_evict_first_L2_cache_hint, policy);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_L1_evict_first_L2_cache_hint_L2_256B, policy);
  CHECK_LOADS(cuda::ptx::ld_L1_evict_last_L2_256B);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_L1_evict_last_L2_cache_hint, policy);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_L1_evict_last_L2_cache_hint_L2_256B, policy);
  CHECK_LOADS(cuda::ptx::ld_L1_no_allocate_L2_256B);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_L1_no_allocate_L2_cache_hint, policy);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_L1_no_allocate_L2_cache_hint_L2_256B, policy);
  CHECK_LOADS(cuda::ptx::ld_nc_L2_256B);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_nc_L2_cache_hint, policy);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_nc_L2_cache_hint_L2_256B, policy);
  CHECK_LOADS(cuda::ptx::ld_nc_L1_evict_first_L2_256B);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_nc_L1_evict_first_L2_cache_hint, policy);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_nc_L1_evict_first_L2_cache_hint_L2_256B, policy);
  CHECK_LOADS(cuda::ptx::ld_nc_L1_evict_last_L2_256B);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_nc_L1_evict_last_L2_cache_hint, policy);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_nc_L1_evict_last_L2_cache_hint_L2_256B, policy);
  CHECK_LOADS(cuda::ptx::ld_nc_L1_no_allocate_L2_256B);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_nc_L1_no_allocate_L2_cache_hint, policy);
  CHECK_LOADS_WITH_POLICY(cuda::ptx::ld_nc_L1_no_allocate_L2_cache_hint_L2_256B, policy);
  return 0;
}
