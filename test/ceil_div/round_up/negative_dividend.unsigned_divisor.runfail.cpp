// [round_up.preconditions] With assertions on, round_up stops at a negative dividend that would convert to unsigned.
// REQUIRES: cccl-3.0
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  // Rounding -1 up would overflow, and the assertion against that would stand in for a missing one.
  EXPECT_ASSERTION(cuda::round_up(test::opaque(-2), 2U));
  return 0;
}
