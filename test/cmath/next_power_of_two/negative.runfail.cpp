// [integer.preconditions] With assertions on, next_power_of_two stops at a negative number.
// REQUIRES: cccl-3.1
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::next_power_of_two(test::opaque(-1)));
  return 0;
}
