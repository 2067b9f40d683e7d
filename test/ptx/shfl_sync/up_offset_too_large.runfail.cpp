// [ptx.shfl_sync] [ptx.assertions] shfl_sync_up rejects an offset of the warp size.
// REQUIRES: cccl-3.0
// LAUNCH: block=32
// BUILDS: assertions

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::ptx::shfl_sync_up(threadIdx.x, test::opaque(32U), 0, test::full_mask));
  return 0;
}
