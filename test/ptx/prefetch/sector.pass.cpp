// [ptx.prefetch] [ptx.values] [ptx.unlisted] A prefetch of 32 bytes leaves the memory as it was.
// REQUIRES: cccl-3.4.3, ptx-isa-9.4
// TARGETS: sm_90+
// LAUNCH: block=32 launches=2 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  if (!test::cells_ready())
    return 0;

  cuda::ptx::prefetch_L1_32B(test::load_source<test::Wide>());
  test::check_unchanged("prefetch_L1_32B");
  return 0;
}
