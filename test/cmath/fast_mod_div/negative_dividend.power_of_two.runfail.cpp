// [integer.preconditions] With assertions on, fast_mod_div stops at a negative dividend where a shift would do.
// REQUIRES: cccl-3.1
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(test::opaque(-1) / cuda::fast_mod_div<unsigned>(4));
  return 0;
}
