// [integer.preconditions] With assertions on, fast_mod_div stops at a divisor of zero.
// REQUIRES: cccl-3.1
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(cuda::fast_mod_div<unsigned>(test::opaque(0U)));
  return 0;
}
