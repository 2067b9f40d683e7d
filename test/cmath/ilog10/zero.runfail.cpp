// [integer.preconditions] With assertions on, ilog10 stops at zero.
// REQUIRES: cccl-3.0
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::ilog10(test::opaque(0U)));
  return 0;
}
