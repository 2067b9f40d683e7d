// [ptx.st] [ptx.effects] [ptx.values] A plain load sees each st that comes before it, and none that comes after.
// REQUIRES: cccl-3.0
// LAUNCH: block=32 scratch=128
// BUILDS: optimised, assertions, debug

#include <cuda/ptx>

#include "gpu/drivers.h"
#include "test_macros.h"

int main(int, char**)
{
  uint32_t* const word = test::scratch<uint32_t>() + threadIdx.x;
  const uint32_t rounds = test::opaque(10U);
  uint32_t digits = 0;
  for (uint32_t round = 1; round != rounds; ++round)
  {
    *word = 0;
    cuda::ptx::st(cuda::ptx::space_global, word, round);
    digits = (10 * digits) + *word;
    cuda::ptx::st(cuda::ptx::space_global, word, 0U);
  }
  CHECK_EQ(digits, 123456789);
  return 0;
}
