// [ptx.shfl_sync] [ptx.assertions] shfl_sync_down rejects an offset of the warp size.
// REQUIRES: cccl-3.0
// LAUNCH: block=32
// BUILDS: assertions

#include <cuda/ptx>

#include "gpu/core.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::ptx::shfl_sync_down(threadIdx.x, test::opaque(32U), 31, test::full_mask));
  return 0;
}
