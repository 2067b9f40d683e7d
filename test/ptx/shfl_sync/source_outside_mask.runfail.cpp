// [ptx.shfl_sync] [ptx.assertions] Reading a lane that is not in the mask is rejected.
// REQUIRES: cccl-3.0
// LAUNCH: block=16
// BUILDS: assertions

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  bool in_range = false;
  EXPECT_ASSERTION(cuda::ptx::shfl_sync_down(threadIdx.x, in_range, test::opaque(16U), 31, 0x0000ffff));
  return 0;
}
