// [integer.preconditions] With assertions on, next_power_of_two stops at the least number, whose bits are a power of two.
// REQUIRES: cccl-3.1
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::next_power_of_two(test::opaque(-2147483647 - 1)));
  return 0;
}
