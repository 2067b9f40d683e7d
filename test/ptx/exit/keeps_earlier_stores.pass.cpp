// [ptx.exit] [ptx.effects] A plain store before exit takes place, and one after it does not.
// REQUIRES: cccl-3.0
// LAUNCH: block=32 launches=2 scratch=128 exits=16
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  int* const steps = test::scratch<int>() + threadIdx.x;
  const bool leaves = threadIdx.x % 2 == 0;
  if (test::launch_index() == 0)
  {
    // If the compiler takes exit for something that returns and reads no memory, the first store looks dead.
    *steps = 1;
    if (leaves)
      cuda::ptx::exit();
    *steps = 2;
  }
  else
    CHECK_EQ(*steps, leaves ? 1 : 2, "steps taken by thread ", threadIdx.x);
  return 0;
}
