// [ptx.trap] [ptx.effects] A trap in a branch that is not taken does nothing.
// REQUIRES: cccl-3.0
// LAUNCH: block=32
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  const uint32_t rounds = test::opaque(4U);
  const uint32_t never = test::opaque(100U);
  uint32_t done = 0;
  for (; done != rounds; ++done)
    if (done + threadIdx.x == never)
      cuda::ptx::trap();
  CHECK_EQ(done, 4);
  return 0;
}
