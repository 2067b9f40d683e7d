// [ptx.ld] [ptx.values] At each width and with each L1 hint, ld loads exactly its bytes.
// REQUIRES: cccl-3.0, ptx-isa-8.3
// TARGETS: sm_70+
// LAUNCH: block=32 launches=2 scratch=4096
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  if (!test::cells_ready())
    return 0;

  CHECK_LOADS(cuda::ptx::ld);
  CHECK_LOADS(cuda::ptx::ld_L1_evict_first);
  CHECK_LOADS(cuda::ptx::ld_L1_evict_last);
  CHECK_LOADS(cuda::ptx::ld_L1_no_allocate);
  CHECK_LOADS(cuda::ptx::ld_nc);
  CHECK_LOADS(cuda::ptx::ld_nc_L1_evict_first);
  CHECK_LOADS(cuda::ptx::ld_nc_L1_evict_last);
  CHECK_LOADS(cuda::ptx::ld_nc_L1_no_allocate);
  return 0;
}
