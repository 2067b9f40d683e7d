// [ptx.st] [ptx.values] At each width and with each L1 hint, st stores its bytes and no others.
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

  CHECK_STORES(cuda::ptx::st);
  CHECK_STORES(cuda::ptx::st_L1_evict_first);
  CHECK_STORES(cuda::ptx::st_L1_evict_last);
  CHECK_STORES(cuda::ptx::st_L1_no_allocate);
  return 0;
}
