// [integer.preconditions] With assertions on, div_overflow stops at a divisor of zero.
// REQUIRES: cccl-3.2
// BUILDS: assertions

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::div_overflow(7, test::opaque(0)));
  return 0;
}
