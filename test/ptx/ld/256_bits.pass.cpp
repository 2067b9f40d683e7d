// [ptx.ld] [ptx.values] With each hint, a 256-bit ld loads exactly its bytes.
// REQUIRES: cccl-3.0.3, ptx-isa-8.8
// TARGETS: sm_100+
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
  CHECK_LOAD(test::Wide, cuda::ptx::ld);
  CHECK_LOAD_WITH_POLICY(test::Wide, cuda::ptx::ld_L2_cache_hint, policy);
  CHECK_LOAD(test::Wide, cuda::ptx::ld_L1_evict_first);
  CHECK_LOAD_WITH_POLICY(test::Wide, cuda::ptx::ld_L1_evict_first_L2_cache_hint, policy);
  CHECK_LOAD(test::Wide, cuda::ptx::ld_L1_evict_last);
  CHECK_LOAD_WITH_POLICY(test::Wide, cuda::ptx::ld_L1_evict_last_L2_cache_hint, policy);
  CHECK_LOAD(test::Wide, cuda::ptx::ld_L1_no_allocate);
  CHECK_LOAD_WITH_POLICY(test::Wide, cuda::ptx::ld_L1_no_allocate_L2_cache_hint, policy);
  CHECK_LOAD(test::Wide, cuda::ptx::ld_nc);
  CHECK_LOAD_WITH_POLICY(test::Wide, cuda::ptx::ld_nc_L2_cache_hint, policy);
  CHECK_LOAD(test::Wide, cuda::ptx::ld_nc_L1_evict_first);
  CHECK_LOAD_WITH_POLICY(test::Wide, cuda::ptx::ld_nc_L1_evict_first_L2_cache_hint, policy);
  CHECK_LOAD(test::Wide, cuda::ptx::ld_nc_L1_evict_last);
  CHECK_LOAD_WITH_POLICY(test::Wide, cuda::ptx::ld_nc_L1_evict_last_L2_cache_hint, policy);
  CHECK_LOAD(test::Wide, cuda::ptx::ld_nc_L1_no_allocate);
  CHECK_LOAD_WITH_POLICY(test::Wide, cuda::ptx::ld_nc_L1_no_allocate_L2_cache_hint, policy);
  return 0;
}
