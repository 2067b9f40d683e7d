// [round_down.preconditions] With assertions on, round_down stops at a divisor of zero.
// REQUIRES: cccl-3.0
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::round_down(7, test::opaque(0)));
  return 0;
}
