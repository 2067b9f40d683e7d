// [ceil_div.preconditions] With assertions on, ceil_div stops at an unsigned divisor of zero.
// REQUIRES: cccl-2.8
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::ceil_div(7U, test::opaque(0U)));
  return 0;
}
