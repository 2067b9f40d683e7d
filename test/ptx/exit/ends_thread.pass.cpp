// [ptx.exit] [ptx.effects] [ptx.values] exit ends the calling thread, even from a nested call, and no other.
// REQUIRES: cccl-3.0
// LAUNCH: block=96 launches=2 scratch=384 exits=48
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

// All of the first warp, half of the second and none of the third.
TEST_DEVICE bool leaves()
{
  return threadIdx.x < 32 || (threadIdx.x < 64 && threadIdx.x % 2 == 0);
}

TEST_DEVICE TEST_NOINLINE void leave_if(bool condition)
{
  if (condition)
    cuda::ptx::exit();
}

int main(int, char**)
{
  volatile int* const steps = test::scratch<int>() + threadIdx.x;
  if (test::launch_index() == 0)
  {
    *steps = 1;
    leave_if(leaves());
    *steps = 2;
  }
  else
    CHECK_EQ(int{*steps}, leaves() ? 1 : 2, "steps taken by thread ", threadIdx.x);
  return 0;
}
