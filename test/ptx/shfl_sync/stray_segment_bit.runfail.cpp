// [ptx.shfl_sync] [ptx.assertions] A bit above the segment mask is rejected.
// REQUIRES: cccl-3.0
// LAUNCH: block=32
// BUILDS: assertions

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  bool in_range = false;
  EXPECT_ASSERTION(cuda::ptx::shfl_sync_bfly(threadIdx.x, in_range, 1, test::opaque(0x201fU), test::full_mask));
  return 0;
}
