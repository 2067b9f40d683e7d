// [ptx.trap] [ptx.effects] [ptx.values] trap in a single thread aborts the kernel.
// REQUIRES: cccl-3.0
// LAUNCH: grid=2 block=64
// BUILDS: assertions

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  if (blockIdx.x == 1 && threadIdx.x == 37)
    EXPECT_TRAP(cuda::ptx::trap());
  return 0;
}
