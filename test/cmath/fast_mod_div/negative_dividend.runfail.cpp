// [integer.preconditions] With assertions on, fast_mod_div stops at a negative dividend.
// REQUIRES: cccl-3.1
// BUILDS: assertions

#include <cuda/cmath>

#include "integers/cmath.h"
#include "test_macros.h"

int main(int, char**)
{
  EXPECT_ASSERTION(test::opaque(-1) / cuda::fast_mod_div<int>(3));
  return 0;
}
