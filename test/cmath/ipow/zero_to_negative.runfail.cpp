// [integer.preconditions] With assertions on, ipow stops at a negative power of zero.
// REQUIRES: cccl-3.1
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::ipow(test::opaque(0), test::opaque(-1)));
  return 0;
}
