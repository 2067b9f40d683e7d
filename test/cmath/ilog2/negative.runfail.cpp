// [integer.preconditions] With assertions on, ilog2 stops at a negative number.
// REQUIRES: cccl-3.0
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::ilog2(test::opaque(-1)));
  return 0;
}
