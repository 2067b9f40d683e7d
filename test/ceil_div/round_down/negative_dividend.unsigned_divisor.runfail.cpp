// [round_down.preconditions] With assertions on, round_down stops at a negative dividend beside an unsigned divisor.
// REQUIRES: cccl-3.0
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::round_down(test::opaque(-1), 2U));
  return 0;
}
