// [integer.preconditions] With assertions on, saturating_div_overflow stops at a divisor of zero.
// REQUIRES: cccl-3.4
// BUILDS: assertions

#include <cuda/numeric>

#include "integers/numeric.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::saturating_div_overflow(7, test::opaque(0)));
  return 0;
}
