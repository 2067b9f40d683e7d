// [ptx.shfl_sync] [ptx.assertions] A bit between the clamp value and the segment mask is rejected.
// REQUIRES: cccl-3.0
// LAUNCH: block=32
// BUILDS: assertions

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::ptx::shfl_sync_idx(threadIdx.x, 0, test::opaque(0x003fU), test::full_mask));
  return 0;
}
