// [round_up.overflow] With assertions on, round_up stops at a result above the largest int.
// REQUIRES: cccl-3.0
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::round_up(test::opaque(0x7fffffff), 2));
  return 0;
}
