// [integer.preconditions] With assertions on, ceil_ilog2 stops at zero.
// REQUIRES: cccl-3.1
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::ceil_ilog2(test::opaque(0U)));
  return 0;
}
