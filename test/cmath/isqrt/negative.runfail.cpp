// [integer.preconditions] With assertions on, isqrt stops at a negative number.
// REQUIRES: cccl-3.1
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::isqrt(test::opaque(-1)));
  return 0;
}
