// [ptx.prefetch] [ptx.values] [ptx.unlisted] A prefetch takes an address of any alignment, and leaves the memory as it was.
// REQUIRES: cccl-3.4.3, ptx-isa-7.4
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

  const void* const address = test::load_source<char>();
  cuda::ptx::prefetch_L1(address);
  test::check_unchanged("prefetch_L1");
  cuda::ptx::prefetch_L2(address);
  test::check_unchanged("prefetch_L2");
  cuda::ptx::prefetch_L2_evict_last(address);
  test::check_unchanged("prefetch_L2_evict_last");
  cuda::ptx::prefetch_L2_evict_normal(address);
  test::check_unchanged("prefetch_L2_evict_normal");
  return 0;
}
